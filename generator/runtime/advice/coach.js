// A game's solver, with what bench/train.mjs learnt for its rules.

import { WEIGHT_COUNT } from './fair/features.js';

/**
 * How a deal's grade follows from 64 games by the quick player.
 * @typedef {object} Grading
 * @property {number} noise The most that is added at random to a move's score.
 * @property {number} mostIfHard @property {number} leastIfEasy Counts of wins.
 * @property {string} [weights] Yukon's grades are frozen, and so have weights of their own.
 * @property {boolean} [asksCasual] Whether the casual player must also win an Easy deal.
 */
/** @typedef {{weights: string, grading: Grading}} Training */

/** A weight is written as one character. This is the code of zero. */
export const ZERO = 80;

/** Missing weights are zero. @param {string} text */
export const parseWeights = (text) =>
  Int16Array.from({ length: WEIGHT_COUNT }, (_, i) => (text.charCodeAt(i) || ZERO) - ZERO);

export class Coach {
  /** @param {import('../solver/solver.js').Solver} solver @param {Training} training */
  constructor(solver, { weights, grading }) {
    this.solver = solver;
    this.weights = parseWeights(weights);
    this.grading = {
      ...grading,
      weights: grading.weights ? parseWeights(grading.weights) : this.weights,
    };
  }
}
