// Sets of cards as bits, for games in which each card has a twin.
//
// Twins are two cards that fit on the same two cards, their parents, and are those cards' children.
// In Yukon they have one rank and colour. With two decks built in suit they are a card's two copies.
// Each pair of twins has one bit, so a set of cards is two words: A for spades and hearts, or for the
// first deck, and B for their twins. A pair's parents are one rank's worth of bits higher.
//
// A place is somewhere to land: a pair, or the empty columns (the bits above the Kings). Its room is
// how many more cards it can take. An action lands a card or sends it home.
//
// The busiest modules copy this file's constants into their own, which V8 folds. It does not fold imports.

import { DECK_SIZE, isRed, KING, rankOf, suitOf } from '../../rules/cards.js';

/**
 * A set of pairs or places. One deck's fit in a number, which is several times quicker than the BigInt
 * that two decks need. The search uses only operators that mean the same for both, and takes every
 * constant word from `Pairs`.
 * @typedef {number} Word
 */

/** A card's code is its pair's bit number, plus TWIN in word B. */
export const TWIN = 64;
export const NO_CARD = 127;
/** An action is a card's code, for landing it on a parent, or the code plus GO_HOME. */
export const GO_HOME = 128;
export const ACTION_COUNT = 256;

const EVEN_BITS = 0x1555555;

/** @param {number} action */
export const cardOf = (action) => action & (GO_HOME - 1);

/** The number of the bit that a card's code or an action names. @param {number} code */
export const bitOf = (code) => code & (TWIN - 1);

/** The same as `bits & ~others`, as V8 is slow to negate a BigInt. @param {Word} bits @param {Word} others */
export const without = (bits, others) => bits ^ (bits & others);

/** @param {Word} bits */
export const withoutLowest = (bits) => bits ^ (bits & -bits);

/** @param {Word} bits */
export function countBits(bits) {
  let count = 0;
  for (let rest = bits; rest; rest = withoutLowest(rest)) count++;
  return count;
}

/** How one game's cards map to bits. */
export class Pairs {
  /** @param {import('../../rules/rules.js').Rules} rules */
  constructor({ cards }) {
    const isWide = cards.length > DECK_SIZE;
    const word = /** @type {(value: number) => Word} */ (isWide ? BigInt : Number);
    const perRank = cards.length / (2 * KING);
    this.isWide = isWide;
    this.perRank = perRank;
    this.rankShift = word(perRank);
    this.rankFactor = word(2 ** perRank);
    this.halfShift = word(32);
    this.Words = /** @type {typeof Int32Array} */ (isWide ? BigInt64Array : Int32Array);
    this.none = word(0);
    this.aces = ~(~this.none << this.rankShift);
    this.kings = this.aces << word((KING - 1) * perRank);
    this.emptyColumns = this.parentsOf(this.kings);
    this.allPairs = ~(~this.none << word(KING * perRank));
    this.allPlaces = this.allPairs | this.emptyColumns;
    /** The pairs whose twins go home on the same cards, as two copies do. */
    this.sharingHome = isWide ? this.allPairs : this.none;
    this.codeOf = cards.map((card) => {
      const level = rankOf(card) - 1;
      if (isWide) return (card < DECK_SIZE ? 0 : TWIN) + 4 * level + suitOf(card);
      return (suitOf(card) < 2 ? 0 : TWIN) + 2 * level + ((level + Number(isRed(card))) % 2);
    });
    const actions = [...Array(ACTION_COUNT).keys()];
    /** By card code or action: its pair, and its card's bit in each word. */
    this.pairOf = actions.map((it) =>
      bitOf(it) < (KING + 1) * perRank ? word(1) << word(bitOf(it)) : this.none,
    );
    this.inA = actions.map((it) => (it & TWIN ? this.none : this.pairOf[it]));
    this.inB = actions.map((it) => (it & TWIN ? this.pairOf[it] : this.none));
    /** By action: the place whose room it uses up. */
    this.placeOf = this.pairOf.map((pair, action) => {
      if (action & GO_HOME) return pair;
      return pair & this.kings ? this.emptyColumns : this.parentsOf(pair) & this.allPairs;
    });
    this.placeBitOf = this.placeOf.map((place) => this.lowestBit(place));
  }

  /** @param {Word} pairs */
  parentsOf(pairs) {
    return pairs * this.rankFactor;
  }

  /** @param {Word} places */
  childrenOf(places) {
    return places >> this.rankShift;
  }

  /** @param {number} card @returns {number} Its parent in word A. */
  firstParent(card) {
    return bitOf(card) + this.perRank;
  }

  /** @param {number} code */
  isKing(code) {
    return bitOf(code) >= (KING - 1) * this.perRank;
  }

  /**
   * The cards of one word that are Aces, or follow a card of their suit that is home.
   * @param {Word} home In that word. @param {Word} twinsHome In the other.
   */
  nextInSuit(home, twinsHome) {
    const next = this.isWide
      ? this.parentsOf(home | twinsHome)
      : ((home & EVEN_BITS) << 3) | (((home >> 1) & EVEN_BITS) << 2);
    return (next & this.allPairs) | this.aces;
  }

  /** The pairs with no child left in play. @param {Word} homeA @param {Word} homeB */
  withChildrenHome(homeA, homeB) {
    return this.parentsOf(homeA & homeB) | this.aces;
  }

  /** @param {Word} wordA @param {Word} wordB @param {number} code */
  has(wordA, wordB, code) {
    return !!((code & TWIN ? wordB : wordA) & this.pairOf[code]);
  }

  /** @param {Word} bits @returns {number} */
  highestBit(bits) {
    if (!this.isWide) return 31 - Math.clz32(bits);
    const high = Number(bits >> this.halfShift);
    return high ? 63 - Math.clz32(high) : 31 - Math.clz32(Number(bits));
  }

  /** @param {Word} bits */
  lowestBit(bits) {
    return this.highestBit(bits & -bits);
  }
}
