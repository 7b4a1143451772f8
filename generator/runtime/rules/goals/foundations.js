// Foundations that are built from Ace to King, one card at a time. With two decks each suit has
// two, and either copy of a card may go on either.

import { DECK, DECK_SIZE, KING, rankOf, suitOf } from '../cards.js';
import { Goal } from '../part.js';
import { HOME, NOTHING } from '../places.js';

/** @typedef {import('../position.js').Position} Position */

/** How many copies of it are home. @param {Position} position @param {number} card */
const copiesHome = ({ under }, card) =>
  Number(under[card % DECK_SIZE] === HOME) + Number(under[(card % DECK_SIZE) + DECK_SIZE] === HOME);

export class Foundations extends Goal {
  takesSingleCards = true;
  #hasCopies = this.values.decks === 2;
  declares = {
    sparesCards: true,
    onlyGives: true,
    ignoresDeals: true,
    ignoresParking: true,
    ignoresColumnOrder: true,
    isPassive: true,
    isLikeYukon: !this.#hasCopies,
    hasTwins: !this.values.takeBack,
  };

  /** @type {Goal['isNextHome']} */
  isNextHome(position, card) {
    if (!this.#hasCopies) return card % KING === position.homeCounts[suitOf(card)];
    if (position.under[card] === HOME) return false;
    return rankOf(card) === 1 || copiesHome(position, card - 1) > copiesHome(position, card);
  }

  /** @param {Position} position @param {number} card */
  takes(position, card) {
    return position.over[card] === NOTHING && this.isNextHome(position, card);
  }

  /** @type {Goal['offers']} */
  offers(position, card) {
    if (!this.values.takeBack) return false;
    return rankOf(card) === KING || copiesHome(position, card) > copiesHome(position, card + 1);
  }

  isSettled() {
    return true;
  }

  /**
   * Both copies of the card below. If one is out, this card could take its copy's only foundation.
   * @param {number} card
   */
  mustPrecede(card) {
    if (!this.#hasCopies || rankOf(card) === 1) return [];
    return [card - 1, (card - 1 + DECK_SIZE) % (2 * DECK_SIZE)];
  }

  /**
   * A position does not record which of two copies at home is covered, so the rules offer both.
   * The game on screen then moves whichever copy is on top.
   * @type {Goal['isAmbiguous']}
   */
  isAmbiguous(position, card) {
    if (copiesHome(position, card) !== 2 || rankOf(card) === KING) return false;
    return copiesHome(position, card + 1) === 1;
  }

  /** @type {Goal['hasProgressed']} */
  hasProgressed(position, start) {
    return DECK.some((card) => copiesHome(position, card) > copiesHome(start, card));
  }
}
