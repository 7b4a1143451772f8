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
    ignoresDeals: true,
    ignoresColumnOrder: true,
    isPassive: true,
  };

  offers() {
    return true;
  }

  /** @param {Position} position */
  offered(position) {
    const cards = [];
    for (let card = -1; cards.length < position.sizeOf(CELL); ) {
      card = position.under.indexOf(CELL, card + 1);
      cards.push(card);
    }
    return cards;
  }

  /** @param {Position} position @param {number} card */
  takes(position, card) {
    const isFree = this.isRefilled && position.sizeOf(CELL) < Number(this.values.cells);
    const place = position.under[card];
    return isFree && position.over[card] === NOTHING && place !== HOME && place !== CELL;
  }

  isSettled() {
    return this.isRefilled;
  }

  /** @param {Position} position */
  supply(position) {
    return { cards: this.offered(position) };
  }
}
