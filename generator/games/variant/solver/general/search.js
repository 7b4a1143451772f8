// The search for any rules: best first, over every position that can be reached.

import { HOME } from '../../position.js';
import { Board } from './board.js';
import { changeBy, distanceOf } from './distance.js';
import { Frontier } from './frontier.js';
import { Outlook } from './outlook.js';
import { NO_POSITION, Visited } from './visited.js';

export class GeneralSearch {
  /** @type {import('../search.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../stacks.js').Step[]} */
  line = [];
  #current = NO_POSITION;
  #distance = 0;

  /**
   * @param {import('../../position.js').PlayRules} rules
   * @param {import('../../position.js').Position} position
   * @param {number} maxBytes
   * @param {boolean} pruning
   */
  constructor(rules, position, maxBytes, pruning) {
    this.pruning = pruning;
    this.board = new Board(rules, position);
    this.outlook = new Outlook(this.board);
    this.visited = new Visited(maxBytes);
    this.frontier = new Frontier(this.visited);
    this.frontier.add(this.visited.add(this.board.packed, NO_POSITION, 0, 0), 0);
  }

  get bytes() {
    return this.visited.bytes;
  }

  get isOutOfMemory() {
    return this.visited.isFull;
  }

  /** Looks at one position. */
  advance() {
    const { board } = this;
    this.#current = this.frontier.take();
    if (this.#current === NO_POSITION) {
      this.verdict = 'lost';
      return;
    }
    this.visited.read(this.#current, board.packed);
    board.unpack();
    if (board.columnsInUse === 0) {
      this.line = this.visited.stepsTo(this.#current);
      this.verdict = 'won';
      return;
    }
    const safe = this.pruning ? this.#safeHome() : undefined;
    if (safe === undefined && this.pruning && this.outlook.isDead()) return;
    this.#distance = distanceOf(board);
    if (safe === undefined) board.forEachStep(this.#offer);
    else this.#offer(safe, HOME);
  }

  /** A card that safe-moves.js lets go home. */
  #safeHome() {
    const { board } = this;
    for (let column = 0; column < board.columnsInUse; column++) {
      const top = board.tops[column];
      if (!board.isNextHome(top)) continue;
      if (board.relations.dependants[top].every((card) => board.under[card] === HOME)) return top;
    }
    return undefined;
  }

  /** @param {number} card @param {number} onto */
  #offer = (card, onto) => {
    const { board } = this;
    const next = this.visited.add(board.keyAfter(card, onto), this.#current, card, onto);
    if (next !== NO_POSITION) this.frontier.add(next, this.#distance + changeBy(board, card, onto));
  };
}
