// Where passes through the stock are unlimited, the fair player deals only as a last resort, and
// turns the waste over only for a card that can then be played. So every pass makes progress.

import { legalMoves, play } from '../../rules/moves.js';
import { DEAL, STOCK } from '../../rules/places.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {{position: Position, move: import('../../rules/moves.js').Move}} Option */

/** @param {Option} option */
export const isEndlessDeal = ({ position, move }) =>
  move.onto === DEAL.onto && position.rules.partAt(STOCK).dealsEndlessly;

/** @param {Position} start Its stock is used up, so the player has seen all of the next pass. */
function nextPassOffersMove(start) {
  for (let position = play(start, DEAL); position.sizeOf(STOCK) > 0; ) {
    position = play(position, DEAL);
    const offered = position.rules.partAt(STOCK).offered(position);
    if (legalMoves(position).some(({ card }) => offered.includes(card))) return true;
  }
  return false;
}

/** @template {Option} Each @param {Each[][]} levels Grouped by how many moves lead up to them. */
export function withoutIdleDeals(levels) {
  const deal = levels[0].find(isEndlessDeal);
  if (!deal) return levels;
  const others = levels.map((options) => options.filter((option) => !isEndlessDeal(option)));
  if (others.flat().length > 0) return others;
  return deal.position.sizeOf(STOCK) > 0 || nextPassOffersMove(deal.position) ? [[deal]] : [];
}
