// The position being looked at, and its exact key.
//
// A card is loose (where it started, on something it could not return to), home, on the table, or
// on one of at most eight parents. That is four bits a card, and it ignores column order.

import { DECK_SIZE, fits, HOME, KING, suitOf } from '../../position.js';
import { dependants } from '../safe-moves.js';
import { NOTHING, Stacks, TABLE } from '../stacks.js';

export const KEY_WORDS = 7;
const [LOOSE, AT_HOME, ON_TABLE, FIRST_PARENT] = [0, 1, 2, 3];
const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** @param {import('../../position.js').PlayRules} rules */
function relationsOf(rules) {
  return {
    parents: DECK.map((card) => DECK.filter((top) => fits(rules, card, top))),
    children: DECK.map((top) => DECK.filter((card) => fits(rules, card, top))),
    mayHeadColumn: DECK.map((card) => fits(rules, card, undefined)),
    dependants: DECK.map((card) => dependants(rules, card)),
  };
}

/** @type {Map<string, ReturnType<typeof relationsOf>>} */
const knownRelations = new Map();

export class Board extends Stacks {
  packed = new Int32Array(KEY_WORDS);
  isLoose = new Uint8Array(DECK_SIZE);
  homeCounts = new Int8Array(4);
  /** The top card of each card's column. */
  topOf = new Int8Array(DECK_SIZE);
  /** The first `columnsInUse` are the columns' top cards. */
  tops = new Int8Array(DECK_SIZE);
  columnsInUse = 0;
  #nextKey = new Int32Array(KEY_WORDS);

  /**
   * @param {import('../../position.js').PlayRules} rules
   * @param {import('../../position.js').Position} position
   */
  constructor(rules, position) {
    super(position);
    const name = String([rules.build, rules.direction, rules.empty, rules.takeBack]);
    this.relations = knownRelations.get(name) ?? relationsOf(rules);
    knownRelations.set(name, this.relations);
    this.takeBack = rules.takeBack;
    this.columnCount = position.columns.length;
    this.start = new Stacks(position);
    for (const card of DECK) {
      const under = this.under[card];
      const isOnParent = !this.isHidden[under] && fits(rules, card, under);
      const isOnTable = under === TABLE && this.relations.mayHeadColumn[card];
      if (under === HOME || (under === TABLE ? isOnTable : isOnParent)) {
        this.#record(this.packed, card, under);
      }
    }
  }

  /** @param {Int32Array} key @param {number} card @param {number} onto */
  #record(key, card, onto) {
    let code = onto === HOME ? AT_HOME : ON_TABLE;
    if (onto !== HOME && onto !== TABLE) {
      code = FIRST_PARENT + this.relations.parents[card].indexOf(onto);
    }
    const shift = 4 * (card & 7);
    key[card >> 3] = (key[card >> 3] & ~(15 << shift)) | (code << shift);
  }

  /** Sets everything else from `packed`. */
  unpack() {
    const { packed: key, under, over, isHidden, start, homeCounts } = this;
    over.fill(NOTHING);
    isHidden.fill(0);
    this.topOf.fill(NOTHING);
    homeCounts.fill(0);
    for (let card = 0; card < DECK_SIZE; card++) {
      const code = (key[card >> 3] >> (4 * (card & 7))) & 15;
      let below = code === AT_HOME ? HOME : TABLE;
      if (code === LOOSE) below = start.under[card];
      else if (code >= FIRST_PARENT) below = this.relations.parents[card][code - FIRST_PARENT];
      under[card] = below;
      this.isLoose[card] = code === LOOSE ? 1 : 0;
      if (below === HOME) homeCounts[suitOf(card)]++;
      else if (below !== TABLE) {
        over[below] = card;
        if (code === LOOSE) isHidden[below] = start.isHidden[below];
      }
    }
    this.columnsInUse = 0;
    for (let top = 0; top < DECK_SIZE; top++) {
      if (over[top] !== NOTHING || under[top] === HOME) continue;
      this.tops[this.columnsInUse++] = top;
      for (let card = top; card !== TABLE; card = under[card]) this.topOf[card] = top;
    }
    this.emptyColumns = this.columnCount - this.columnsInUse;
  }

  /** @param {number} card */
  isNextHome(card) {
    return card % KING === this.homeCounts[suitOf(card)];
  }

  /** @param {number} card @param {number} onto @returns {Int32Array} Valid until the next call. */
  keyAfter(card, onto) {
    for (let word = 0; word < KEY_WORDS; word++) this.#nextKey[word] = this.packed[word];
    this.#record(this.#nextKey, card, onto);
    return this.#nextKey;
  }

  /** @param {(card: number, onto: number) => void} visit Called with every legal step. */
  forEachStep(visit) {
    for (let column = 0; column < this.columnsInUse; column++) {
      const top = this.tops[column];
      if (this.isNextHome(top)) visit(top, HOME);
      for (const card of this.relations.children[top]) {
        if (this.topOf[card] !== top && this.#canLift(card)) visit(card, top);
      }
    }
    for (let card = 0; this.emptyColumns > 0 && card < DECK_SIZE; card++) {
      if (this.relations.mayHeadColumn[card] && this.#canLift(card)) visit(card, TABLE);
    }
  }

  /** @param {number} card */
  #canLift(card) {
    if (this.under[card] !== HOME) return !this.isHidden[card];
    return this.takeBack && card % KING === this.homeCounts[suitOf(card)] - 1;
  }
}
