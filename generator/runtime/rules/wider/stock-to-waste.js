// A stock that is turned on to a waste, whose top card can be played.

import { HOME } from '../position.js';
import { DEAL, putAside, STOCK, WASTE } from './places.js';
import { withStock } from './stock.js';

/** @param {import('./places.js').PositionClass} Base */
export const withStockToWaste = (Base) =>
  class extends withStock(Base) {
    /** @param {import('../rules.js').Rules} rules @param {import('../position.js').Board} board */
    constructor(rules, board) {
      super(rules, board);
      for (const card of board.waste ?? []) putAside(this, card, WASTE);
    }

    get board() {
      return { ...super.board, waste: this.cardsIn(WASTE), pass: this.pass };
    }

    get key() {
      return super.key + this.pass;
    }

    /** Or −1. */
    get wasteTop() {
      const { talon, under } = this;
      for (let i = talon.length - 1; i >= 0; i--) if (under[talon[i]] === WASTE) return talon[i];
      return -1;
    }

    get isLastPass() {
      return this.pass === (this.rules.values.passes ?? 1);
    }

    get canDeal() {
      return this.stockSize > 0 || (!this.isLastPass && this.wasteTop >= 0);
    }

    /** @param {number} card */
    canLift(card) {
      return this.under[card] === WASTE ? card === this.wasteTop : super.canLift(card);
    }

    /** @param {import('./places.js').Visit} visit */
    forEachOtherMove(visit) {
      super.forEachOtherMove(visit);
      const top = this.wasteTop;
      if (top >= 0 && this.isNextHome(top)) visit(top, HOME);
      if (this.canDeal) visit(DEAL.card, DEAL.onto);
    }

    /** @param {number} onto */
    afterMove(onto) {
      super.afterMove(onto);
      if (onto !== DEAL.onto) return;
      const { draw = 1, passes } = this.rules.values;
      const { talon, under, columnOf, isHidden } = this;
      const isTurningOver = this.stockSize === 0;
      const [from, to] = isTurningOver ? [WASTE, STOCK] : [STOCK, WASTE];
      for (
        let i = 0, left = isTurningOver ? talon.length : draw;
        i < talon.length && left > 0;
        i++
      ) {
        const card = talon[i];
        if (under[card] !== from) continue;
        under[card] = columnOf[card] = to;
        isHidden[card] = Number(isTurningOver);
        this.stockSize += isTurningOver ? 1 : -1;
        left--;
      }
      // With no limit, all passes after the first are alike.
      if (isTurningOver) this.pass = passes === 'unlimited' ? 2 : this.pass + 1;
    }

    /** @param {number} card Taking it out changes which cards the next pass shows. */
    isKept(card) {
      return this.under[card] === WASTE && this.rules.values.draw === 3 && !this.isLastPass;
    }

    /** @param {any} start A deal is progress, unless the stock can only circle. */
    isAheadOf(start) {
      const isEndless = this.rules.values.passes === 'unlimited';
      const isDealNew = isEndless ? start.pass === 1 && start.stockSize > 0 : start.canDeal;
      const left = (/** @type {this} */ it) => it.stockSize + it.cardsIn(WASTE).length;
      return isDealNew || left(this) < left(start) || super.isAheadOf(start);
    }
  };
