// Whether the game can still get anywhere.

import { legalMoves, play, turnsCard } from '../rules/moves.js';

/** @typedef {import('../rules/position.js').Position} Position */

const MAX_POSITIONS = 2000;

/**
 * False only if no sequence of moves can turn a card or bring a new one home. Where too many
 * positions can be reached to tell, it is true.
 * @param {Position} start
 */
export function canProgress(start) {
  const [seen, waiting] = [new Set([start.key]), [start]];
  for (const position of waiting) {
    const moves = legalMoves(position);
    if (seen.size > MAX_POSITIONS || moves.some((move) => turnsCard(position, move))) return true;
    for (const move of moves) {
      const next = play(position, move);
      if (next.isAheadOf(start)) return true;
      if (seen.size < seen.add(next.key).size) waiting.push(next);
    }
  }
  return false;
}
