// A swap moves a settled card (see state.js) to its other parent. States leave swaps out, so this
// file decides whether some swaps make an action legal, and writes them into the winning line.
//
// A block cannot land on its own column, so following "lies on" must reach the table with no loop.
// Swaps can build any such "way down" that the state allows (Lemma 1 of docs/solver-proof.md).

import { KING } from '../../rules/cards.js';
import { HOME, TABLE } from '../../rules/places.js';
import * as codes from './pairs.js';

const { bitOf, cardOf, GO_HOME, NO_CARD, TWIN } = codes;

/** @typedef {import('./state.js').Layout} Layout */

export class LoopCheck {
  /** @type {number[]} The way down so far is the first `wayLength` of these cards. */
  #way = [];
  #wayLength = 0;
  #state;
  #seenA;
  #seenB;
  /** The settled card that the action leaves with one parent to lie on, and that parent. */
  #pinned = NO_CARD;
  #pinnedOn = NO_CARD;

  /**
   * @param {Layout} layout @param {number[]} [realUnder] What each card really lies on.
   * @param {(way: number[], length: number) => void} [onWay] Called with each way down that is found.
   */
  constructor(layout, realUnder, onWay) {
    this.layout = layout;
    this.pairs = layout.pairs;
    /** The places where loops are forbidden. A card settled elsewhere counts as on the table. */
    this.enforced = layout.pairs.allPlaces;
    this.#seenA = this.#seenB = layout.pairs.none;
    this.realUnder = realUnder;
    this.onWay = onWay;
    this.#state = layout.firstState;
  }

  /**
   * Whether the action can be played without a loop. Its place must have room.
   * @param {import('./state.js').State} state @param {number} action @param {boolean} isCrossed
   */
  allows(state, action, isCrossed) {
    const { pairs } = this;
    if (!(pairs.placeOf[action] & this.enforced)) return true;
    const card = cardOf(action);
    this.#state = state;
    this.#pinned = NO_CARD;
    if (action & GO_HOME) {
      const child = bitOf(card) - pairs.perRank;
      if (child < 0) return true;
      if (state.isSettled(child)) return this.#pin(child, card ^ TWIN);
      return !state.isSettled(child + TWIN) || this.#pin(child + TWIN, card ^ TWIN);
    }
    if (pairs.isKing(card)) return true;
    if (!state.isSettled(card ^ TWIN)) {
      this.#beginWay(card);
      return this.#descendsFromEitherParent(card);
    }
    const parent = (card + pairs.perRank) ^ (isCrossed ? TWIN : 0);
    if (!this.#pin(card ^ TWIN, parent ^ TWIN)) return false;
    this.#beginWay(card);
    return this.#descends(parent);
  }

  /**
   * Call it when `allows` has just refused the bar's action. Adds the places of the cards that were
   * seen, and each action that could give one of them a new way down (Lemma 7).
   * @param {import('./reasons.js').Bar} bar
   */
  explainRefusal(bar) {
    const [{ liftedBy }, { pairs }] = [bar, this];
    const state = this.#state;
    liftedBy.landA |= this.#seenA & state.looseA;
    liftedBy.landB |= this.#seenB & state.looseB;
    liftedBy.homeA |= this.#seenA;
    liftedBy.homeB |= this.#seenB;
    for (const card of pairs.codeOf) {
      if (!pairs.has(this.#seenA, this.#seenB, card)) continue;
      if (state.isLoose(card) && card !== bar.action) continue;
      bar.loopChecked |= pairs.placeOf[card];
      if (state.isSettled(card ^ TWIN)) liftedBy.add((card ^ TWIN) + GO_HOME);
      for (let parent = pairs.firstParent(card); parent < 2 * TWIN; parent += TWIN) {
        if (!state.isCovered(parent)) continue;
        liftedBy.add(this.layout.over[parent]);
        liftedBy.add(this.layout.over[parent] + GO_HOME);
      }
    }
    bar.counted |= bar.loopChecked;
  }

  /** @param {number} card @param {number} parent @returns {boolean} Whether it can lie there. */
  #pin(card, parent) {
    this.#pinned = card;
    this.#pinnedOn = parent;
    this.#beginWay(NO_CARD);
    return this.#descends(card);
  }

  /** Starts a new way down, which may not pass through `avoided`. @param {number} avoided */
  #beginWay(avoided) {
    this.#seenA = this.pairs.inA[avoided];
    this.#seenB = this.pairs.inB[avoided];
    this.#wayLength = 0;
  }

  /** @param {number} top @returns {boolean} Whether a way down avoids all cards seen so far. */
  #descends(top) {
    const { pairs } = this;
    const state = this.#state;
    for (let card = top; card !== NO_CARD; ) {
      if (pairs.has(this.#seenA, this.#seenB, card)) return false;
      this.#seenA |= pairs.inA[card];
      this.#seenB |= pairs.inB[card];
      this.#way[this.#wayLength++] = card;
      if (state.isLoose(card)) card = this.layout.under[card];
      else if (pairs.isKing(card) || !(pairs.placeOf[card] & this.enforced)) break;
      else if (card === this.#pinned) card = this.#pinnedOn;
      else if (!state.isSettled(card ^ TWIN)) return this.#descendsFromEitherParent(card);
      else card = (card + pairs.perRank) ^ (state.crossed & pairs.placeOf[card] ? TWIN : 0);
    }
    this.onWay?.(this.#way, this.#wayLength);
    return true;
  }

  /** @param {number} card */
  #descendsFromEitherParent(card) {
    const first = this.pairs.firstParent(card);
    // Trying the real parent first spares the player swaps.
    const parent = this.realUnder?.[card] === first + TWIN ? first + TWIN : first;
    const wayLength = this.#wayLength;
    if (this.#state.isFree(parent) && this.#descends(parent)) return true;
    this.#wayLength = wayLength;
    return this.#state.isFree(parent ^ TWIN) && this.#descends(parent ^ TWIN);
  }
}

/**
 * The real moves of a path that leaves no card loose, swaps included (Lemma 2).
 * @param {import('../../rules/types.js').Board} board
 * @param {Layout} layout @param {import('./search.js').Step[]} path
 */
export function lineOf({ columns }, layout, path) {
  /** @type {import('../../rules/moves.js').Move[]} */
  const line = [];
  const { codeOf } = layout.pairs;
  const under = new Array(2 * TWIN).fill(HOME);
  for (const column of columns) {
    for (let height = 0; height < column.length; height++) {
      under[codeOf[column[height]]] = height > 0 ? codeOf[column[height - 1]] : NO_CARD;
    }
  }
  /** @param {number} card @param {number} onto A code, NO_CARD for the table, or HOME. */
  const put = (card, onto) => {
    if (under[card] === onto) return;
    under[card] = onto;
    const target = onto === HOME ? HOME : onto === NO_CARD ? TABLE : codeOf.indexOf(onto);
    line.push({ card: codeOf.indexOf(card), onto: target });
  };

  let top = NO_CARD;
  const loopCheck = new LoopCheck(layout, under, (way, length) => {
    for (let below = length - 1; below > 0; below--) put(way[below - 1], way[below]);
    top = way[0];
  });
  for (const { state, action, isCrossed } of path) {
    top = NO_CARD;
    loopCheck.allows(state, action, isCrossed);
    put(cardOf(action), action & GO_HOME ? HOME : top);
  }
  if (!layout.homePairs) return line;
  // Every column now descends, so the lowest rank left is always on top.
  for (let rank = 0; rank < KING; rank++) {
    for (let card = rank; card < codeOf.length; card += KING) put(codeOf[card], HOME);
  }
  return line;
}
