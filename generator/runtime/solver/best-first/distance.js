// Estimates a position's distance from a win. This affects the search's speed, never its verdict.

import { KING, suitOf } from '../../rules/cards.js';
import { HOME, isSidePile, TABLE } from '../../rules/places.js';

/** @typedef {import('../../rules/position.js').Position} Position */

/** What a card adds to the distance for each fact that holds of it. `pass` is for each later pass. */
const COSTS = {
  toFoundations: {
    inColumn: 1,
    onNonParent: 2,
    faceDown: 4,
    onLowerRank: 3,
    aboveLowerOfSuit: 1,
    aboveOwnParent: 2,
    nonKingAtBottom: 3,
    inSidePile: 5,
    pass: 6,
  },
  toRuns: {
    inColumn: 1,
    onNonParent: 4,
    faceDown: 3,
    onLowerRank: 1,
    aboveLowerOfSuit: 0,
    aboveOwnParent: 3,
    nonKingAtBottom: 3,
    inSidePile: 6,
    pass: 6,
  },
};

export class Distance {
  /** The cost of a card that lies on a face-up card, at index 128 × card + the card under it. */
  #onCard = new Uint8Array(128 * 128);
  /** For each card, the value of `columnsWalked` when it was last met in a column. */
  #seenIn = new Float64Array(128);
  #columnsWalked = 0;

  /** @param {import('../../rules/rules.js').Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.costs = rules.goal.takesSingleCards ? COSTS.toFoundations : COSTS.toRuns;
    this.passCost = rules.dealsEndlessly ? 0 : this.costs.pass;
    this.refillsColumns = rules.columns.heads.length > 0;
    const { inColumn, onNonParent, onLowerRank } = this.costs;
    for (const card of rules.cards) {
      for (const top of rules.cards) {
        const isLower = top % KING < card % KING;
        this.#onCard[128 * card + top] =
          inColumn + (rules.fits(card, top) ? 0 : onNonParent) + (isLower ? onLowerRank : 0);
      }
    }
  }

  /** @param {Position} position */
  of(position) {
    const { under } = position;
    let distance = (position.pass - 1) * this.passCost;
    for (let card = 0; card < under.length; card++) {
      if (under[card] === TABLE) distance += this.#ofColumn(position, card);
      else if (under[card] < TABLE) distance += this.#ofCardOn(position, card, under[card]);
    }
    if (this.refillsColumns) return distance;
    // An emptied column is gone for good, so the same cards are harder to clear from fewer columns.
    const inUse = position.tops.filter((top) => top !== TABLE).length;
    return distance + Math.floor((2 * distance) / Math.max(1, inUse));
  }

  /** Estimates a move's effect. @param {Position} position @param {number} card @param {number} onto */
  change(position, card, onto) {
    const below = position.under[card];
    const turned = below >= 0 && position.isHidden[below] ? this.costs.faceDown : 0;
    return this.#ofCardOn(position, card, onto) - this.#ofCardOn(position, card, below) - turned;
  }

  /** @param {Position} position @param {number} bottom */
  #ofColumn(position, bottom) {
    const { costs, rules } = this;
    const { over, isHidden } = position;
    const [seenIn, column] = [this.#seenIn, ++this.#columnsWalked];
    let distance = 0;
    let lowestRanks = 0xffff; // Four bits for each suit.
    for (let card = bottom, below = TABLE; card >= 0; below = card, card = over[card]) {
      const rank = card % KING;
      const shift = 4 * suitOf(card);
      distance += this.#ofCardOn(position, card, below) + isHidden[card] * costs.faceDown;
      if (rank > ((lowestRanks >> shift) & 15)) distance += costs.aboveLowerOfSuit;
      else lowestRanks = (lowestRanks & ~(15 << shift)) | (rank << shift);
      seenIn[card] = column;
      if (below === TABLE || rules.fits(card, below)) continue;
      const parents = rules.parents[card];
      for (let i = 0; i < parents.length; i++) {
        if (seenIn[parents[i]] === column) distance += costs.aboveOwnParent;
      }
    }
    return distance;
  }

  /** @param {Position} position @param {number} card @param {number} place */
  #ofCardOn({ isHidden }, card, place) {
    const { costs } = this;
    if (place >= 0) {
      const isParentHidden = isHidden[place] === 1 && this.rules.fits(card, place);
      return this.#onCard[128 * card + place] + (isParentHidden ? costs.onNonParent : 0);
    }
    if (place === HOME) return 0;
    // A face-down card in a side pile costs a little less, so that dealing it is no gain in itself.
    if (isSidePile(place)) return costs.inSidePile - isHidden[card];
    return costs.inColumn + (card % KING < KING - 1 ? costs.nonKingAtBottom : 0);
  }
}
