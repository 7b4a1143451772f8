// What the Collect button plays.

import { rankOf } from '../rules/cards.js';
import { legalMoves, playInPlace } from '../rules/moves.js';
import { HOME } from '../rules/places.js';
import { dependants, isSafe } from '../solver/safe-moves.js';

/** @typedef {import('../rules/position.js').Position} Position */

/** The legal moves home, with the lowest rank first. @param {Position} position */
const movesHome = (position) =>
  legalMoves(position)
    .filter(({ onto }) => onto === HOME)
    .sort((a, b) => rankOf(a.card) - rankOf(b.card));

/** Whether foundation moves alone would empty the table. @param {Position} start */
export function canFinish(start) {
  const position = start.copy();
  for (let moves = movesHome(position); moves.length > 0; moves = movesHome(position)) {
    playInPlace(position, moves[0]);
  }
  return position.isWon;
}

/** A move home that can never cost the game, if there is one. @param {Position} position */
export function nextToCollect(position) {
  const moves = movesHome(position);
  if (canFinish(position)) return moves[0];
  return moves.find(({ card }) => isSafe(position, card));
}

/**
 * A card that Collect holds back, and one that needs it. With no `needer`, the stock needs it.
 * @param {Position} position @returns {{card: number, needer?: number} | undefined}
 */
export function heldBack(position) {
  const { rules, under } = position;
  const held = movesHome(position).flatMap(({ card }) => {
    const needers = dependants(rules, card).filter((other) => under[other] !== HOME);
    const needer = needers.find((other) => rules.fits(other, card)) ?? needers[0];
    return isSafe(position, card) ? [] : { card, needer };
  });
  return held.find(({ needer }) => needer === undefined) ?? held[0];
}
