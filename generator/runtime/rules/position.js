// A position as "what lies on what", which makes moving a block one change whatever its length.

import { suitOf } from './cards.js';
import { bottomOf, HOME, isColumnBottom, NOTHING, TABLE } from './places.js';

/** @typedef {import('./types.js').Board} Board */

/** Every place is greater than −PLACES, so adding this gives an array index. */
export const PLACES = 24;

export class Position {
  /** @type {number[]} The stacked side piles' cards, bottom first. A stock's are top first. */
  order = [];
  /** How many columns, from the left, are not interchangeable. A move names these by `bottomOf`. */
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
    /** The index of each card's column, or its place if it is in no column. */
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
      const candidates = isStack ? this.order : this.rules.cards;
      const cards = candidates.filter((it) => this.under[it] === place);
      return [name, isStock ? cards.reverse() : cards];
    });
    return { columns, faceDown, piles: Object.fromEntries(piles), pass: this.pass };
  }

  /** Two positions have the same key exactly when only interchangeable columns differ in order. */
  get key() {
    const codes = this.rules.cards.map(
      (card) => this.placeOf(card) + PLACES + 128 * this.isHidden[card],
    );
    return String.fromCharCode(...codes, this.rules.dealsEndlessly ? 1 : this.pass);
  }

  /** Overwrites this position with another of the same game. @param {Position} other */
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

  /** The `onto` of a move that would put the card where it lies now. @param {number} card */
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

  /** How many cards a side pile holds. @param {number} place */
  sizeOf(place) {
    return this.pileSizes[-place];
  }

  /** The cards of a stacked side pile, as they come in `order`. @param {number} place */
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
    const [below, from, to] = [under[card], columnOf[card], this.columnFor(onto)];
    if (from >= 0) tops[from] = below;
    else if (from === HOME) this.homeCounts[suitOf(card)]--;
    else this.pileSizes[-from]--;
    if (below >= 0) {
      over[below] = NOTHING;
      this.isHidden[below] = 0;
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

  /** Puts a card on a column, whether it fits or not. @param {number} card @param {number} column */
  dealOn(card, column, isHidden = false) {
    this.put(card, this.tops[column] === TABLE ? bottomOf(column) : this.tops[column], isHidden);
  }

  /** Updates `namedColumns`. Call it when a side pile has changed. */
  nameColumns() {
    const { namingParts } = this.rules;
    this.namedColumns = 0;
    for (let i = 0; i < namingParts.length; i++) {
      this.namedColumns = Math.max(this.namedColumns, namingParts[i].namedColumns(this));
    }
  }
}
