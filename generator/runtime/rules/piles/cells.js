// Cells, each of which holds one card. They are interchangeable, so they share one place.

import { Part } from '../part.js';
import { HOME, NOTHING } from '../places.js';

/** @typedef {import('../position.js').Position} Position */

const CELL = -4;

export class Cells extends Part {
  isRefilled = this.values.cellsRefill ?? true;
  piles = [
    {
      name: 'cell',
      place: CELL,
      dealt: this.values.cellsDealt ? this.values.cells : 0,
      refusal: this.isRefilled ? 'cellHoldsOne' : 'noRefill',
    },
  ];
  declares = {
    sparesCards: true,
    onlyGives: !this.isRefilled,
    parks: this.isRefilled,
    ignoresDeals: true,
    ignoresParking: true,
    ignoresColumnOrder: true,
    isPassive: true,
  };

  offers() {
    return true;
  }

  /** @param {Position} position */
  offered(position) {
    const { under } = position;
    const cards = [];
    for (let card = 0, left = position.sizeOf(CELL); left > 0; card++) {
      if (under[card] !== CELL) continue;
      cards.push(card);
      left--;
    }
    return cards;
  }

  /** @param {Position} position @param {number} card */
  takes(position, card) {
    const isFree = this.room(position) > 0;
    const place = position.under[card];
    return isFree && position.over[card] === NOTHING && place !== HOME && place !== CELL;
  }

  /** @param {Position} position */
  room(position) {
    return this.isRefilled ? Number(this.values.cells) - position.sizeOf(CELL) : 0;
  }

  isSettled() {
    return this.isRefilled;
  }

  /** @param {Position} position */
  supply(position) {
    return { cards: this.offered(position) };
  }
}
