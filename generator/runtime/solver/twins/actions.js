// A set of actions. pairs.js defines them.

import * as codes from './pairs.js';

const { GO_HOME, TWIN } = codes;

export class Actions {
  /** @param {codes.Pairs} pairs */
  constructor(pairs) {
    this.pairs = pairs;
    this.landA = pairs.none;
    this.landB = pairs.none;
    this.homeA = pairs.none;
    this.homeB = pairs.none;
  }

  /** @param {Actions} other */
  copy(other) {
    this.landA = other.landA;
    this.landB = other.landB;
    this.homeA = other.homeA;
    this.homeB = other.homeB;
  }

  clear() {
    this.landA = this.landB = this.homeA = this.homeB = this.pairs.none;
  }

  /** @param {number} action */
  has(action) {
    return action & GO_HOME
      ? this.pairs.has(this.homeA, this.homeB, action)
      : this.pairs.has(this.landA, this.landB, action);
  }

  get isEmpty() {
    return !(this.landA | this.landB | this.homeA | this.homeB);
  }

  /** @param {number} action */
  add(action) {
    if (!this.has(action)) this.toggle(action);
  }

  /** @param {number} action */
  toggle(action) {
    const bit = this.pairs.pairOf[action];
    if (action < TWIN) this.landA ^= bit;
    else if (action < GO_HOME) this.landB ^= bit;
    else if (action < GO_HOME + TWIN) this.homeA ^= bit;
    else this.homeB ^= bit;
  }

  /** Adds every action that uses up room on them. @param {codes.Word} places */
  addUsersOf(places) {
    const { pairs } = this;
    this.landA |= pairs.childrenOf(places);
    this.landB |= pairs.childrenOf(places);
    this.homeA |= places & pairs.allPairs;
    this.homeB |= places & pairs.allPairs;
  }

  /** @param {Actions} other */
  intersects(other) {
    const landings = (this.landA & other.landA) | (this.landB & other.landB);
    return !!(landings | (this.homeA & other.homeA) | (this.homeB & other.homeB));
  }
}
