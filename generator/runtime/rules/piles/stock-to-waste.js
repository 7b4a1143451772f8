// A stock that is turned on to a waste, whose top card can be played. A position's `order` has the
// waste from its bottom and then the stock from its top, which is the order of every pass.

import { Part } from '../part.js';
import { DEAL, STOCK, STOCK_PILE } from '../places.js';

/** @typedef {import('../position.js').Position} Position */

const WASTE = -6;
/** More passes than this hardly ever hold a card back, and following them takes time. */
const MOST_PASSES_FOLLOWED = 2;

export class StockToWaste extends Part {
  piles = [{ name: 'waste', place: WASTE, isStack: true }, STOCK_PILE];
  declares = {
    sparesCards: true,
    onlyGives: true,
    ignoresDeals: true,
    ignoresParking: true,
    ignoresColumnOrder: true,
  };
  dealsEndlessly = this.values.passes === 'unlimited';
  #draw = this.values.draw ?? 1;

  /** @type {Part['offers']} */
  offers(position, card) {
    return position.under[card] === WASTE && card === topOfWaste(position);
  }

  /** @param {Position} position */
  offered(position) {
    return position.sizeOf(WASTE) > 0 ? [topOfWaste(position)] : [];
  }

  /** @param {Position} position */
  canDeal(position) {
    if (position.sizeOf(STOCK) > 0) return true;
    return !this.#isLastPass(position) && position.sizeOf(WASTE) > 0;
  }

  /** @type {Part['afterMove']} */
  afterMove(position, onto) {
    if (onto !== DEAL.onto) return;
    const { order, under } = position;
    if (position.sizeOf(STOCK) === 0) {
      for (const card of position.stackIn(WASTE)) position.put(card, STOCK, true);
      // With no limit, all passes after the first are alike.
      position.pass = this.dealsEndlessly ? 2 : position.pass + 1;
      return;
    }
    for (let i = 0, drawn = 0; i < order.length && drawn < this.#draw; i++) {
      if (under[order[i]] !== STOCK) continue;
      position.put(order[i], WASTE);
      drawn++;
    }
  }

  /** When drawing three, removing a card changes what the next pass shows. @type {Part['keeps']} */
  keeps(position, card) {
    return position.under[card] === WASTE && this.#draw > 1 && !this.#isLastPass(position);
  }

  /** With many passes to come, or one in threes, any card may come to the top. @param {Position} position */
  supply(position) {
    const { order, under } = position;
    const cards = order.filter((card) => under[card] === WASTE || under[card] === STOCK);
    const passesLeft = this.dealsEndlessly
      ? Infinity
      : Number(this.values.passes ?? 1) - position.pass;
    if (passesLeft > (this.#draw > 1 ? 0 : MOST_PASSES_FOLLOWED)) return { cards };
    return {
      cards,
      isInOrder: true,
      undrawn: position.sizeOf(STOCK),
      draw: this.#draw,
      passesLeft,
    };
  }

  /** Playing a card counts. So does a deal, unless it only repeats. @type {Part['hasProgressed']} */
  hasProgressed(position, start) {
    const isFirstPass = start.pass === 1 && start.sizeOf(STOCK) > 0;
    const left = (/** @type {Position} */ it) => it.sizeOf(STOCK) + it.sizeOf(WASTE);
    const hasUsefulDeal = this.dealsEndlessly ? isFirstPass : this.canDeal(start);
    return hasUsefulDeal || left(position) < left(start);
  }

  /** @param {Position} position */
  #isLastPass({ pass }) {
    return pass === (this.values.passes ?? 1);
  }
}

/** @param {Position} position Its waste must not be empty. */
function topOfWaste({ order, under }) {
  let index = order.length - 1;
  while (under[order[index]] !== WASTE) index--;
  return order[index];
}
