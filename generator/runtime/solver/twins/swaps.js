// A swap moves a settled card (see state.js) to its other parent. States leave swaps out, so this
// file decides whether some swaps make an action legal, and writes them into the winning line.
//
// A block cannot land on its own column, so following "lies on" must reach the table with no loop.
// Swaps can build any such "way down" that the state allows (Lemma 1 of docs/solver-proof.md).

import { DECK_SIZE, KING } from '../../rules/cards.js';
import { HOME, TABLE } from '../../rules/places.js';
import * as pairs from './pairs.js';

const { ALL_PLACES, CODE_OF, GO_HOME, KINGS, NO_CARD, TWIN } = pairs;
const { cardOf, firstParent, has, inA, inB, pairOf, parentsOf, placeOf } = pairs;

/** @typedef {import('./state.js').Layout} Layout */

const CARD_OF = new Array(2 * TWIN).fill(TABLE);
for (const [card, code] of CODE_OF.entries()) CARD_OF[code] = card;

export class LoopCheck {
  /** The places where loops are forbidden. A card settled elsewhere counts as on the table. */
  enforced = ALL_PLACES;
  /** @type {number[]} The way down so far is the first `wayLength` of these cards. */
  #way = [];
  #wayLength = 0;
  #state;
  #seenA = 0;
  #seenB = 0;
  /** The settled card that the action leaves with one parent to lie on, and that parent. */
  #pinned = NO_CARD;
  #pinnedOn = NO_CARD;

  /**
   * @param {Layout} layout @param {number[]} [realUnder] What each card really lies on.
   * @param {(way: number[], length: number) => void} [onWay] Called with each way down that is found.
   */
  constructor(layout, realUnder, onWay) {
    this.layout = layout;
    this.realUnder = realUnder;
    this.onWay = onWay;
    this.#state = layout.firstState;
  }

  /**
   * Whether the action can be played without a loop. Its place must have room.
   * @param {import('./state.js').State} state @param {number} action @param {boolean} isCrossed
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
      this.#beginWay(card);
      return this.#descendsFromEitherParent(card);
    }
    const parent = (card + 2) ^ (isCrossed ? TWIN : 0);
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
    const { liftedBy } = bar;
    const state = this.#state;
    liftedBy.landA |= this.#seenA & state.looseA;
    liftedBy.landB |= this.#seenB & state.looseB;
    liftedBy.homeA |= this.#seenA;
    liftedBy.homeB |= this.#seenB;
    for (let card = 0; card < 2 * TWIN; card++) {
      if (!has(this.#seenA, this.#seenB, card)) continue;
      if (state.isLoose(card) && card !== bar.action) continue;
      bar.loopChecked |= placeOf(card);
      if (state.isSettled(card ^ TWIN)) liftedBy.add((card ^ TWIN) + GO_HOME);
      for (let parent = firstParent(card); parent < 2 * TWIN; parent += TWIN) {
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
    this.#seenA = avoided === NO_CARD ? 0 : inA(avoided);
    this.#seenB = avoided === NO_CARD ? 0 : inB(avoided);
    this.#wayLength = 0;
  }

  /** @param {number} top @returns {boolean} Whether a way down avoids all cards seen so far. */
  #descends(top) {
    const state = this.#state;
    for (let card = top; card !== NO_CARD; ) {
      if (has(this.#seenA, this.#seenB, card)) return false;
      this.#seenA |= inA(card);
      this.#seenB |= inB(card);
      this.#way[this.#wayLength++] = card;
      if (state.isLoose(card)) card = this.layout.under[card];
      else if (pairOf(card) & KINGS || !(parentsOf(pairOf(card)) & this.enforced)) break;
      else if (card === this.#pinned) card = this.#pinnedOn;
      else if (!state.isSettled(card ^ TWIN)) return this.#descendsFromEitherParent(card);
      else card = (card + 2) ^ (state.crossed & placeOf(card) ? TWIN : 0);
    }
    this.onWay?.(this.#way, this.#wayLength);
    return true;
  }

  /** @param {number} card */
  #descendsFromEitherParent(card) {
    const first = firstParent(card);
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
  const under = new Array(2 * TWIN).fill(HOME);
  for (const column of columns) {
    for (let height = 0; height < column.length; height++) {
      under[CODE_OF[column[height]]] = height > 0 ? CODE_OF[column[height - 1]] : NO_CARD;
    }
  }
  /** @param {number} card @param {number} onto A code, NO_CARD for the table, or HOME. */
  const put = (card, onto) => {
    if (under[card] === onto) return;
    under[card] = onto;
    line.push({ card: CARD_OF[card], onto: onto === HOME ? HOME : CARD_OF[onto] });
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
  if (layout.homePairs === 0) return line;
  // Every column now descends, so the lowest rank left is always on top.
  for (let rank = 0; rank < KING; rank++) {
    for (let card = rank; card < DECK_SIZE; card += KING) put(CODE_OF[card], HOME);
  }
  return line;
}
