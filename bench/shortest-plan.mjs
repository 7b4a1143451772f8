// The baseline for fair play. It makes the safe moves home, then the fewest moves that turn a card,
// in the column with most face down, or that play from a waste or reserve. Failing that it deals.
// Once all are face up it plays perfectly.

import { nextToCollect } from '../generator/runtime/advice/collect.js';
import { isLegal, legalMoves, play, turnsCard } from '../generator/runtime/rules/moves.js';
import { DEAL } from '../generator/runtime/rules/places.js';

/** @typedef {import('../generator/runtime/rules/position.js').Position} Position */

const MOST_POSITIONS = 3000;
const FINISH_NODES = 20000;

/** @param {Position} start @returns {Position | undefined} With one more card turned or drawn. */
function afterShortestPlan(start) {
  const { faceDown } = start.board;
  const seen = new Set([start.key]);
  for (let level = [start]; level.length > 0 && seen.size < MOST_POSITIONS; ) {
    const steps = level.flatMap((from) => legalMoves(from).map((move) => ({ from, move })));
    const moves = steps.filter(({ move }) => move.onto !== DEAL.onto);
    const depthOf = (/** @type {typeof steps[0]} */ { from, move }) =>
      faceDown[from.columnOf[move.card]] ?? 0;
    const turning = moves.filter(
      ({ from, move }) =>
        turnsCard(from, move) || from.rules.sidePileAt(from.under[move.card])?.isStack,
    );
    const [best] = turning.sort((a, b) => depthOf(b) - depthOf(a));
    if (best) return play(best.from, best.move);
    level = moves
      .map(({ from, move }) => play(from, move))
      .filter(({ key }) => seen.size < seen.add(key).size);
  }
  const isDealNew = isLegal(start, DEAL) && !(start.rules.dealsEndlessly && start.pass > 1);
  return isDealNew ? play(start, DEAL) : undefined;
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
