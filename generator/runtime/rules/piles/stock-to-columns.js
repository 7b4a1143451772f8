// A stock that deals one card on each column, from the left, while it lasts.

import { Part } from '../part.js';
import { DEAL, STOCK } from '../places.js';

/** @typedef {import('../position.js').Position} Position */

export class StockToColumns extends Part {
  piles = [{ name: 'stock', place: STOCK, isStack: true, withholding: 'tapStock' }];
  declares = { sparesCards: true, onlyGives: true };

  /** @type {Part['deal']} */
  deal(board, deck) {
    board.piles = { ...board.piles, stock: deck.splice(0).reverse() };
  }

  /** @type {Part['load']} */
  load(position, { piles }) {
    const stock = [...(piles?.stock ?? [])].reverse();
    position.order = [...position.order, ...stock];
    for (const card of stock) position.put(card, STOCK, true);
  }

  /** @param {Position} position */
  save(position) {
    return { stock: position.stackIn(STOCK).reverse() };
  }

  offers() {
    return false;
  }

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

  reactsTo() {
    return false;
  }

  /** Any card may yet carry off what is dealt on it. @param {Position} position */
  keeps(position) {
    return this.canDeal(position);
  }

  /** The columns that it will deal on get different cards. @param {Position} position */
  namedColumns(position) {
    return Math.min(position.sizeOf(STOCK), position.tops.length);
  }

  /** @param {Position} position */
  supply(position) {
    return { cards: position.stackIn(STOCK), isDealtOnColumns: true };
  }

  /** A deal is progress. @type {Part['isAhead']} */
  isAhead(_position, start) {
    return this.canDeal(start);
  }
}
