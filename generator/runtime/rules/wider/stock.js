// A stock, wherever it deals to. Its cards keep their order, so a position only marks which are left.

import { NOTHING } from '../position.js';
import { putAside, STOCK } from './places.js';

/** @typedef {InstanceType<ReturnType<typeof withStock>>} StockPosition */

/** @param {import('./places.js').PositionClass} Base */
export const withStock = (Base) =>
  class extends Base {
    /** @param {import('../rules.js').Rules} rules @param {import('../position.js').Board} board */
    constructor(rules, board) {
      super(rules, board);
      const { stock = [], waste = [], pass = 1 } = board;
      /** The waste and then the stock, in the order in which they are dealt. Never changed in place. */
      this.talon = [...waste, ...[...stock].reverse()];
      /** The stock is the last so many of the talon that have not been played. */
      this.stockSize = stock.length;
      this.pass = pass;
      for (const card of stock) putAside(this, card, STOCK);
    }

    /** @param {import('../rules.js').RuleValues} values @param {number[]} deck */
    static deal(values, deck) {
      return { ...Base.deal(values, deck), stock: deck.splice(0).reverse() };
    }

    get board() {
      return { ...super.board, stock: this.cardsIn(STOCK).reverse() };
    }

    /** @param {number} place */
    cardsIn(place) {
      return this.talon.filter((card) => this.under[card] === place);
    }

    /** @param {any} other */
    set(other) {
      this.talon = other.talon;
      this.stockSize = other.stockSize;
      this.pass = other.pass;
      return super.set(other);
    }

    /**
     * For dealing the unseen cards again.
     * @param {this} start The position before that. @param {number[]} cards The new stock.
     */
    restock(start, cards) {
      this.talon = [...start.talon.filter((card) => start.under[card] !== STOCK), ...cards];
      for (const card of cards) {
        this.under[card] = this.columnOf[card] = STOCK;
        this.over[card] = NOTHING;
      }
    }
  };
