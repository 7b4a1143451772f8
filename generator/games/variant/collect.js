// What the Collect button plays.

import { HOME, homeCounts, isWon, play, rankOf, suitOf } from './position.js';
import { isSafeHome } from './solver/safe-moves.js';

/** @typedef {import('./position.js').Position} Position */

/** @param {Position} position @returns {import('./position.js').Move[]} Lowest rank first. */
function movesHome(position) {
  const home = homeCounts(position);
  return position.columns
    .flatMap((column) => column.slice(-1))
    .filter((card) => rankOf(card) === home[suitOf(card)] + 1)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((card) => ({ card, to: HOME }));
}

/**
 * Whether foundation moves alone would empty the table.
 * @param {Position} position
 */
export function canFinish(position) {
  for (let [move] = movesHome(position); move; [move] = movesHome(position)) {
    position = play(position, move);
  }
  return isWon(position);
}

/**
 * A foundation move that can never cost the game, if there is one.
 * @param {import('./position.js').PlayRules} rules @param {Position} position
 */
export function nextToCollect(rules, position) {
  const moves = movesHome(position);
  const home = homeCounts(position);
  return canFinish(position) ? moves[0] : moves.find(({ card }) => isSafeHome(rules, card, home));
}
