// Choosing a new game's seed, and the options that record its kind.

import { AT_ONCE, findWinnable, finish } from '../advice/dealing.js';

/** @param {unknown} kind @returns {kind is import('../advice/dealing.js').Grade} */
export const isGrade = (kind) => kind === 'easy' || kind === 'medium' || kind === 'hard';

/** @param {unknown} kind @returns {kind is import('../advice/dealing.js').Sought} */
export const isSought = (kind) => isGrade(kind) || kind === 'no-luck';

/**
 * Never waits for the worker. If the kind is unavailable, it gives the nearest, and `options` say so.
 * @param {import('./session-types.js').Parts} parts @param {string} kind What the player asked for.
 * @param {number} seed @param {(deal: number) => boolean} [isKnown] Whether a deal was played before.
 * @returns {{seed: number, options: import('../../engine.js').Options}}
 */
export function chooseDeal({ solver, worker, gradedDeals }, kind, seed, isKnown = () => false) {
  if (kind === 'random') return { seed, options: { kind } };
  const solve = (/** @type {number} */ first) => finish(findWinnable(solver, first, AT_ONCE));
  /** @param {number[]} deals @returns {number | undefined} */
  const oneOf = (deals) => {
    const unknown = deals.filter((deal) => !isKnown(deal));
    return unknown[seed % unknown.length];
  };
  let note = {};
  if (isSought(kind)) {
    const [prepared, list] = [worker.takeGraded(kind), gradedDeals[kind]];
    const listed = oneOf(list ?? []);
    const found = prepared ?? (listed ? solve(listed) : null);
    if (found && (prepared || found.seed === listed)) {
      const promise = isGrade(kind) ? { grade: kind } : { wonBy: worker.coachMark };
      return { seed: found.seed, options: { kind: 'winnable', ...promise, line: found.line } };
    }
    note = { insteadOfGrade: prepared === null || list?.length === 0 ? 'tooFew' : 'notReady' };
  }
  const solveListed = () => {
    const listed = oneOf(Object.values(gradedDeals).flat());
    return listed ? solve(listed) : null;
  };
  const found = worker.takeDeal() ?? solve(seed) ?? solveListed();
  if (!found) return { seed, options: { kind: 'random', insteadOfWinnable: true } };
  return { seed: found.seed, options: { kind: 'winnable', line: found.line, ...note } };
}
