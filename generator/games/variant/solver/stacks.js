// A position as "what lies on what", which makes a block move one step whatever its length.

import { DECK_SIZE, HOME, rankOf } from '../position.js';

/** What a card lies on, when that is neither a card nor HOME. */
export const TABLE = DECK_SIZE;
export const NOTHING = -2;

/** @typedef {{card: number, onto: number}} Step A move, named without column numbers. */

const HIDDEN = 64;
/** @type {number[]} */
const codes = [];

export class Stacks {
  under = new Int8Array(DECK_SIZE).fill(HOME);
  over = new Int8Array(DECK_SIZE).fill(NOTHING);
  isHidden = new Uint8Array(DECK_SIZE);
  emptyColumns = 0;

  /** @param {import('../position.js').Position} position */
  constructor({ columns, faceDown }) {
    columns.forEach((column, index) => {
      if (column.length === 0) this.emptyColumns++;
      column.forEach((card, height) => {
        this.under[card] = column[height - 1] ?? TABLE;
        this.over[card] = column[height + 1] ?? NOTHING;
        this.isHidden[card] = Number(height < faceDown[index]);
      });
    });
  }

  /** A text that two positions share exactly when they differ at most in column order. */
  get key() {
    const { under, isHidden } = this;
    for (let card = 0; card < DECK_SIZE; card++) {
      codes[card] = under[card] + 1 + (isHidden[card] ? HIDDEN : 0);
    }
    codes[DECK_SIZE] = this.emptyColumns;
    return String.fromCharCode(...codes);
  }

  /** @param {Stacks} other */
  copy(other) {
    this.under.set(other.under);
    this.over.set(other.over);
    this.isHidden.set(other.isHidden);
    this.emptyColumns = other.emptyColumns;
  }

  /** @param {Step} step Whether it can be played now, given that the rules let the card lie there. */
  allows({ card, onto }) {
    const { under, over } = this;
    if (onto === HOME) {
      return over[card] === NOTHING && (rankOf(card) === 1 || under[card - 1] === HOME);
    }
    const isUnderNext = under[card] === HOME && rankOf(card + 1) > 1 && under[card + 1] === HOME;
    if (this.isHidden[card] || isUnderNext) return false;
    if (onto === TABLE) return this.emptyColumns > 0;
    let top = card;
    while (over[top] !== NOTHING) top = over[top];
    return top !== onto && over[onto] === NOTHING && under[onto] !== HOME;
  }

  /** @param {Step} step */
  play({ card, onto }) {
    const left = this.under[card];
    if (left === TABLE) this.emptyColumns++;
    else if (left !== HOME) {
      this.over[left] = NOTHING;
      this.isHidden[left] = 0;
    }
    if (onto === TABLE) this.emptyColumns--;
    else if (onto !== HOME) this.over[onto] = card;
    this.under[card] = onto;
  }
}

/** @param {import('../position.js').Position} position */
export const keyOf = (position) => new Stacks(position).key;

/** @param {string} key @returns {import('../position.js').Position} */
export function positionOfKey(key) {
  const under = Array.from({ length: DECK_SIZE }, (_, card) => (key.charCodeAt(card) % HIDDEN) - 1);
  /** @type {number[][]} */
  const columns = Array.from({ length: key.charCodeAt(DECK_SIZE) }, () => []);
  under.forEach((below, bottom) => {
    if (below !== TABLE) return;
    const column = [];
    for (let card = bottom; card >= 0; card = under.indexOf(card)) column.push(card);
    columns.push(column);
  });
  const isHidden = (/** @type {number} */ card) => key.charCodeAt(card) >= HIDDEN;
  return { columns, faceDown: columns.map((column) => column.filter(isHidden).length) };
}
