// Decides whether the game has reached a dead end.

import { legalMoves, playInPlace, turnsCard } from '../rules/moves.js';

const MAX_POSITIONS = 2000;

/**
 * False only if no sequence of moves can turn a card, or do what a part of the rules counts as
 * progress, such as bringing a new card home. It is true if there are too many positions to tell.
 * @param {import('../rules/position.js').Position} start
 */
export function canProgress(start) {
  const [seen, waiting] = [new Set([start.key]), [start]];
  const next = start.copy(); // Copying is slow, and most moves lead to a position already seen.
  for (const position of waiting) {
    const moves = legalMoves(position);
    if (seen.size > MAX_POSITIONS || moves.some((move) => turnsCard(position, move))) return true;
    for (const move of moves) {
      playInPlace(next.set(position), move);
      if (start.rules.parts.some((part) => part.hasProgressed(next, start))) return true;
      if (seen.size < seen.add(next.key).size) waiting.push(next.copy());
    }
  }
  return false;
}
