// The share of deals that the fair player wins, beside the shortest-plan player and the ceiling.
//
//   node bench/fair.mjs [RULES] [FIRST-LAST]
//
// The ceiling counts each deal that the solver does not prove lost within its budget.

import { choose } from '../generator/runtime/advice/fair/player.js';
import { viewOf } from '../generator/runtime/advice/fair/view.js';
import { KnownWins } from '../generator/runtime/advice/known-wins.js';
import { deal } from '../generator/runtime/rules/deal.js';
import { playInPlace } from '../generator/runtime/rules/moves.js';
import { shortestPlanWins } from './shortest-plan.mjs';
import { coachFor, numbersIn } from './subjects.mjs';

const NODES = { deal: 5000, position: 20 };

const [name = 'yukon', range = '1-1000'] = process.argv.slice(2);
const [coach, numbers] = [await coachFor(name), numbersIn(range)];
const { solver } = coach;

/**
 * To save time, it stops at a win that has been found or at a loss that has been proved.
 * @param {import('../generator/runtime/rules/position.js').Position} position It is played on.
 */
function fairPlayerWins(position) {
  for (const promised = new KnownWins(); !position.isWon; ) {
    const choice = choose(coach, viewOf(position), promised);
    if (!choice || choice.certainty === 'wins') return Boolean(choice);
    playInPlace(position, choice.first);
    if (!choice.certainty && solver.search(position.board).run(NODES.position) === 'lost')
      return false;
  }
  return true;
}

const open = numbers
  .map((number) => solver.rules.positionOf(deal(solver.rules, number)))
  .filter(({ board }) => solver.search(board).run(NODES.deal) !== 'lost');
const counts = {
  'shortest plan': open.filter((start) => shortestPlanWins(solver, start)).length,
  'fair player': open.filter(fairPlayerWins).length,
  ceiling: open.length,
};
const shares = Object.entries(counts).map(
  ([player, count]) => `${player} ${count} (${((100 * count) / numbers.length).toPrecision(3)}%)`,
);
console.log(`${name}, deals ${range}: ${shares.join(', ')}`);
