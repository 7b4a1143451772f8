// Scores the moves of a playout in games like Yukon, by learnt weights. It aims to turn every card.

import { TABLE } from '../../rules/places.js';
import { describe, isWorthShifting, MOST_FEATURES } from './features.js';
import { WEIGHTS } from './weights.js';

const FINISH_NODES = 40;

/**
 * With every card face up, a loss in these games nearly always shows at once.
 * @param {import('../../solver/solver.js').Solver} solver
 * @param {import('../../rules/position.js').Position} position
 */
export const isFinishable = (solver, position) =>
  solver.search(position.board).run(FINISH_NODES) !== 'lost';

export class LearntScorer {
  mostShifts = 3;
  scoresSafeMoves = false;
  /** How many cards are face down. */
  workLeft = 0;
  /** Receives the indices of a move's weights. */
  features = new Int16Array(MOST_FEATURES);

  /** @param {import('../../rules/position.js').Position} position */
  constructor(position) {
    this.position = position;
    /** How many cards each column has face down. */
    this.depths = new Int8Array(position.tops.length);
  }

  get isDone() {
    return this.workLeft === 0;
  }

  begin() {
    const { isHidden, columnOf } = this.position;
    this.depths.fill(0);
    this.workLeft = 0;
    for (let card = 0; card < isHidden.length; card++) {
      if (!isHidden[card]) continue;
      this.depths[columnOf[card]]++;
      this.workLeft++;
    }
  }

  /** @param {number} card */
  beforeMove(card) {
    const { under, isHidden, columnOf } = this.position;
    if (under[card] < 0 || !isHidden[under[card]]) return;
    this.depths[columnOf[card]]--;
    this.workLeft--;
  }

  /** @param {number} card @param {number} onto */
  score(card, onto) {
    const count = describe(this.position, this.depths, card, onto, this.features);
    let score = 0;
    for (let i = 0; i < count; i++) score += WEIGHTS[this.features[i]];
    return score;
  }

  /** @param {number} card @param {number} onto @param {number} lastShifted */
  isWorthShifting(card, onto, lastShifted) {
    const isIdle = card === lastShifted || (onto === TABLE && this.position.under[card] === TABLE);
    return !isIdle && isWorthShifting(this.position, card);
  }

  /** @param {import('../../solver/solver.js').Solver} solver */
  canBeFinished(solver) {
    return isFinishable(solver, this.position);
  }
}
