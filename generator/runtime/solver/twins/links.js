// The rule that a block cannot land on its own column.
//
// Following "lies on" from any card must end on the table. A lone settled card may lie on either
// free parent, and any such choice without a loop can be reached by swaps, made from the table
// upwards. So an action is legal exactly when the cards it ties down still have a way down.

import {
  ALL_PLACES,
  cardOf,
  firstParent,
  GO_HOME,
  has,
  inA,
  inB,
  KINGS,
  NO_CARD,
  pairOf,
  placeOf,
  TWIN,
} from './pairs.js';

/** @typedef {import('./state.js').State} State */
/** @typedef {import('./loss.js').Bar} Bar */

export class Links {
  /**
   * The ways down that the last legal action needs, in order, each listed from the table up.
   * @type {number[][]}
   */
  ways = [];
  /** @type {number[] | null} Set to what each card really lies on, to have `ways` recorded. */
  actual = null;
  /** The places on which the rule is kept. A card that lands elsewhere is lifted out. */
  enforced = ALL_PLACES;
  #state;
  #seenA = 0;
  #seenB = 0;
  #pinned = NO_CARD;
  #pinnedOn = NO_CARD;

  /** @param {import('./state.js').Start} start */
  constructor(start) {
    this.start = start;
    this.#state = start.state;
  }

  /**
   * Whether an action that has room makes no loop. If it makes one, `explain` says why.
   * @param {State} state @param {number} action @param {boolean} isCrossed
   */
  allows(state, action, isCrossed) {
    if (!(placeOf(action) & this.enforced)) return true;
    const card = cardOf(action);
    this.#state = state;
    this.#pinned = NO_CARD;
    if (action & GO_HOME) {
      const child = (card & 31) - 2;
      if (child < 0) return true;
      if (state.isSettled(child)) return this.#pin(child, card ^ TWIN);
      return !state.isSettled(child + TWIN) || this.#pin(child + TWIN, card ^ TWIN);
    }
    if (pairOf(card) & KINGS) return true;
    if (!state.isSettled(card ^ TWIN)) {
      this.#begin(card);
      return this.#descendsFromEitherParent(card);
    }
    const parent = (card + 2) ^ (isCrossed ? TWIN : 0);
    if (!this.#pin(card ^ TWIN, parent ^ TWIN)) return false;
    this.#begin(card);
    return this.#descends(parent);
  }

  /** @param {Bar} bar Gains the links of the loop just found, and all that could break it. */
  explain(bar) {
    const { liftedBy } = bar;
    const state = this.#state;
    liftedBy.landA |= this.#seenA & state.looseA;
    liftedBy.landB |= this.#seenB & state.looseB;
    liftedBy.homeA |= this.#seenA;
    liftedBy.homeB |= this.#seenB;
    for (let card = 0; card < 2 * TWIN; card++) {
      if (!has(this.#seenA, this.#seenB, card)) continue;
      if (state.isLoose(card) && card !== bar.action) continue;
      if (!(placeOf(card) & this.enforced)) continue;
      bar.linked |= placeOf(card);
      if (state.isSettled(card ^ TWIN)) liftedBy.add((card ^ TWIN) + GO_HOME);
      for (const parent of [firstParent(card), firstParent(card) + TWIN]) {
        if (!state.isCovered(parent)) continue;
        liftedBy.add(this.start.over[parent]);
        liftedBy.add(this.start.over[parent] + GO_HOME);
      }
    }
    bar.counted |= bar.linked;
  }

  /** @param {number} card @param {number} parent Whether the settled card can be made to lie there. */
  #pin(card, parent) {
    this.#pinned = card;
    this.#pinnedOn = parent;
    this.#begin(NO_CARD);
    return this.#descends(card);
  }

  /** @param {number} avoided */
  #begin(avoided) {
    this.#seenA = avoided === NO_CARD ? 0 : inA(avoided);
    this.#seenB = avoided === NO_CARD ? 0 : inB(avoided);
    if (this.actual) this.ways.push([]);
  }

  /** @param {number} card @returns {boolean} Whether it has a way down past no card seen before. */
  #descends(card) {
    if (card === NO_CARD) return true;
    if (has(this.#seenA, this.#seenB, card)) return false;
    this.#seenA |= inA(card);
    this.#seenB |= inB(card);
    if (!this.#descendsBelow(card)) return false;
    if (this.actual) this.ways.at(-1)?.push(card);
    return true;
  }

  /** @param {number} card */
  #descendsBelow(card) {
    const state = this.#state;
    if (state.isLoose(card)) return this.#descends(this.start.under[card]);
    if (pairOf(card) & KINGS || !(placeOf(card) & this.enforced)) return true;
    if (card === this.#pinned) return this.#descends(this.#pinnedOn);
    if (!state.isSettled(card ^ TWIN)) return this.#descendsFromEitherParent(card);
    return this.#descends((card + 2) ^ (state.crossed & placeOf(card) ? TWIN : 0));
  }

  /** @param {number} card */
  #descendsFromEitherParent(card) {
    const first = firstParent(card);
    // Trying the real parent first spares the player swaps.
    const parent = this.actual?.[card] === first + TWIN ? first + TWIN : first;
    if (this.#state.isFree(parent) && this.#descends(parent)) return true;
    return this.#state.isFree(parent ^ TWIN) && this.#descends(parent ^ TWIN);
  }
}
