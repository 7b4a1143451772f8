// The baseline for fair play. It makes the safe moves home, then the fewest moves that turn a card,
// in the column with most face down. Once all are face up it plays perfectly.

import { nextToCollect } from '../generator/runtime/advice/collect.js';
import { legalMoves, play, turnsCard } from '../generator/runtime/rules/moves.js';

/** @typedef {import('../generator/runtime/rules/position.js').Position} Position */

const MOST_POSITIONS = 3000;
const FINISH_NODES = 100000;

/** @param {Position} start @returns {Position | undefined} With one more card turned. */
function afterShortestPlan(start) {
  const { faceDown } = start.board;
  const seen = new Set([start.key]);
  for (let level = [start]; level.length > 0 && seen.size < MOST_POSITIONS; ) {
    const steps = level.flatMap((from) => legalMoves(from).map((move) => ({ from, move })));
    const depthOf = (/** @type {typeof steps[0]} */ { from, move }) =>
      faceDown[from.columnOf[move.card]];
    const turning = steps.filter(({ from, move }) => turnsCard(from, move));
    const [best] = turning.sort((a, b) => depthOf(b) - depthOf(a));
    if (best) return play(best.from, best.move);
    level = steps
      .map(({ from, move }) => play(from, move))
      .filter(({ key }) => seen.size < seen.add(key).size);
  }
  return undefined;
}

/** @param {import('../generator/runtime/solver/solver.js').Solver} solver @param {Position} start */
export function shortestPlanWins(solver, start) {
  /** @type {Position | undefined} */
  let position = start;
  while (position?.isHidden.includes(1)) {
    const safe = nextToCollect(position);
    position = safe ? play(position, safe) : afterShortestPlan(position);
  }
  return position !== undefined && solver.search(position.board).run(FINISH_NODES) === 'won';
}
