// Choosing a new game's seed, and the options that record its kind.

import { AT_ONCE, findWinnable, finish } from '../advice/dealing.js';

/** @typedef {import('../advice/dealing.js').Grade} Grade */

/** @param {unknown} kind @returns {kind is Grade} */
export const isGrade = (kind) => kind === 'easy' || kind === 'medium' || kind === 'hard';

/**
 * It never waits. Where the kind is not to be had, it gives the nearest, with options that say so.
 * @param {import('./session.js').Parts} parts @param {string} kind What the player asked for.
 * @param {number} seed @returns {{seed: number, options: import('../../engine.js').Options}}
 */
export function chooseDeal({ solver, worker, gradedDeals }, kind, seed) {
  if (kind === 'random') return { seed, options: { kind } };
  const solve = (/** @type {number} */ first) => finish(findWinnable(solver, first, AT_ONCE));
  let note = {};
  if (isGrade(kind)) {
    const [prepared, list] = [worker.takeGraded(kind), gradedDeals[kind]];
    const listed = list?.[seed % list.length];
    const found = prepared ?? (listed ? solve(listed) : null);
    if (found && (prepared || found.seed === listed)) {
      return { seed: found.seed, options: { kind: 'winnable', grade: kind, line: found.line } };
    }
    note = { insteadOfGrade: prepared === null || list?.length === 0 ? 'tooFew' : 'notReady' };
  }
  const known = Object.values(gradedDeals).flat();
  const found = worker.takeDeal() ?? solve(seed) ?? (known[0] && solve(known[seed % known.length]));
  if (!found) return { seed, options: { kind: 'random', insteadOfWinnable: true } };
  return { seed: found.seed, options: { kind: 'winnable', line: found.line, ...note } };
}
