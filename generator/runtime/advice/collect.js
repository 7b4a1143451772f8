// What the Collect button plays.

import { rankOf } from '../rules/cards.js';
import { legalMoves, playInPlace } from '../rules/moves.js';
import { HOME } from '../rules/position.js';
import { isSafe, needersOf } from '../solver/safe-moves.js';

/** @typedef {import('../rules/position.js').Position} Position */

/** @param {Position} position The lowest rank comes first. */
const movesHome = (position) =>
  legalMoves(position)
    .filter(({ onto }) => onto === HOME)
    .sort((a, b) => rankOf(a.card) - rankOf(b.card));

/** @param {Position} start Whether foundation moves alone would empty the table. */
export function canFinish(start) {
  const position = start.copy();
  for (let moves = movesHome(position); moves.length > 0; moves = movesHome(position)) {
    playInPlace(position, moves[0]);
  }
  return position.isWon;
}

/** @param {Position} position A move home that can never cost the game, if there is one. */
export function nextToCollect(position) {
  const moves = movesHome(position);
  if (canFinish(position)) return moves[0];
  return moves.find(({ card }) => isSafe(position, card));
}

/** @param {Position} position A card that could go home but is held back, and one that needs it. */
export function heldBack(position) {
  const [move] = movesHome(position);
  const needers = move ? needersOf(position, move.card) : [];
  const needer = needers.find((other) => position.rules.fits(other, move.card)) ?? needers[0];
  return needer === undefined ? null : { card: move.card, needer };
}
