// Whether the game can still get anywhere.

import { isNextHome, legalMoves, play, turnsCard } from '../rules/moves.js';
import { HOME } from '../rules/position.js';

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
    const isProgress = (/** @type {(typeof moves)[0]} */ move) =>
      turnsCard(position, move) || (move.onto === HOME && isNextHome(start.homeCounts, move.card));
    if (moves.some(isProgress) || seen.size > MAX_POSITIONS) return true;
    for (const move of moves) {
      const next = play(position, move);
      if (seen.size < seen.add(next.key).size) waiting.push(next);
    }
  }
  return false;
}
