// What the search has learnt: patterns that only lost states match.
//
// Take a lost state, and play on it every action that uses no counted place. That costs nothing
// in the game of its reason, so the result is lost too. So is any state that has got no further
// and has used the same room on the counted places, as the first could copy its every move.

import { Reason } from './loss.js';
import {
  ACTION_COUNT,
  ALL_PAIRS,
  childrenOf,
  countBits,
  GO_HOME,
  highestBit,
  parentsOf,
  TWIN,
  unneeded,
} from './pairs.js';

/** @typedef {import('./state.js').State} State */

// A lesson is a row of words. Each KNOWN word picks the bits that must equal the word after it.
const [KNOWN_LOOSE_A, LOOSE_A, KNOWN_LOOSE_B, LOOSE_B] = [0, 1, 2, 3];
const [KNOWN_HOME_A, HOME_A, KNOWN_HOME_B, HOME_B] = [4, 5, 6, 7];
const [KNOWN_CROSSED, CROSSED, COUNTED, LINKED, NEXT] = [8, 9, 10, 11, 12];
const ROW = 13;
const FIRST_ROWS = 64;
const NO_ACTION = -1;
export const NO_LESSON = -1;

export class Lessons {
  #words = new Int32Array(FIRST_ROWS * ROW);
  #end = 0;
  /** Each lesson waits in the list of one action that it needs and that has not been played. */
  #waitingFor = new Array(ACTION_COUNT).fill(NO_LESSON);

  /** @param {import('./outlook.js').Outlook} outlook @param {number} maxBytes */
  constructor(outlook, maxBytes) {
    this.outlook = outlook;
    this.maxBytes = maxBytes;
  }

  get bytes() {
    return this.#words.byteLength;
  }

  /** @param {State} state @param {Reason} reason @returns {number} The new lesson. */
  learn(state, { counted, linked }) {
    const { outlook } = this;
    outlook.begin(state, []);
    outlook.barred.addUsersOf(counted);
    outlook.getsStuck(counted);
    const { landA, landB, homeA, homeB } = outlook.reached;
    const looseA = state.looseA & ~(landA | homeA);
    const looseB = state.looseB & ~(landB | homeB);
    const settledA = state.settledA & ~homeA & childrenOf(counted);
    const settledB = state.settledB & ~homeB & childrenOf(counted);
    const missed = counted & ~unneeded(homeA, homeB);

    const lesson = this.#newRow();
    const words = this.#words;
    words[lesson + KNOWN_LOOSE_A] = looseA | settledA;
    words[lesson + LOOSE_A] = looseA;
    words[lesson + KNOWN_LOOSE_B] = looseB | settledB;
    words[lesson + LOOSE_B] = looseB;
    words[lesson + KNOWN_HOME_A] = (~homeA | missed) & ALL_PAIRS;
    words[lesson + HOME_A] = homeA & missed;
    words[lesson + KNOWN_HOME_B] = (~homeB | missed) & ALL_PAIRS;
    words[lesson + HOME_B] = homeB & missed;
    words[lesson + KNOWN_CROSSED] = parentsOf(settledA & settledB) & linked;
    words[lesson + CROSSED] = state.crossed & words[lesson + KNOWN_CROSSED];
    words[lesson + COUNTED] = counted;
    words[lesson + LINKED] = linked;
    return lesson;
  }

  /** @param {number} lesson @param {State} state */
  matches(lesson, state) {
    const words = this.#words;
    return (
      (state.looseA & words[lesson + KNOWN_LOOSE_A]) === words[lesson + LOOSE_A] &&
      (state.looseB & words[lesson + KNOWN_LOOSE_B]) === words[lesson + LOOSE_B] &&
      (state.homeA & words[lesson + KNOWN_HOME_A]) === words[lesson + HOME_A] &&
      (state.homeB & words[lesson + KNOWN_HOME_B]) === words[lesson + HOME_B] &&
      (state.crossed & words[lesson + KNOWN_CROSSED]) === words[lesson + CROSSED]
    );
  }

  /** @param {number} lesson */
  reasonOf(lesson) {
    const reason = new Reason();
    reason.counted = this.#words[lesson + COUNTED];
    reason.linked = this.#words[lesson + LINKED];
    return reason;
  }

  /** @param {number} lesson @param {number} action */
  waitFor(lesson, action) {
    this.#words[lesson + NEXT] = this.#waitingFor[action];
    this.#waitingFor[action] = lesson;
  }

  /** @param {State} state @param {number} action Just played. @returns {number} A lesson, if any. */
  find(state, action) {
    let found = NO_LESSON;
    let lesson = this.#waitingFor[action];
    this.#waitingFor[action] = NO_LESSON;
    while (lesson !== NO_LESSON) {
      const next = this.#words[lesson + NEXT];
      const needed = this.#unplayedAction(lesson, state);
      if (needed === NO_ACTION && this.matches(lesson, state)) {
        if (this.#breadth(lesson) > this.#breadth(found)) found = lesson;
      }
      this.waitFor(lesson, needed === NO_ACTION ? action : needed);
      lesson = next;
    }
    return found;
  }

  /** @param {number} lesson The fewer places a lesson counts, the more states it covers. */
  #breadth(lesson) {
    return lesson === NO_LESSON ? 0 : countBits(~this.#words[lesson + COUNTED]);
  }

  /**
   * High cards move last, so the lesson will wait longest for one of them.
   * @param {number} lesson @param {State} state
   */
  #unplayedAction(lesson, state) {
    const words = this.#words;
    const homeA = words[lesson + HOME_A] & ~state.homeA;
    if (homeA) return highestBit(homeA) + GO_HOME;
    const homeB = words[lesson + HOME_B] & ~state.homeB;
    if (homeB) return highestBit(homeB) + GO_HOME + TWIN;
    const landA = words[lesson + KNOWN_LOOSE_A] & ~words[lesson + LOOSE_A] & state.looseA;
    if (landA) return highestBit(landA);
    const landB = words[lesson + KNOWN_LOOSE_B] & ~words[lesson + LOOSE_B] & state.looseB;
    return landB ? highestBit(landB) + TWIN : NO_ACTION;
  }

  forget() {
    this.#end = 0;
    this.#waitingFor.fill(NO_LESSON);
  }

  /** Lessons only save time, so at the memory cap they are all forgotten. */
  #newRow() {
    if (this.#end === this.#words.length && 2 * this.bytes <= this.maxBytes) {
      const words = new Int32Array(2 * this.#end);
      words.set(this.#words);
      this.#words = words;
    } else if (this.#end === this.#words.length) this.forget();
    this.#end += ROW;
    return this.#end - ROW;
  }
}
