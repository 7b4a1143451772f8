// A position as "what lies on what", which makes moving a block one change whatever its length.

import { suitOf } from './cards.js';
import { bottomOf, HOME, isColumnBottom, NOTHING, TABLE } from './places.js';

/** @typedef {import('./types.js').Board} Board */

/** Every place is above the negative of this. */
export const PLACES = 24;

export class Position {
  /** @type {number[]} The cards of stacked side piles, each from its bottom, but a stock from its top. */
  order = [];
  /** How many columns, from the left, differ from the rest. A move to an empty one names it. */
  namedColumns = 0;

  /** @param {import('./rules.js').Rules} rules @param {Board} board */
  constructor(rules, board) {
    const size = rules.cards.length;
    this.rules = rules;
    this.pass = board.pass ?? 1;
    /** The place that each card lies on. */
    this.under = new Int8Array(size).fill(HOME);
    this.over = new Int8Array(size).fill(NOTHING);
    this.isHidden = new Uint8Array(size);
    /** The index of each card's column. For any other card, its place. */
    this.columnOf = new Int8Array(size).fill(HOME);
    /** How many cards of each suit are home. */
    this.homeCounts = new Int8Array(4).fill(size / 4);
    /** How many cards each side pile has, by the negative of its place. */
    this.pileSizes = new Int8Array(PLACES);
    /** Each column's top card, or TABLE if it is empty. */
    this.tops = new Int8Array(board.columns.length).fill(TABLE);
    board.columns.forEach((cards, column) => {
      for (let i = 0; i < cards.length; i++)
        this.dealOn(cards[i], column, i < board.faceDown[column]);
    });
    for (const { name, place, isStack, isStock, hidesCovered } of rules.sidePiles) {
      const cards = board.piles?.[name] ?? [];
      for (const card of cards)
        this.put(card, place, isStock || (hidesCovered && card !== cards.at(-1)));
      if (isStack) this.order.push(...(isStock ? [...cards].reverse() : cards));
    }
    this.nameColumns();
  }

  get isWon() {
    return this.rules.goal.isWon(this);
  }

  /** @returns {Board} */
  get board() {
    const columns = Array.from(this.tops, (top) => {
      const cards = [];
      for (let card = top; card !== TABLE; card = this.under[card]) cards.unshift(card);
      return cards;
    });
    const faceDown = columns.map((cards) => cards.filter((card) => this.isHidden[card]).length);
    const piles = this.rules.sidePiles.map(({ name, place, isStack, isStock }) => {
      const cards = (isStack ? this.order : this.rules.cards).filter(
        (it) => this.under[it] === place,
      );
      return [name, isStock ? cards.reverse() : cards];
    });
    return { columns, faceDown, piles: Object.fromEntries(piles), pass: this.pass };
  }

  /** A text that two positions share exactly when they differ at most in the order of like columns. */
  get key() {
    const codes = this.rules.cards.map(
      (card) => this.placeOf(card) + PLACES + 128 * this.isHidden[card],
    );
    return String.fromCharCode(...codes, this.pass);
  }

  /** @param {Position} other Of the same game. */
  set(other) {
    this.under.set(other.under);
    this.over.set(other.over);
    this.isHidden.set(other.isHidden);
    this.columnOf.set(other.columnOf);
    this.homeCounts.set(other.homeCounts);
    this.pileSizes.set(other.pileSizes);
    this.tops.set(other.tops);
    this.order = other.order;
    this.pass = other.pass;
    this.namedColumns = other.namedColumns;
    return this;
  }

  /** @returns {Position} */
  copy() {
    const columns = Array.from(this.tops, () => []);
    return new Position(this.rules, { columns, faceDown: [] }).set(this);
  }

  /** @param {number} card What a move that put it where it lies would have as its `onto`. */
  placeOf(card) {
    const isNamed = this.under[card] === TABLE && this.columnOf[card] < this.namedColumns;
    return isNamed ? bottomOf(this.columnOf[card]) : this.under[card];
  }

  /** @param {number} onto @returns {number} The `columnOf` of a card that is put there. */
  columnFor(onto) {
    if (onto >= 0) return this.columnOf[onto];
    if (onto === TABLE) return this.tops.indexOf(TABLE, this.namedColumns);
    return isColumnBottom(onto) ? bottomOf(onto) : onto;
  }

  /** @param {number} place A side pile's. */
  sizeOf(place) {
    return this.pileSizes[-place];
  }

  /** @param {number} place A stacked side pile's. */
  stackIn(place) {
    return this.order.filter((card) => this.under[card] === place);
  }

  /**
   * Moves a card, with all that lies on it, and turns up any card that it uncovers in a column.
   * It checks no rule.
   * @param {number} card @param {number} onto
   */
  put(card, onto, isHidden = false) {
    const { under, over, tops, columnOf } = this;
    const [left, from, to] = [under[card], columnOf[card], this.columnFor(onto)];
    if (from >= 0) tops[from] = left;
    else if (from === HOME) this.homeCounts[suitOf(card)]--;
    else this.pileSizes[-from]--;
    if (left >= 0) {
      over[left] = NOTHING;
      this.isHidden[left] = 0;
    }
    under[card] = to >= 0 && onto < 0 ? TABLE : onto;
    this.isHidden[card] = Number(isHidden);
    if (onto >= 0) over[onto] = card;
    else if (to === HOME) this.homeCounts[suitOf(card)]++;
    else if (to < 0) this.pileSizes[-to]++;
    for (let moved = card; moved !== NOTHING; moved = over[moved]) {
      columnOf[moved] = to;
      if (to >= 0) tops[to] = moved;
    }
  }

  /** @param {number} card @param {number} column It goes on top, whether it fits or not. */
  dealOn(card, column, isHidden = false) {
    this.put(card, this.tops[column] === TABLE ? bottomOf(column) : this.tops[column], isHidden);
  }

  /** Call when a side pile has changed. */
  nameColumns() {
    const { namingParts } = this.rules;
    this.namedColumns = 0;
    for (let i = 0; i < namingParts.length; i++) {
      this.namedColumns = Math.max(this.namedColumns, namingParts[i].namedColumns(this));
    }
  }
}
