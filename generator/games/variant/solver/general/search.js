// The search for any rules: best first, over every position that can be reached.

import { DECK_SIZE, HOME } from '../../position.js';
import { TABLE } from '../stacks.js';
import { movesOf } from '../steps.js';
import { Board, KEY_WORDS } from './board.js';
import { changeBy, distanceOf } from './distance.js';
import { Frontier } from './frontier.js';
import { Outlook } from './outlook.js';
import { NO_POSITION, Visited } from './visited.js';

export class GeneralSearch {
  /** @type {import('../search.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../../position.js').Move[]} */
  moves = [];
  #current = NO_POSITION;
  #distance = 0;
  #nextKey = new Int32Array(KEY_WORDS);

  /**
   * @param {import('../../position.js').PlayRules} rules
   * @param {import('../../position.js').Position} position
   * @param {number} maxBytes
   * @param {boolean} pruning
   */
  constructor(rules, position, maxBytes, pruning) {
    this.position = position;
    this.pruning = pruning;
    this.board = new Board(rules, position);
    this.outlook = new Outlook(this.board);
    this.visited = new Visited(maxBytes);
    this.frontier = new Frontier(this.visited);
    this.frontier.add(this.visited.add(this.board.key, NO_POSITION, 0, 0), 0);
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
    this.visited.read(this.#current, board.key);
    board.unpack();
    if (board.columnsInUse === 0) {
      this.moves = movesOf(this.position, this.visited.stepsTo(this.#current));
      this.verdict = 'won';
      return;
    }
    const safe = this.pruning ? this.#safeHome() : undefined;
    if (safe === undefined && this.pruning && this.outlook.isDead()) return;
    this.#distance = distanceOf(board);
    if (safe === undefined) this.#offerAll();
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

  #offerAll() {
    const { board } = this;
    for (let column = 0; column < board.columnsInUse; column++) {
      const top = board.tops[column];
      if (board.isNextHome(top)) this.#offer(top, HOME);
      for (const card of board.relations.children[top]) {
        if (board.topOf[card] !== top && board.canLift(card)) this.#offer(card, top);
      }
    }
    for (let card = 0; board.emptyColumns > 0 && card < DECK_SIZE; card++) {
      if (board.relations.mayHeadColumn[card] && board.canLift(card)) this.#offer(card, TABLE);
    }
  }

  /** @param {number} card @param {number} onto */
  #offer(card, onto) {
    const { board } = this;
    for (let word = 0; word < KEY_WORDS; word++) this.#nextKey[word] = board.key[word];
    board.record(this.#nextKey, card, onto);
    const next = this.visited.add(this.#nextKey, this.#current, card, onto);
    if (next !== NO_POSITION) this.frontier.add(next, this.#distance + changeBy(board, card, onto));
  }
}
