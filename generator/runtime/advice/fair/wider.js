// Fair play in games with cells, a stock, runs or two decks. A game that has them sets this module
// as its `rules.coach`.

import { legalMoves, play } from '../../rules/moves.js';
import { TABLE } from '../../rules/position.js';
import { CELL, DEAL, WASTE } from '../../rules/wider/places.js';
import { liesWell } from './wider-playout.js';

export { dailySearch } from '../wider-daily.js';
export { Playout } from './wider-playout.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('../../rules/moves.js').Move} Move */

/** @param {any} position @param {Position} start @param {number[]} cards The new stock, if there is one. */
export const restock = (position, start, cards) => position.restock?.(start, cards);

/** @param {Position} position @param {Move} move Whether a run leaves, or the last one is made in place. */
function finishesRun(position, move) {
  if (!position.rules.values.goal) return false;
  const { isWon, homeCounts } = play(position, move);
  return isWon || homeCounts.some((count, suit) => count > position.homeCounts[suit]);
}

/**
 * Whether the card could return, and its move finishes no run.
 * @param {Position} position @param {number} card @param {number} onto
 */
export function isSettled(position, card, onto) {
  if (card < 0 || !liesWell(position, card)) return false;
  return !finishesRun(position, { card, onto });
}

/** @param {Position} start Its stock is used up, so the player has seen all of the next pass. */
function nextPassOffersMove(start) {
  const isFromWaste = (/** @type {Move} */ { card }) => position.under[card] === WASTE;
  let position = play(start, DEAL);
  while (position.board.stock?.length) {
    position = play(position, DEAL);
    if (legalMoves(position).some(isFromWaste)) return true;
  }
  return false;
}

/** @param {import('./options.js').Option[]} options */
export const withoutEndlessDeals = (options) =>
  options.filter(
    ({ position, move }) => move.onto !== DEAL.onto || position.rules.values.passes !== 'unlimited',
  );

/**
 * Where the stock can circle, dealing is the last resort, and the waste is turned over only for a
 * card that can then be played. So every pass changes something for good.
 * @param {import('./options.js').Option[][]} levels By the number of shifts before them.
 */
export function worthTrying(levels) {
  const deal = levels[0].find(({ move }) => move.onto === DEAL.onto);
  if (deal?.position.rules.values.passes !== 'unlimited') return levels;
  const others = levels.map(withoutEndlessDeals);
  if (others.flat().length > 0) return others;
  return deal.position.board.stock?.length || nextPassOffersMove(deal.position) ? [[deal]] : [];
}

/**
 * For the moves that Yukon lacks, and those after which an unseen card would show.
 * @param {Position} position @param {Move} first @param {Move} move What `first` leads up to.
 * @returns {import('./hint.js').Reason | undefined}
 */
export function reasonFor(position, first, move) {
  if (first.onto === DEAL.onto) return { key: 'whyDeals' };
  if (move.onto === DEAL.onto) return { key: 'whyBeforeDeal' };
  const below = position.under[first.card];
  if (finishesRun(position, first)) return { key: 'whyRun' };
  if (first !== move || below >= 0 || below === TABLE) return undefined;
  return { key: below === CELL ? 'whyFreesCell' : 'whyFromWaste' };
}
