// Tunes one set of the best-first search's costs, and prints it for costs.js.
//
//   node bench/tune.mjs SECONDS RULES...
//
// Each of RULES is a preset or a rules file, and all must use the same set. The method is SPSA: each
// deal is searched with the costs pushed one way at random and then the other, and they move towards
// the quicker search. It uses only deals above a million.

import { deal, mulberry32 } from '../generator/runtime/rules/deal.js';
import { costsFor } from '../generator/runtime/solver/best-first/costs.js';
import { coachFor } from './subjects.mjs';

const MOST_NODES = 4000;
const RATE = 0.04;

const [seconds, ...names] = process.argv.slice(2);
const solvers = await Promise.all(names.map(async (name) => (await coachFor(name)).solver));
/** @type {Record<string, number>} */
const costs = costsFor(solvers[0].rules);
const keys = Object.keys(costs);
const pushes = keys.map((key) => 0.7 + costs[key] / 4);
let values = keys.map((key) => costs[key]);

/**
 * A search that is quick either way tells little, so the logarithm has a floor.
 * @param {typeof solvers[0]} solver @param {number} number @param {number[]} change
 */
function slowness(solver, number, change) {
  for (const [i, key] of keys.entries()) costs[key] = values[i] + change[i];
  const search = solver.search(deal(solver.rules, number));
  const verdict = search.run(MOST_NODES);
  return verdict === 'lost'
    ? NaN
    : Math.log(search.nodes + 300) + Number(verdict === 'unknown') / 2;
}

const random = mulberry32(1);
const shareDone = () => process.cpuUsage().user / 1e6 / Number(seconds);
for (let number = 1e6 + 1; shareDone() < 1; number++) {
  const solver = solvers[number % solvers.length];
  const change = pushes.map((push) => (random() < 0.5 ? push : -push));
  const [up, opposite] = [slowness(solver, number, change), change.map((it) => -it)];
  const gain = Number.isNaN(up) ? 0 : slowness(solver, number, opposite) - up || 0;
  values = values.map((value, i) => value + RATE * (1 - 0.8 * shareDone()) * gain * change[i]);
}
console.log(Object.fromEntries(keys.map((key, i) => [key, Math.round(2 * values[i]) / 2])));
