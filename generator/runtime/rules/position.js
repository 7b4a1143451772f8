// A position as "what lies on what", which makes moving a block one change whatever its length.

import { KING, suitOf } from './cards.js';

/** What a card lies on, when that is not a card: a foundation, or the bottom of a column. */
export const HOME = -1;
export const TABLE = -3;
/** What lies on a top card. */
export const NOTHING = -2;

/** @typedef {import('./values.js').Board} Board */

export class Position {
  /** @param {import('./rules.js').Rules} rules @param {Board} board */
  constructor(rules, { columns, faceDown }) {
    const size = rules.cards.length;
    this.rules = rules;
    this.under = new Int8Array(size).fill(HOME);
    this.over = new Int8Array(size).fill(NOTHING);
    this.isHidden = new Uint8Array(size);
    /** The index of each card's column, or HOME. */
    this.columnOf = new Int8Array(size).fill(HOME);
    /** How many cards of each suit are home. */
    this.homeCounts = new Int8Array(4).fill(size / 4);
    /** Each column's top card, or TABLE if it is empty. */
    this.tops = new Int8Array(columns.length).fill(TABLE);
    columns.forEach((column, index) => {
      column.forEach((card, height) => {
        this.under[card] = height > 0 ? column[height - 1] : TABLE;
        this.over[card] = column[height + 1] ?? NOTHING;
        this.isHidden[card] = Number(height < faceDown[index]);
        this.columnOf[card] = index;
        this.tops[index] = card;
        this.homeCounts[suitOf(card)]--;
      });
    });
  }

  /** @param {import('./rules.js').RuleValues} values @param {number[]} deck @returns {Board} */
  static deal({ faceDown, faceUp }, deck) {
    return { columns: faceUp.map((up, column) => deck.splice(0, faceDown[column] + up)), faceDown };
  }

  get isWon() {
    return this.homeCounts.every((count) => 4 * count === this.under.length);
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
    return String.fromCharCode(
      ...this.rules.cards.map((card) => this.placeOf(card) + 20 + 128 * this.isHidden[card]),
    );
  }

  /** @param {Position} other Of the same game. */
  set(other) {
    this.under.set(other.under);
    this.over.set(other.over);
    this.isHidden.set(other.isHidden);
    this.columnOf.set(other.columnOf);
    this.homeCounts.set(other.homeCounts);
    this.tops.set(other.tops);
    return this;
  }

  /** @returns {Position} */
  copy() {
    const columns = Array(this.tops.length).fill([]);
    return this.rules.positionOf({ columns, faceDown: [] }).set(this);
  }

  // The rules in wider/ extend these.

  /** @param {number} _card @returns {number[]} */
  static mustPrecede(_card) {
    return [];
  }

  /** @param {number} card */
  canLift(card) {
    if (this.under[card] !== HOME) return !this.isHidden[card];
    return this.rules.takeBack && card % KING === this.homeCounts[suitOf(card)] - 1;
  }

  /** @param {number} card */
  isNextHome(card) {
    return card % KING === this.homeCounts[suitOf(card)];
  }

  /** @param {number} card */
  placeOf(card) {
    return this.under[card];
  }

  /** @param {number} onto */
  columnFor(onto) {
    return onto === HOME ? HOME : this.tops.indexOf(onto);
  }

  /** @param {(card: number, onto: number) => void} _visit */
  forEachOtherMove(_visit) {}

  /** @param {number} _onto */
  afterMove(_onto) {}

  /** @param {number} _card */
  isKept(_card) {
    return false;
  }

  /** @param {Position} start Whether a card has turned since, or a new one come home. */
  isAheadOf({ homeCounts, isHidden, columnOf }) {
    for (let card = 0; card < isHidden.length; card++) {
      if (isHidden[card] > this.isHidden[card] && columnOf[card] >= 0) return true;
    }
    return homeCounts.some((count, suit) => this.homeCounts[suit] > count);
  }
}
