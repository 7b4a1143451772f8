// Easy, Medium and Hard: how often fair play wins a deal. Only whole numbers decide it, so a grade
// is the same on every machine.

import { deal, mulberry32, randomDeal } from '../rules/deal.js';
import { AHEAD, winningLine } from './dealing.js';
import { playCasually } from './fair/casual.js';
import { isFinishable } from './fair/learnt-scorer.js';
import { Playout } from './fair/playout.js';

/** @typedef {import('../solver/solver.js').Solver} Solver */
/** @typedef {import('./dealing.js').Grade} Grade */

const QUICK = { games: 64, leastIfEasy: 40, mostIfHard: 6 };
const CASUAL = { games: 6, leastIfEasy: 2 };
/** The most that is added at random to a move's score in a playout. */
const NOISE = 100;
/** A grade counts as too rare if none of this many deals has it. */
const MOST_TRIED = { winnable: 300, all: 10000 };
const NODES_PER_CANDIDATE = 2000;

/** @param {Solver} solver @param {number} number @returns {Generator<void, Grade>} */
function* gradeOfWinnable(solver, number) {
  const start = solver.rules.positionOf(deal(solver.rules, number));
  const random = mulberry32(1);
  const playout = new Playout(start.copy(), () => Math.floor(random() * NOISE));
  let wins = 0;
  for (let game = 0; game < QUICK.games; game++) {
    playout.position.set(start);
    wins += Number(playout.wins(solver));
    yield;
  }
  if (wins <= QUICK.mostIfHard) return 'hard';
  if (wins < QUICK.leastIfEasy) return 'medium';
  // The casual player only knows how to turn cards in columns.
  if (!solver.rules.allDeclare('isLikeYukon')) return 'easy';
  for (let [game, needed] = [0, CASUAL.leastIfEasy]; game + needed <= CASUAL.games; game++) {
    const end = playCasually(start, random);
    if (end && isFinishable(solver, end) && --needed === 0) return 'easy';
    yield;
  }
  return 'medium';
}

/**
 * @param {Solver} solver @param {number} number
 * @returns {Generator<void, Grade | 'lost' | 'unknown'>} Only a winnable deal has a grade.
 */
export function* gradeOf(solver, number, nodes = AHEAD.total) {
  const search = solver.search(deal(solver.rules, number));
  const verdict = yield* search.inSlices(nodes);
  return verdict === 'won' ? yield* gradeOfWinnable(solver, number) : verdict;
}

/**
 * Tries `seed`, then seeds that follow from it.
 * @param {Solver} solver @param {Grade} grade @param {number} seed
 * @returns {Generator<void, import('./dealing.js').WinnableDeal | null>} Null if there are too few.
 */
export function* findGraded(solver, grade, seed) {
  const random = mulberry32(~seed);
  let winnable = 0;
  for (let all = 0; all < MOST_TRIED.all && winnable < MOST_TRIED.winnable; all++) {
    const board = deal(solver.rules, seed);
    const search = solver.search(board);
    if ((yield* search.inSlices(NODES_PER_CANDIDATE)) === 'won') {
      if ((yield* gradeOfWinnable(solver, seed)) === grade) {
        return { seed, line: winningLine(solver, board, search) };
      }
      winnable++;
    }
    seed = randomDeal(random);
  }
  return null;
}
