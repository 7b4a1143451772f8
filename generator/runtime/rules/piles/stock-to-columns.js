// A stock that deals one card on each column, from the left, while it lasts.

import { Part } from '../part.js';
import { DEAL, STOCK, STOCK_PILE } from '../places.js';

/** @typedef {import('../position.js').Position} Position */

export class StockToColumns extends Part {
  piles = [STOCK_PILE];
  declares = { sparesCards: true, onlyGives: true };

  /** @param {Position} position */
  canDeal(position) {
    return position.sizeOf(STOCK) > 0;
  }

  /** @type {Part['afterMove']} */
  afterMove(position, onto) {
    if (onto !== DEAL.onto) return;
    const dealt = position.stackIn(STOCK).slice(0, position.tops.length);
    for (const [column, card] of dealt.entries()) position.dealOn(card, column);
  }

  /** Until the last deal, any card may be needed to carry a dealt one. @param {Position} position */
  keeps(position) {
    return this.canDeal(position);
  }

  /** The columns still to be dealt on are not interchangeable. @param {Position} position */
  namedColumns(position) {
    return Math.min(position.sizeOf(STOCK), position.tops.length);
  }

  /** @param {Position} position */
  supply(position) {
    return { cards: position.stackIn(STOCK), isDealtOnColumns: true };
  }

  /** A deal that is still possible counts as progress. @type {Part['hasProgressed']} */
  hasProgressed(_position, start) {
    return this.canDeal(start);
  }
}
