// The search for any rules: best first, over every position that can be reached.
// Lemma 17 of docs/solver-proof.md proves that it misses no win.

import { DECK } from '../../rules/cards.js';
import { forEachLegalMove, isNextHome } from '../../rules/moves.js';
import { HOME } from '../../rules/position.js';
import { dependants } from '../safe-moves.js';
import { distanceChange, distanceOf, Frontier } from './frontier.js';
import { KEY_WORDS, PackedPosition } from './packed-position.js';
import { Relaxation } from './relaxation.js';
import { NO_POSITION, Visited } from './visited.js';

export class GeneralSearch {
  /** @type {import('../solver.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../../rules/moves.js').Move[]} */
  line = [];
  #current = NO_POSITION;
  #distance = 0;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/position.js').Board} board
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, board, options) {
    this.options = options;
    this.dependants = DECK.map((card) => dependants(rules, card));
    this.position = new PackedPosition(rules, board);
    this.relaxation = new Relaxation(this.position);
    this.visited = new Visited(options.maxBytes, KEY_WORDS);
    this.frontier = new Frontier(this.visited, options.dives);
    this.frontier.add(this.visited.add(this.position.packed, NO_POSITION, 0, 0), 0);
  }

  get bytes() {
    return this.visited.bytes;
  }

  get isOutOfMemory() {
    return this.visited.isFull;
  }

  /** Looks at one position. */
  advance() {
    const { position } = this;
    this.#current = this.frontier.take();
    if (this.#current === NO_POSITION) {
      this.verdict = 'lost';
      return;
    }
    this.visited.read(this.#current, position.packed);
    position.unpack();
    if (position.columnsInUse === 0) {
      this.line = this.visited.movesTo(this.#current);
      this.verdict = 'won';
      return;
    }
    const safe = this.options.safeMoves ? this.#safeCard() : undefined;
    if (safe === undefined && this.options.relaxation && this.relaxation.isDead()) return;
    this.#distance = distanceOf(position);
    if (safe === undefined) forEachLegalMove(position, this.#enqueue);
    else this.#enqueue(safe, HOME);
  }

  /** A card that can go home and whose dependants are all there, if any. */
  #safeCard() {
    const { position } = this;
    for (let column = 0; column < position.columnsInUse; column++) {
      const top = position.tops[column];
      if (!isNextHome(position.homeCounts, top)) continue;
      if (this.dependants[top].every((card) => position.under[card] === HOME)) return top;
    }
    return undefined;
  }

  /** @param {number} card @param {number} onto */
  #enqueue = (card, onto) => {
    const { position } = this;
    const next = this.visited.add(position.keyAfter(card, onto), this.#current, card, onto);
    if (next === NO_POSITION) return;
    this.frontier.add(next, this.#distance + distanceChange(position, card, onto));
  };
}
