// Cells, each of which holds one card. Which holds which makes no difference.

import { HOME, NOTHING } from '../position.js';
import { CELL, putAside } from './places.js';

/** @param {import('./places.js').PositionClass} Base */
export const withCells = (Base) =>
  class extends Base {
    /** @param {import('../rules.js').Rules} rules @param {import('../position.js').Board} board */
    constructor(rules, board) {
      super(rules, board);
      for (const card of board.cells ?? []) putAside(this, card, CELL);
    }

    /** @param {import('../rules.js').RuleValues} values @param {number[]} deck */
    static deal(values, deck) {
      const board = Base.deal(values, deck);
      return { ...board, cells: deck.splice(0, values.cellsDealt ? values.cells : 0) };
    }

    get board() {
      return {
        ...super.board,
        cells: this.rules.cards.filter((card) => this.under[card] === CELL),
      };
    }

    /** @param {number} onto */
    columnFor(onto) {
      return onto === CELL ? CELL : super.columnFor(onto);
    }

    /** @param {import('./places.js').Visit} visit */
    forEachOtherMove(visit) {
      super.forEachOtherMove(visit);
      const { under, over } = this;
      const { cells = 0, cellsRefill = true } = this.rules.values;
      let free = cellsRefill ? cells : 0;
      for (let card = 0; card < under.length; card++) {
        if (under[card] !== CELL) continue;
        free--;
        if (this.isNextHome(card)) visit(card, HOME);
      }
      for (let card = 0; free > 0 && card < under.length; card++) {
        const isTop = over[card] === NOTHING && under[card] !== HOME && under[card] !== CELL;
        if (isTop && this.canLift(card)) visit(card, CELL);
      }
    }
  };
