// One game's rules: what may lie on what.

import { DECK, DECK_SIZE, isRed, KING, rankOf, suitOf } from './cards.js';

/**
 * A rules file's values.
 * @typedef {object} RuleValues
 * @property {number[]} faceDown For each column of the deal.
 * @property {number[]} faceUp
 * @property {'alternate-colour' | 'same-suit' | 'other-suit' | 'any-suit'} build
 * @property {'down' | 'up-or-down'} direction
 * @property {'king' | 'any'} empty What may enter an empty column.
 * @property {boolean} takeBack Whether a card may leave a foundation.
 * @property {number} foundationPoints
 * @property {number} revealPoints
 */

/** @type {Record<RuleValues['build'], (card: number, top: number) => boolean>} */
const SUITS_MATCH = {
  'alternate-colour': (card, top) => isRed(card) !== isRed(top),
  'same-suit': (card, top) => suitOf(card) === suitOf(top),
  'other-suit': (card, top) => suitOf(card) !== suitOf(top),
  'any-suit': () => true,
};

/** How much higher than a card its parent may be. */
const RANK_STEPS = { down: [1], 'up-or-down': [-1, 1] };

export class Rules {
  #fits = new Uint8Array(DECK_SIZE * DECK_SIZE);

  /** @param {RuleValues} values */
  constructor(values) {
    this.values = values;
    this.takeBack = values.takeBack;
    /** For each card, the cards that it may be put on. */
    this.parents = DECK.map((card) =>
      [0, 1, 2, 3]
        .flatMap((suit) =>
          RANK_STEPS[values.direction]
            .map((step) => rankOf(card) + step)
            .filter((rank) => rank >= 1 && rank <= KING)
            .map((rank) => KING * suit + rank - 1),
        )
        .filter((top) => SUITS_MATCH[values.build](card, top)),
    );
    /** @type {number[][]} For each card, the cards that may be put on it. */
    this.children = DECK.map(() => []);
    for (const card of DECK) {
      for (const top of this.parents[card]) {
        this.children[top].push(card);
        this.#fits[card * DECK_SIZE + top] = 1;
      }
    }
    this.mayHeadColumn = DECK.map((card) => values.empty === 'any' || rankOf(card) === KING);
  }

  /** @param {number} card @param {number} top */
  fits(card, top) {
    return this.#fits[card * DECK_SIZE + top] === 1;
  }
}
