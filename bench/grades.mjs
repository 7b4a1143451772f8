// How often two players that take no part in grading win the deals of each grade.
//
//   node bench/grades.mjs [RULES] [COUNT]
//
// It plays the first COUNT deals that have a grade.

import { finish } from '../generator/runtime/advice/dealing.js';
import { gradeOf } from '../generator/runtime/advice/grades.js';
import { deal, mulberry32 } from '../generator/runtime/rules/deal.js';
import { noviceWins } from './novice.mjs';
import { shortestPlanWins } from './shortest-plan.mjs';
import { coachFor } from './subjects.mjs';

const NODES = 2000;
const NOVICE_GAMES = 30;

const [name = 'yukon', count = '200'] = process.argv.slice(2);
const coach = await coachFor(name);
const { solver } = coach;
/** @type {Record<string, import('../generator/runtime/rules/position.js').Position[]>} */
const deals = { easy: [], medium: [], hard: [] };
for (let [number, left] = [1, Number(count)]; left > 0; number++) {
  const graded = deals[finish(gradeOf(coach, number, NODES))];
  graded?.push(solver.rules.positionOf(deal(solver.rules, number)));
  if (graded) left--;
}

const random = mulberry32(1);
const percentOf = (/** @type {boolean[]} */ games) =>
  `${((100 * games.filter(Boolean).length) / games.length).toFixed(0)}%`;
const given = Object.entries(deals).filter(([, starts]) => starts.length > 0);
const cells = given.map(([grade, starts]) => {
  const baseline = starts.map((start) => shortestPlanWins(solver, start));
  const novice = starts.flatMap((start) =>
    Array.from({ length: NOVICE_GAMES }, () => noviceWins(start, random)),
  );
  return `${grade} ${percentOf(baseline)} and ${percentOf(novice)} of ${starts.length}`;
});
console.log(`${name}, the baseline and the novice: ${cells.join(', ')}`);
