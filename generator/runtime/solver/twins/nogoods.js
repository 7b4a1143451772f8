// The nogoods that the search has learnt: patterns that only lost states match.
//
// A nogood matches the states that one lost state dominates: they have got no further, and have no
// more room on the counted places (Lemmas 4 and 11 of docs/solver-proof.md). pairs.js defines
// places and room, state.js loose and settled cards, and reasons.js counted places and bars.

import { NO_ACTION } from './ordering.js';
import { ACTION_COUNT, countBits, GO_HOME, TWIN, without } from './pairs.js';
import { Reason } from './reasons.js';

/** @typedef {import('./state.js').State} State */

// A nogood is a row of words, identified by the index of its first word. Each MASK word selects the
// bits of a state that must equal the word after it.
const [MASK_LOOSE_A, LOOSE_A, MASK_LOOSE_B, LOOSE_B] = [0, 1, 2, 3];
const [MASK_HOME_A, HOME_A, MASK_HOME_B, HOME_B] = [4, 5, 6, 7];
const [MASK_CROSSED, CROSSED, COUNTED, LOOP_CHECKED] = [8, 9, 10, 11];
const ROW = 12;
const FIRST_ROWS = 64;
export const NO_NOGOOD = -1;

export class Nogoods {
  #words;
  /** For each row, the next in its watch list. */
  #next = new Int32Array(FIRST_ROWS);
  #end = 0;
  /** Watch lists, by action. A nogood is checked only after one action that it needs to match. */
  #watching = new Array(ACTION_COUNT).fill(NO_NOGOOD);

  /** @param {import('./pairs.js').Pairs} pairs @param {number} maxBytes */
  constructor(pairs, maxBytes) {
    this.pairs = pairs;
    this.#words = new pairs.Words(FIRST_ROWS * ROW);
    this.maxBytes = maxBytes;
  }

  get bytes() {
    return this.#words.byteLength + this.#next.byteLength;
  }

  /** @param {State} lost @param {Reason} reason @returns {number} The new nogood. */
  learn(lost, { counted, loopChecked }) {
    const { looseA, looseB, homeA, homeB, pairs } = lost;
    const settledA = pairs.childrenOf(counted) & ~(looseA | homeA);
    const settledB = pairs.childrenOf(counted) & ~(looseB | homeB);
    const stillWanted = counted & ~pairs.withChildrenHome(homeA, homeB);

    const row = this.#newRow();
    const words = this.#words;
    words[row + MASK_LOOSE_A] = looseA | settledA;
    words[row + LOOSE_A] = looseA;
    words[row + MASK_LOOSE_B] = looseB | settledB;
    words[row + LOOSE_B] = looseB;
    words[row + MASK_HOME_A] = (~homeA | stillWanted) & pairs.allPairs;
    words[row + HOME_A] = homeA & stillWanted;
    words[row + MASK_HOME_B] = (~homeB | stillWanted) & pairs.allPairs;
    words[row + HOME_B] = homeB & stillWanted;
    words[row + MASK_CROSSED] = pairs.parentsOf(settledA & settledB) & loopChecked;
    words[row + CROSSED] = lost.crossed & words[row + MASK_CROSSED];
    words[row + COUNTED] = counted;
    words[row + LOOP_CHECKED] = loopChecked;
    return row;
  }

  /** @param {number} row @param {State} state */
  matches(row, state) {
    const words = this.#words;
    return (
      (state.looseA & words[row + MASK_LOOSE_A]) === words[row + LOOSE_A] &&
      (state.looseB & words[row + MASK_LOOSE_B]) === words[row + LOOSE_B] &&
      (state.homeA & words[row + MASK_HOME_A]) === words[row + HOME_A] &&
      (state.homeB & words[row + MASK_HOME_B]) === words[row + HOME_B] &&
      (state.crossed & words[row + MASK_CROSSED]) === words[row + CROSSED]
    );
  }

