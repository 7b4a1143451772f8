// Whether the game can still get anywhere.

import { legalMoves, playInPlace, turnsCard } from '../rules/moves.js';

/** @typedef {import('../rules/position.js').Position} Position */

const MAX_POSITIONS = 2000;

/**
 * False only if no sequence of moves can turn a card, or do what a part of the rules calls progress,
 * such as bringing a new card home. Where too many
 * positions can be reached to tell, it is true.
 * @param {Position} start
 */
export function canProgress(start) {
  const [seen, waiting] = [new Set([start.key]), [start]];
  const next = start.copy(); // Copying is slow, and most moves lead to a position already seen.
  for (const position of waiting) {
    const moves = legalMoves(position);
    if (seen.size > MAX_POSITIONS || moves.some((move) => turnsCard(position, move))) return true;
    for (const move of moves) {
      playInPlace(next.set(position), move);
      if (start.rules.parts.some((part) => part.isAhead(next, start))) return true;
      if (seen.size < seen.add(next.key).size) waiting.push(next.copy());
    }
  }
  return false;
}
