// Sets of cards as bits, for alternate colours built down.
//
// Twins are the two cards of one rank and colour. They fit on the same two cards, their parents,
// and are those cards' children. Each pair of twins has one bit, so a set of cards is two words: A
// for spades and hearts, B for their twins. A pair's parents are two bits higher.
//
// A place is somewhere to land: a pair, or the empty columns (the two bits above the Kings). Its
// room is how many more cards it can take. An action lands a card or sends it home.
//
// The busiest modules copy these names into constants, which V8 folds. It does not fold imports.

import { DECK_SIZE, isRed, rankOf, suitOf } from '../../rules/cards.js';

export const ALL_PAIRS = (1 << 26) - 1;
const ACES = 3;
export const KINGS = 3 << 24;
export const EMPTY_COLUMNS = 3 << 26;
export const ALL_PLACES = ALL_PAIRS | EMPTY_COLUMNS;
const EVEN_BITS = 0x1555555;

/** A card's code is its pair's bit number, plus TWIN in word B. */
export const TWIN = 32;
export const NO_CARD = 63;
/** An action is a card's code, for landing it on a parent, or the code plus GO_HOME. */
export const GO_HOME = 64;
export const ACTION_COUNT = 128;

export const CODE_OF = Array.from({ length: DECK_SIZE }, (_, card) => {
  const level = rankOf(card) - 1;
  return (suitOf(card) < 2 ? 0 : TWIN) + 2 * level + ((level + Number(isRed(card))) % 2);
});

/** @param {number} pairs */
export const parentsOf = (pairs) => pairs << 2;

/** @param {number} places */
export const childrenOf = (places) => places >> 2;

/** The Aces, and the successor of each card in this word. @param {number} home @returns {number} */
export const nextInSuit = (home) =>
  ((((home & EVEN_BITS) << 3) | (((home >> 1) & EVEN_BITS) << 2)) & ALL_PAIRS) | ACES;

/** The pairs with no child left in play. @param {number} homeA @param {number} homeB */
export const withChildrenHome = (homeA, homeB) => parentsOf(homeA & homeB) | ACES;

/** The bit of the pair that a card's code or an action names. @param {number} code */
export const pairOf = (code) => 1 << (code & 31);

/** @param {number} code @returns {number} The card's bit in word A, or 0. */
export const inA = (code) => ((~code >> 5) & 1) << (code & 31);

/** @param {number} code @returns {number} The card's bit in word B, or 0. */
export const inB = (code) => ((code >> 5) & 1) << (code & 31);

/** @param {number} wordA @param {number} wordB @param {number} code */
export const has = (wordA, wordB, code) => ((code & TWIN ? wordB : wordA) & pairOf(code)) !== 0;

/** @param {number} action */
export const cardOf = (action) => action & (GO_HOME - 1);

/** @param {number} card @returns {number} Its parent in word A. */
export const firstParent = (card) => (card & 31) + 2;

/** @param {number} action @returns {number} The place whose room it uses up. */
export function placeOf(action) {
  if (action & GO_HOME) return pairOf(action);
  return pairOf(action) & KINGS ? EMPTY_COLUMNS : parentsOf(pairOf(action));
}

/** @param {number} bits */
export const lowestBit = (bits) => 31 - Math.clz32(bits & -bits);

/** @param {number} bits */
export function countBits(bits) {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A set of actions. */
export class Actions {
  landA = 0;
  landB = 0;
  homeA = 0;
  homeB = 0;

  /** @param {Actions} other */
  copy(other) {
    this.landA = other.landA;
    this.landB = other.landB;
    this.homeA = other.homeA;
    this.homeB = other.homeB;
  }

  /** @param {number} action */
  has(action) {
    return action & GO_HOME
      ? has(this.homeA, this.homeB, action)
      : has(this.landA, this.landB, action);
  }

  get isEmpty() {
    return (this.landA | this.landB | this.homeA | this.homeB) === 0;
  }

  /** @param {number} action */
  add(action) {
    if (!this.has(action)) this.toggle(action);
  }

  /** @param {number} action */
  toggle(action) {
    const bit = 1 << (action & 31);
    if (action < TWIN) this.landA ^= bit;
    else if (action < GO_HOME) this.landB ^= bit;
    else if (action < GO_HOME + TWIN) this.homeA ^= bit;
    else this.homeB ^= bit;
  }

  /** Adds every action that uses up room on them. @param {number} places */
  addUsersOf(places) {
    this.landA |= childrenOf(places);
    this.landB |= childrenOf(places);
    this.homeA |= places & ALL_PAIRS;
    this.homeB |= places & ALL_PAIRS;
  }

  /** @param {Actions} other */
  intersects(other) {
    const landings = (this.landA & other.landA) | (this.landB & other.landB);
    return (landings | (this.homeA & other.homeA) | (this.homeB & other.homeB)) !== 0;
  }
}
