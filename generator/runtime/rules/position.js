// A position as "what lies on what", which makes moving a block one change whatever its length.

import { DECK, DECK_SIZE, KING, suitOf } from './cards.js';

/** What a card lies on, when that is not a card: a foundation, or the bottom of a column. */
export const HOME = -1;
export const TABLE = -3;
/** What lies on a top card. */
export const NOTHING = -2;

/**
 * A position as plain data. Cards in no column are home.
 * @typedef {object} Board
 * @property {number[][]} columns Bottom card first.
 * @property {number[]} faceDown How many cards at the bottom of each column are hidden.
 */

const HIDDEN_MARK = 128;

export class Position {
  under = new Int8Array(DECK_SIZE).fill(HOME);
  over = new Int8Array(DECK_SIZE).fill(NOTHING);
  isHidden = new Uint8Array(DECK_SIZE);
  /** The index of each card's column, or HOME. */
  columnOf = new Int8Array(DECK_SIZE).fill(HOME);
  /** How many cards of each suit are home. */
  homeCounts = new Int8Array(4).fill(KING);

  /** @param {import('./rules.js').Rules} rules @param {Board} board */
  constructor(rules, { columns, faceDown }) {
    this.rules = rules;
    /** Each column's top card, or TABLE if it is empty. */
    this.tops = Int8Array.from(columns, (column) => column.at(-1) ?? TABLE);
    columns.forEach((column, index) => {
      column.forEach((card, height) => {
        this.under[card] = height > 0 ? column[height - 1] : TABLE;
        this.over[card] = column[height + 1] ?? NOTHING;
        this.isHidden[card] = Number(height < faceDown[index]);
        this.columnOf[card] = index;
        this.homeCounts[suitOf(card)]--;
      });
    });
  }

  get isWon() {
    return this.tops.every((top) => top === TABLE);
  }

  /** @returns {Board} */
  get board() {
    const columns = Array.from(this.tops, (top) => {
      const cards = [];
      for (let card = top; card !== TABLE; card = this.under[card]) cards.unshift(card);
      return cards;
    });
    return {
      columns,
      faceDown: columns.map((cards) => cards.filter((c) => this.isHidden[c]).length),
    };
  }

  /** A text that two positions share exactly when they differ at most in column order. */
  get key() {
    const { under, isHidden } = this;
    return String.fromCharCode(
      ...DECK.map((card) => under[card] - TABLE + isHidden[card] * HIDDEN_MARK),
    );
  }

  /** @param {Position} other Of the same game. This one becomes equal to it. */
  set(other) {
    this.under.set(other.under);
    this.over.set(other.over);
    this.isHidden.set(other.isHidden);
    this.columnOf.set(other.columnOf);
    this.homeCounts.set(other.homeCounts);
    this.tops.set(other.tops);
    return this;
  }

  copy() {
    const columns = Array.from(this.tops, () => []);
    return new Position(this.rules, { columns, faceDown: [] }).set(this);
  }
}
