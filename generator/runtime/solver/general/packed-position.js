// A position that can be stored as a short exact key, and restored from one.
//
// A card is loose (where it started, on something it could not return to), home, on the table, or
// on one of at most eight parents. That is four bits a card, and it ignores column order
// (Lemma 17 of docs/solver-proof.md).

import { DECK, DECK_SIZE, suitOf } from '../../rules/cards.js';
import { HOME, NOTHING, Position, TABLE } from '../../rules/position.js';

export const KEY_WORDS = 7;
const [LOOSE, AT_HOME, ON_TABLE, FIRST_PARENT] = [0, 1, 2, 3];

export class PackedPosition extends Position {
  packed = new Int32Array(KEY_WORDS);
  isLoose = new Uint8Array(DECK_SIZE);
  /** The columns that hold cards come first in `tops`. */
  columnsInUse = 0;
  #nextKey = new Int32Array(KEY_WORDS);

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/position.js').Board} board
   */
  constructor(rules, board) {
    super(rules, board);
    this.start = this.copy();
    for (const card of DECK) {
      const under = this.under[card];
      const couldReturn =
        under === TABLE
          ? rules.mayHeadColumn[card]
          : under === HOME || (!this.isHidden[under] && rules.fits(card, under));
      if (couldReturn) this.#record(this.packed, card, under);
    }
  }

  /** @param {Int32Array} key @param {number} card @param {number} onto */
  #record(key, card, onto) {
    let code = onto === HOME ? AT_HOME : ON_TABLE;
    if (onto >= 0) code = FIRST_PARENT + this.rules.parents[card].indexOf(onto);
    const shift = 4 * (card & 7);
    key[card >> 3] = (key[card >> 3] & ~(15 << shift)) | (code << shift);
  }

  /** Sets everything else from `packed`. */
  unpack() {
    const { packed: key, under, over, isHidden, start, homeCounts, columnOf, tops } = this;
    over.fill(NOTHING);
    isHidden.fill(0);
    columnOf.fill(HOME);
    homeCounts.fill(0);
    for (let card = 0; card < DECK_SIZE; card++) {
      const code = (key[card >> 3] >> (4 * (card & 7))) & 15;
      let below = code === AT_HOME ? HOME : TABLE;
      if (code === LOOSE) below = start.under[card];
      else if (code >= FIRST_PARENT) below = this.rules.parents[card][code - FIRST_PARENT];
      under[card] = below;
      this.isLoose[card] = code === LOOSE ? 1 : 0;
      if (below === HOME) homeCounts[suitOf(card)]++;
      else if (below !== TABLE) {
        over[below] = card;
        if (code === LOOSE) isHidden[below] = start.isHidden[below];
      }
    }
    let column = 0;
    for (let top = 0; top < DECK_SIZE; top++) {
      if (over[top] !== NOTHING || under[top] === HOME) continue;
      for (let card = top; card !== TABLE; card = under[card]) columnOf[card] = column;
      tops[column++] = top;
    }
    tops.fill(TABLE, column);
    this.columnsInUse = column;
  }

  /** @param {number} card @param {number} onto @returns {Int32Array} Valid until the next call. */
  keyAfter(card, onto) {
    for (let word = 0; word < KEY_WORDS; word++) this.#nextKey[word] = this.packed[word];
    this.#record(this.#nextKey, card, onto);
    return this.#nextKey;
  }
}
