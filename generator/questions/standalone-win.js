// A command is given one position, and remembers no line. Its hints must still reach a win.

import { nextToCollect } from '../runtime/advice/collect.js';
import { winningMoves } from '../runtime/advice/fair/player.js';
import { towardsNearestWin } from '../runtime/advice/nearest-win.js';
import { play } from '../runtime/rules/moves.js';

/** @typedef {import('../runtime/rules/position.js').Position} Position */
/** @typedef {import('../runtime/rules/moves.js').Move} Move */
/** @typedef {import('../runtime/solver/solver.js').Solver} Solver */

/** @type {((solver: Solver, position: Position) => Move | undefined)[]} */
const WAYS_TO_CHOOSE = [
  (solver, position) => winningMoves(solver, position)?.[0],
  (solver, position) => towardsNearestWin(solver, position) ?? winningMoves(solver, position)?.[0],
];

/**
 * Plays each way of choosing out, and takes the first that wins. In the next position that way wins
 * too, in fewer moves, unless an earlier way does. So following these moves always ends in a win.
 * @param {Solver} solver @param {Position} start @returns {Move | undefined}
 */
export function standaloneWinningMove(solver, start) {
  for (const choose of WAYS_TO_CHOOSE) {
    const seen = new Set();
    /** @type {Move | undefined} */
    let first;
    for (let position = start; seen.size < seen.add(position.key).size; ) {
      if (position.isWon) return first;
      const move = nextToCollect(position) ?? choose(solver, position);
      if (!move) break;
      first ??= move;
      position = play(position, move);
    }
  }
  return undefined;
}
