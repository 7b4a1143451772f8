// A weak player, for checking grades in games that the baseline nearly always wins. It never plans:
// it turns a card if it can, or else lands any card that is out of place, sends one home, or deals.

import { nextToCollect } from '../generator/runtime/advice/collect.js';
import { isSettled, legalMoves, playInPlace, turnsCard } from '../generator/runtime/rules/moves.js';
import { DEAL, HOME } from '../generator/runtime/rules/places.js';

/** @typedef {import('../generator/runtime/rules/position.js').Position} Position */

const MOST_MOVES_A_CARD = 6;

/** @param {Position} position @param {() => number} random */
function anyMove(position, random) {
  const moves = legalMoves(position);
  const choices = [
    moves.filter((move) => move.onto !== DEAL.onto && turnsCard(position, move)),
    moves.filter(({ card, onto }) => card >= 0 && onto !== HOME && !isSettled(position, card)),
    moves.filter(({ onto }) => onto === HOME),
    moves.filter(({ onto }) => onto === DEAL.onto),
  ].find((some) => some.length > 0);
  return choices?.[Math.floor(random() * choices.length)];
}

/** @param {Position} start @param {() => number} random */
export function noviceWins(start, random) {
  const position = start.copy();
  for (let left = MOST_MOVES_A_CARD * start.under.length; left > 0 && !position.isWon; left--) {
    const move = nextToCollect(position) ?? anyMove(position, random);
    if (!move) break;
    playInPlace(position, move);
  }
  return position.isWon;
}
