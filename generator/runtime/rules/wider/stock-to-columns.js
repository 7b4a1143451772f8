// A stock that deals a card on each column. While it lasts, the columns that it will deal on differ
// from each other, so a move to an empty one names it. TABLE means any of the rest.

import { TABLE } from '../position.js';
import { bottomOf, DEAL, STOCK } from './places.js';
import { withStock } from './stock.js';

/** @param {import('./places.js').PositionClass} Base */
export const withStockToColumns = (Base) =>
  class extends withStock(Base) {
    /** @param {number} card */
    placeOf(card) {
      const isNamed = this.under[card] === TABLE && this.columnOf[card] < this.stockSize;
      return isNamed ? bottomOf(this.columnOf[card]) : this.under[card];
    }

    /** @param {number} onto */
    columnFor(onto) {
      if (onto === TABLE) return this.tops.indexOf(TABLE, this.stockSize);
      return onto <= bottomOf(0) ? bottomOf(onto) : super.columnFor(onto);
    }

    /** @param {import('./places.js').Visit} visit */
    forEachOtherMove(visit) {
      super.forEachOtherMove(visit);
      for (let column = Math.min(this.stockSize, this.tops.length) - 1; column >= 0; column--) {
        if (this.tops[column] !== TABLE) continue;
        for (const card of this.rules.heads) if (this.canLift(card)) visit(card, bottomOf(column));
      }
      if (this.stockSize > 0) visit(DEAL.card, DEAL.onto);
    }

    /** @param {number} onto */
    afterMove(onto) {
      super.afterMove(onto);
      if (onto !== DEAL.onto) return;
      const { tops } = this;
      for (const [column, card] of this.cardsIn(STOCK).slice(0, tops.length).entries()) {
        if (tops[column] !== TABLE) this.over[tops[column]] = card;
        this.under[card] = tops[column];
        this.columnOf[card] = column;
        this.isHidden[card] = 0;
        this.stockSize--;
        tops[column] = card;
      }
    }

    /** Any card may yet carry off what is dealt on it. */
    isKept() {
      return this.stockSize > 0;
    }

    /** @param {any} start */
    isAheadOf(start) {
      return start.stockSize > 0 || super.isAheadOf(start);
    }
  };
