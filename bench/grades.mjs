// How often the shortest-plan player, which takes no part in grading, wins the deals of each grade.
//
//   node bench/grades.mjs [RULES] [COUNT]
//
// It plays the first COUNT deals that have a grade.

import { finish } from '../generator/runtime/advice/dealing.js';
import { gradeOf } from '../generator/runtime/advice/grades.js';
import { deal } from '../generator/runtime/rules/deal.js';
import { shortestPlanWins } from './shortest-plan.mjs';
import { coachFor } from './subjects.mjs';

const NODES = 2000;

const [name = 'yukon', count = '200'] = process.argv.slice(2);
const coach = await coachFor(name);
const { solver } = coach;
/** @type {Record<string, boolean[]>} */
const results = { easy: [], medium: [], hard: [] };
for (let [number, left] = [1, Number(count)]; left > 0; number++) {
  const games = results[finish(gradeOf(coach, number, NODES))];
  games?.push(shortestPlanWins(solver, solver.rules.positionOf(deal(solver.rules, number))));
  if (games) left--;
}
const shares = Object.entries(results).map(([grade, games]) => {
  const share = (100 * games.filter(Boolean).length) / games.length;
  return `${grade} ${share.toFixed(0)}% of ${games.length}`;
});
console.log(`${name}: ${shares.join(', ')}`);
