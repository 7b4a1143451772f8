// Easy, Medium and Hard: how often fair play wins a deal, compared with the game's other deals. Only
// whole numbers decide it, so a grade is the same on every machine.

import { deal, mulberry32, randomDeal } from '../rules/deal.js';
import { AHEAD, winningLine } from './dealing.js';
import { playCasually } from './fair/casual.js';
import { playFairly } from './fair/player.js';
import { isFinishable, Playout } from './fair/playout.js';

/** @typedef {import('./coach.js').Coach} Coach */
/** @typedef {import('./dealing.js').Grade} Grade */
/** @typedef {import('../rules/position.js').Position} Position */

export const QUICK_GAMES = 64;
const CASUAL = { games: 6, leastIfEasy: 2 };
/** A kind counts as too rare if none of this many deals is of it. */
const MOST_TRIED = { winnable: 300, all: 10000 };
const NODES_PER_CANDIDATE = 2000;

/**
 * @param {Coach} coach @param {Position} start @param {() => number} random
 * @returns {Generator<void, number>} How many games the quick player wins, with noise in its scores.
 */
export function* quickWins({ solver, grading }, start, random, games = QUICK_GAMES) {
  const noise = () => Math.floor(random() * grading.noise);
  const playout = new Playout(start.copy(), grading.weights, noise);
  let wins = 0;
  for (let game = 0; game < games; game++) {
    playout.position.set(start);
    wins += Number(playout.wins(solver));
    yield;
  }
  return wins;
}

/** @param {Coach} coach @param {Position} start @returns {Generator<void, Grade>} */
function* gradeOfWinnable(coach, start) {
  const [{ solver, grading }, random] = [coach, mulberry32(1)];
  const wins = yield* quickWins(coach, start, random);
  if (wins <= grading.mostIfHard) return 'hard';
  if (wins < grading.leastIfEasy) return 'medium';
  // The casual player only knows how to turn cards in columns.
  if (!grading.asksCasual || !solver.rules.allDeclare('isLikeYukon')) return 'easy';
  for (let [game, needed] = [0, CASUAL.leastIfEasy]; game + needed <= CASUAL.games; game++) {
    const end = playCasually(start, random);
    if (end && isFinishable(solver, end) && --needed === 0) return 'easy';
    yield;
  }
  return 'medium';
}

/**
 * @param {Coach} coach @param {number} number
 * @returns {Generator<void, Grade | 'lost' | 'unknown'>} Only a winnable deal has a grade.
 */
export function* gradeOf(coach, number, nodes = AHEAD.total) {
  const { solver } = coach;
  const board = deal(solver.rules, number);
  const verdict = yield* solver.search(board).inSlices(nodes);
  return verdict === 'won'
    ? yield* gradeOfWinnable(coach, solver.rules.positionOf(board))
    : verdict;
}

/**
 * @param {Coach} coach @param {import('./dealing.js').Sought} kind
 * @param {import('../rules/types.js').Board} board A winnable deal. @returns {Generator<void, boolean>}
 */
export function* isOfKind(coach, kind, board) {
  const position = coach.solver.rules.positionOf(board);
  if (kind !== 'no-luck') return (yield* gradeOfWinnable(coach, position)) === kind;
  for (const _ of playFairly(coach, position)) yield;
  return position.isWon;
}

/**
 * Tries `seed`, then seeds that follow from it.
 * @param {Coach} coach @param {import('./dealing.js').Sought} kind @param {number} seed
 * @returns {Generator<void, import('./dealing.js').WinnableDeal | null>} Null if there are too few.
 */
export function* findOfKind(coach, kind, seed) {
  const [{ solver }, random] = [coach, mulberry32(~seed)];
  let winnable = 0;
  for (let all = 0; all < MOST_TRIED.all && winnable < MOST_TRIED.winnable; all++) {
    const board = deal(solver.rules, seed);
    const search = solver.search(board);
    if ((yield* search.inSlices(NODES_PER_CANDIDATE)) === 'won') {
      if (yield* isOfKind(coach, kind, board))
        return { seed, line: winningLine(solver, board, search) };
      winnable++;
    }
    seed = randomDeal(random);
  }
  return null;
}
