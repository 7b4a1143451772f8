// One game's rules: what may lie on what, and the parts that its table is made of.

import { DECK_SIZE, isRed, KING, rankOf, suitOf } from './cards.js';
import { HOME } from './places.js';
import { PLACES, Position } from './position.js';

/** @typedef {import('./types.js').RuleValues} RuleValues */
/** @typedef {import('./part.js').Part} Part */

/** @type {Record<RuleValues['build'], (card: number, top: number) => boolean>} */
const SUITS_MATCH = {
  'alternate-colour': (card, top) => isRed(card) !== isRed(top),
  'same-suit': (card, top) => suitOf(card) === suitOf(top),
  'other-suit': (card, top) => suitOf(card) !== suitOf(top),
  'any-suit': () => true,
};

/** How many ranks above a card its parent may be. A parent is a card that it may be put on. */
const RANK_STEPS = { down: [1], 'up-or-down': [-1, 1] };

export class Rules {
  #fits;
  #shared = new Map();
  /** The part that owns each place, indexed by the place's negative. @type {Part[]} */
  #owners;

  /**
   * @param {RuleValues} values
   * @param {(new (rules: Rules) => Part)[]} kinds The parts' classes in dealing order: the columns
   *   first, and the goal last.
   */
  constructor(values, kinds) {
    const cards = [...Array(DECK_SIZE * (values.decks ?? 1)).keys()];
    this.values = values;
    this.cards = cards;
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

    this.parts = kinds.map((Kind) => new Kind(this));
    this.columns = /** @type {import('./piles/columns.js').Columns} */ (this.parts[0]);
    this.goal = /** @type {import('./part.js').Goal} */ (this.parts.at(-1));
    this.sideParts = this.parts.slice(1, -1);
    this.sidePiles = this.sideParts.flatMap(({ piles }) => piles);
    this.activeParts = this.parts.filter(({ declares }) => !declares.isPassive);
    this.namingParts = this.parts.filter(({ declares }) => !declares.ignoresColumnOrder);
    this.#owners = Array.from({ length: PLACES }, () => this.columns);
    for (const part of this.sideParts)
      for (const { place } of part.piles) this.#owners[-place] = part;
    this.#owners[-HOME] = this.goal;
  }

  /** @param {number} card @param {number} top */
  fits(card, top) {
    return this.#fits[(card << 7) + top] === 1;
  }

  /** @param {number} place @returns {Part} */
  partAt(place) {
    return place >= 0 ? this.columns : this.#owners[-place];
  }

  /** @param {number} place */
  sidePileAt(place) {
    return this.sidePiles.find((pile) => pile.place === place);
  }

  /** Whether every part declares it. @param {keyof import('./types.js').Declarations} property */
  allDeclare(property) {
    return this.parts.every(({ declares }) => declares[property]);
  }

  get dealsEndlessly() {
    return this.parts.some((part) => part.dealsEndlessly);
  }

  /** @template T @param {new (rules: Rules) => T} Tables @returns {T} One instance, cached here. */
  shared(Tables) {
    if (!this.#shared.has(Tables)) this.#shared.set(Tables, new Tables(this));
    return this.#shared.get(Tables);
  }

  /** @param {import('./types.js').Board} board */
  positionOf(board) {
    return new Position(this, board);
  }
}
