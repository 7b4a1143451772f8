// Compares moves by running a playout after each, on the same shuffles of the unseen cards. The
// totals only rank the moves, and are not a chance of winning.

import { mulberry32, shuffle } from '../../rules/deal.js';
import { playInPlace } from '../../rules/moves.js';
import { FINISH_NODES, Playout } from './playout.js';
import { inFixedOrder, isUnseen, Redealer } from './view.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {{position: Position, move: import('../../rules/moves.js').Move}} Candidate */
/** @typedef {Trials['entries'][0]} Entry */

/** The fair player is stronger than the quick one, so a win that a playout misses is worth something. */
export const POINTS = { won: 100, missed: 40 };
const PROBE_NODES = 20;
/** What the solver's work costs, counted in moves. */
const MOVES_FOR = { search: 30, node: 3 };

/** @param {Entry} entry @param {number} result */
function note(entry, result) {
  entry.results.push(result);
  entry.total += result;
}

export class Trials {
  #random = mulberry32(1);
  #searching = 0;
  #leftOut = 0;

  /**
   * @param {import('../coach.js').Coach} coach
   * @param {Candidate[]} candidates Their positions have the same unseen cards.
   */
  constructor({ solver, weights }, candidates) {
    const [{ position }] = candidates;
    this.solver = solver;
    this.unseen = position.rules.cards.filter((card) => isUnseen(position, card));
    this.playout = new Playout(position.copy(), weights);
    this.entries = candidates.map(({ position, move }, index) => {
      const redealer = new Redealer(inFixedOrder(position));
      redealer.deal(this.playout.position, this.unseen);
      this.playout.features.countFaceDown();
      const score = this.playout.score(move.card, move.onto);
      return { index, redealer, move, score, total: 0, results: /** @type {number[]} */ ([]) };
    });
  }

  /** All that has been done so far, counted in moves. */
  get work() {
    return this.playout.moves + this.#searching;
  }

  /** Plays one more shuffle for each entry. @param {(playout: Playout) => number} resultOf */
  playRound(resultOf) {
    shuffle(this.unseen, this.#random);
    for (const entry of this.entries) {
      this.#begin(entry);
      note(entry, resultOf(this.playout));
    }
  }

  /**
   * The same, for points. A shuffle that is lost whatever is played tells nothing, and is left out.
   * @returns {boolean} Whether it counted.
   */
  playForPoints() {
    const [first, ...others] = this.entries;
    shuffle(this.unseen, this.#random);
    const isOpen = () => {
      first.redealer.deal(this.playout.position, this.unseen);
      return this.#isOpen(PROBE_NODES);
    };
    // Where most shuffles are lost, it is quicker to ask that first.
    const asksFirst = this.#leftOut > first.results.length;
    const points = asksFirst && !isOpen() ? null : this.#pointsOf(first);
    if (points === null || (points < 0 && !asksFirst && !isOpen())) {
      this.#leftOut++;
      return false;
    }
    note(first, points);
    for (const entry of others) note(entry, this.#pointsOf(entry));
    return true;
  }

  /** @param {Entry} entry */
  #begin({ redealer, move }) {
    playInPlace(redealer.deal(this.playout.position, this.unseen), move);
    this.playout.moves++;
  }

  /** Each card that is left costs a point. @param {Entry} entry */
  #pointsOf(entry) {
    this.#begin(entry);
    const left = this.playout.run();
    if (left === 0 && (!this.playout.mayEndLost || this.#isOpen(FINISH_NODES))) return POINTS.won;
    this.#begin(entry);
    return (this.#isOpen(PROBE_NODES) ? POINTS.missed : 0) - left;
  }

  /** Whether the solver finds no proof that the playout's position is lost. @param {number} nodes */
  #isOpen(nodes) {
    const search = this.solver.search(this.playout.position.board);
    const verdict = search.run(nodes);
    this.#searching += MOVES_FOR.search + MOVES_FOR.node * search.effort;
    return verdict !== 'lost';
  }
}
