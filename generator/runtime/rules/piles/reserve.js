// A reserve: one pile whose top card is face up and can be played. Nothing goes onto it.

import { Part } from '../part.js';

/** @typedef {import('../position.js').Position} Position */

const RESERVE = -18;

export class Reserve extends Part {
  piles = [
    {
      name: 'reserve',
      place: RESERVE,
      dealt: this.values.reserve,
      isStack: true,
      hidesCovered: true,
      refusal: 'reserveTakesNone',
    },
  ];
  declares = {
    sparesCards: true,
    onlyGives: true,
    ignoresDeals: true,
    ignoresParking: true,
    ignoresColumnOrder: true,
  };

  /** @type {Part['offers']} */
  offers({ isHidden }, card) {
    return isHidden[card] === 0;
  }

  /** @param {Position} position */
  offered(position) {
    return position.stackIn(RESERVE).slice(-1);
  }

  /** @param {Position} position */
  afterMove(position) {
    for (const top of this.offered(position)) position.isHidden[top] = 0;
  }

  /** @param {Position} position */
  supply(position) {
    return { cards: position.stackIn(RESERVE), isInOrder: true };
  }

  /** @type {Part['hasProgressed']} */
  hasProgressed(position, start) {
    return position.sizeOf(RESERVE) < start.sizeOf(RESERVE);
  }
}
