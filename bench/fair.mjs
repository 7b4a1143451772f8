// The fair player and the grades, beside the shortest-plan player.
//
//   node bench/fair.mjs [FIRST-LAST]

import { finish } from '../generator/runtime/advice/dealing.js';
import { choose } from '../generator/runtime/advice/fair/player.js';
import { viewOf } from '../generator/runtime/advice/fair/view.js';
import { gradeOf } from '../generator/runtime/advice/grades.js';
import { KnownWins } from '../generator/runtime/advice/known-wins.js';
import { deal } from '../generator/runtime/rules/deal.js';
import { playInPlace } from '../generator/runtime/rules/moves.js';
import { Position } from '../generator/runtime/rules/position.js';
import { Solver } from '../generator/runtime/solver/solver.js';
import { TwinsSearch } from '../generator/runtime/solver/twins/search.js';
import { shortestPlanWins } from './shortest-plan.mjs';
import { YUKON } from './yukon.mjs';

const solver = new Solver(YUKON, TwinsSearch);
const [first, last] = (process.argv[2] ?? '1-1000').split('-').map(Number);

/** @param {Position} position It is played on. */
function fairPlayerWins(position) {
  const promised = new KnownWins();
  while (!position.isWon) {
    const choice = choose(solver, viewOf(position), promised);
    if (!choice) return false;
    playInPlace(position, choice.first);
  }
  return true;
}

const games = Array.from({ length: last - first + 1 }, (_, index) => {
  const start = new Position(YUKON, deal(YUKON, first + index));
  const grade = finish(gradeOf(solver, first + index));
  return { grade, baseline: shortestPlanWins(solver, start), fair: fairPlayerWins(start) };
});

console.table(
  ['all', 'easy', 'medium', 'hard', 'lost', 'unknown'].map((grade) => {
    const some = games.filter((game) => grade === 'all' || game.grade === grade);
    /** @param {'fair' | 'baseline'} player */
    const share = (player) =>
      `${((100 * some.filter((game) => game[player]).length) / (some.length || 1)).toFixed(1)}%`;
    return {
      grade,
      deals: some.length,
      'fair player': share('fair'),
      'shortest plan': share('baseline'),
    };
  }),
);
