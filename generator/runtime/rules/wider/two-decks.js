// Two foundations for each suit. Either copy of a card may go on either.

import { DECK, DECK_SIZE, KING, rankOf } from '../cards.js';
import { HOME } from '../position.js';

/** @typedef {import('./places.js').Position} Position */

/** @param {Position} position @param {number} card Counts it and its copy. */
const copiesHome = ({ under }, card) =>
  Number(under[card % DECK_SIZE] === HOME) + Number(under[(card % DECK_SIZE) + DECK_SIZE] === HOME);

/**
 * Whether both copies are home and only one is on top. A position does not record which, so either
 * may come back; the table then takes the one that it can.
 * @param {Position} position @param {number} card
 */
export const isOneOfTwoAtHome = (position, card) =>
  copiesHome(position, card) === 2 && rankOf(card) < KING && copiesHome(position, card + 1) === 1;

/** @param {import('./places.js').PositionClass} Base */
export const withTwoDecks = (Base) =>
  class extends Base {
    /** @param {number} card Until these are home, it could take its copy's only place. */
    static mustPrecede(card) {
      return rankOf(card) > 1 ? [card - 1, (card - 1 + DECK_SIZE) % (2 * DECK_SIZE)] : [];
    }

    /** @param {number} card */
    canLift(card) {
      if (this.under[card] !== HOME || !this.rules.takeBack) return super.canLift(card);
      return rankOf(card) === KING || copiesHome(this, card) > copiesHome(this, card + 1);
    }

    /** @param {number} card */
    isNextHome(card) {
      if (this.under[card] === HOME) return false;
      return rankOf(card) === 1 || copiesHome(this, card - 1) > copiesHome(this, card);
    }

    /** @param {Position} start */
    isAheadOf(start) {
      const isNewHome = DECK.some((card) => copiesHome(this, card) > copiesHome(start, card));
      return isNewHome || super.isAheadOf(start);
    }
  };
