// The soonest move that keeps a win and cannot be taken back. It sees every card.

import { play } from '../rules/moves.js';
import { isEndlessDeal } from './fair/endless-deals.js';
import { optionsByShifts } from './fair/options.js';

/**
 * @param {import('../solver/solver.js').Solver} solver
 * @param {import('../rules/position.js').Position} start @param {number} nodes For each option.
 * @returns {import('../rules/moves.js').Move | undefined} That move, or the first shift towards it.
 */
export function towardsNearestWin(solver, start, nodes = 400) {
  if (solver.search(start.board).run(3 * nodes) === 'lost') return undefined;
  for (const options of optionsByShifts(start)) {
    for (const option of options.filter((each) => !isEndlessDeal(each))) {
      const { board } = play(option.position, option.move);
      if (solver.search(board).run(nodes) === 'won') return option.first;
    }
  }
  return undefined;
}
