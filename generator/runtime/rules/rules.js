// One game's rules: what may lie on what.

import { DECK_SIZE, isRed, KING, rankOf, suitOf } from './cards.js';
import { Position } from './position.js';

/** @typedef {import('./values.js').RuleValues} RuleValues */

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
  #fits;
  /** @type {typeof import('../advice/fair/wider.js') | undefined} */
  coach;

  /** @param {RuleValues} values @param {((Base: any) => any)[]} [parts] From wider/. */
  constructor(values, parts = []) {
    const cards = [...Array(DECK_SIZE * (values.decks ?? 1)).keys()];
    this.values = values;
    this.cards = cards;
    this.takeBack = values.takeBack;
    /** @type {typeof Position} */
    this.Position = parts.reduce((Base, part) => part(Base), Position);
    /** For each card, the cards that it may be put on. */
    this.parents = cards.map((card) =>
      cards.filter((top) => {
        const step = rankOf(top) - rankOf(card);
        return (
          SUITS_MATCH[values.build](card, top) &&
          RANK_STEPS[values.direction].includes(values.wrap ? ((step + 14) % KING) - 1 : step)
        );
      }),
    );
    /** @type {number[][]} For each card, the cards that may be put on it. */
    this.children = cards.map(() => []);
    this.#fits = new Uint8Array(cards.length << 7);
    for (const card of cards) {
      for (const top of this.parents[card]) {
        this.children[top].push(card);
        this.#fits[(card << 7) + top] = 1;
      }
    }
    this.mayHeadColumn = cards.map((card) => values.empty === 'any' || rankOf(card) === KING);
    this.heads = cards.filter((card) => this.mayHeadColumn[card]);
  }

  /** @param {number} card @param {number} top */
  fits(card, top) {
    return this.#fits[(card << 7) + top] === 1;
  }

  /** @param {import('./position.js').Board} board */
  positionOf(board) {
    return new this.Position(this, board);
  }
}