  /** @param {number} row */
  reasonOf(row) {
    return new Reason(this.pairs, this.#words[row + COUNTED], this.#words[row + LOOP_CHECKED]);
  }

  /** The sets of the state that it was learnt from. @param {number} row */
  setsOf(row) {
    const word = (/** @type {number} */ offset) => this.#words[row + offset];
    return {
      looseA: word(LOOSE_A),
      looseB: word(LOOSE_B),
      homeA: (~word(MASK_HOME_A) & this.pairs.allPairs) | word(HOME_A),
      homeB: (~word(MASK_HOME_B) & this.pairs.allPairs) | word(HOME_B),
      crossed: word(CROSSED),
    };
  }

  /** @param {number} row @param {number} action */
  watch(row, action) {
    this.#next[row / ROW] = this.#watching[action];
    this.#watching[action] = row;
  }

  /**
   * @param {State} state @param {number} action Just played.
   * @param {Reason} game The rules in force. Nogoods that need more are ignored (Lemma 5).
   * @returns {number} The most general nogood that matches, or NO_NOGOOD.
   */
  find(state, action, game) {
    const words = this.#words;
    let found = NO_NOGOOD;
    let row = this.#watching[action];
    this.#watching[action] = NO_NOGOOD;
    // In a long search, most nogoods need a card loose that has moved. Those keep their watch.
    const movedA = game.ignoresRoom ? ~state.looseA : this.pairs.none;
    const movedB = game.ignoresRoom ? ~state.looseB : this.pairs.none;
    while (row !== NO_NOGOOD) {
      const next = this.#next[row / ROW];
      const isPast = (words[row + LOOSE_A] & movedA) | (words[row + LOOSE_B] & movedB);
      const needed = isPast ? NO_ACTION : unplayedAction(words, row, state);
      if (!isPast && needed === NO_ACTION && this.matches(row, state)) {
        const harder =
          (words[row + COUNTED] & ~game.counted) | (words[row + LOOP_CHECKED] & ~game.loopChecked);
        if (!harder && this.#generality(row) > this.#generality(found)) found = row;
      }
      this.watch(row, needed === NO_ACTION ? action : needed);
      row = next;
    }
    return found;
  }

  /** A nogood ranks higher the fewer places it counts. @param {number} row @returns {number} */
  #generality(row) {
    return row === NO_NOGOOD ? -Infinity : -countBits(this.#words[row + COUNTED]);
  }

  forget() {
    this.#end = 0;
    this.#watching.fill(NO_NOGOOD);
  }

  /** Nogoods only save time, so at the memory cap they are all forgotten. */
  #newRow() {
    if (this.#end === this.#words.length && 2 * this.bytes <= this.maxBytes) {
      this.#words = doubled(this.#words, this.pairs.Words);
      this.#next = doubled(this.#next, Int32Array);
    } else if (this.#end === this.#words.length) this.forget();
    this.#end += ROW;
    return this.#end - ROW;
  }
}

/** @param {Int32Array} array @param {typeof Int32Array} Kind */
function doubled(array, Kind) {
  const larger = new Kind(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * An action that must precede a match, or NO_ACTION. It picks high cards, as they move last.
 * @param {Int32Array} words @param {number} row @param {State} state
 */
function unplayedAction(words, row, state) {
  const { pairs } = state;
  const homeA = without(words[row + HOME_A], state.homeA);
  if (homeA) return GO_HOME + pairs.highestBit(homeA);
  const homeB = without(words[row + HOME_B], state.homeB);
  if (homeB) return GO_HOME + TWIN + pairs.highestBit(homeB);
  const landA = without(words[row + MASK_LOOSE_A] & state.looseA, words[row + LOOSE_A]);
  if (landA) return pairs.highestBit(landA);
  const landB = without(words[row + MASK_LOOSE_B] & state.looseB, words[row + LOOSE_B]);
  return landB ? TWIN + pairs.highestBit(landB) : NO_ACTION;
}
