// Finding a deal that can be won.

import { deal, formatLine, mulberry32, randomDeal } from '../rules/deal.js';
import { shorten } from '../solver/shorten.js';

/** @typedef {{seed: number, line: string}} WinnableDeal */
/** @typedef {'easy' | 'medium' | 'hard'} Grade */
/** @typedef {Grade | 'no-luck'} Sought A kind of winnable deal that takes a while to find. */
/** @typedef {{each: number, total: number}} Budget In nodes, for one search and for all. */

/** The budget while the player waits. docs/solver.md gives the share of deals that it can win. */
export const AT_ONCE = { each: 500, total: 6000 };
/** The budget in the worker, which prepares the next deal. */
export const AHEAD = { each: 50000, total: 2000000 };
const NODES_PER_SHUFFLE = 15;

/**
 * @param {import('../solver/solver.js').Solver} solver @param {import('../rules/types.js').Board} board
 * @param {{line: import('../rules/moves.js').Move[]}} search It has won from that board.
 */
export const winningLine = ({ rules }, board, { line }) =>
  formatLine(shorten(rules.positionOf(board), line));

/**
 * Tries `seed`, then seeds that follow from it. Yields after each slice of work, so that the
 * caller can turn to something else.
 * @param {import('../solver/solver.js').Solver} solver @param {number} seed @param {Budget} budget
 * @returns {Generator<void, WinnableDeal | null>}
 */
export function* findWinnable(solver, seed, budget) {
  const random = mulberry32(~seed);
  for (let spent = 0; spent < budget.total; seed = randomDeal(random)) {
    const board = deal(solver.rules, seed);
    const search = solver.search(board);
    if ((yield* search.inSlices(budget.each)) === 'won') {
      return { seed, line: winningLine(solver, board, search) };
    }
    spent += search.nodes + NODES_PER_SHUFFLE;
  }
  return null;
}

/** Runs it to its end without a pause. @template T @param {Generator<unknown, T>} work */
export function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
