// Chooses which action to try first. This affects the search's speed, never its verdict. pairs.js
// and state.js define the terms, and the lemmas are in docs/solver-proof.md.

import * as codes from './pairs.js';

const { ACTION_COUNT, cardOf, GO_HOME, NO_CARD, TWIN, withoutLowest } = codes;

/** @typedef {import('./actions.js').Actions} Actions */
/** @typedef {import('./state.js').State} State */

// What each of these facts adds to an action's score.
const TURNS_A_CARD = 100;
const PER_HIDDEN_CARD = 6;
const UNCOVERS_NEXT_HOME = 44;
const UNCOVERS_WANTED_PARENT = 12;
const EMPTIES_COLUMN_FOR_KING = 30;
const TWIN_WANTS_THE_ROOM = -50;
const GOES_HOME = -10;
const PER_CHILD_LEFT_WAITING = -30;

// Activity, as in SAT solvers: what led to recent dead ends is tried early.
const ACTION_ACTIVITY = 8;
const PLACE_ACTIVITY = 24;
const LOSSES_PER_DECAY = 256;

export const NO_ACTION = -1;

/** Sends home a card whose children are home, which never loses (Lemma 12). @param {State} state */
export function safeAction({ homeA, homeB, coveredA, coveredB, pairs }) {
  const safe = pairs.withChildrenHome(homeA, homeB);
  const safeA = safe & pairs.nextInSuit(homeA, homeB) & ~(homeA | coveredA);
  if (safeA) return pairs.lowestBit(safeA) + GO_HOME;
  const safeB = safe & pairs.nextInSuit(homeB, homeA) & ~(homeB | coveredB);
  return safeB ? pairs.lowestBit(safeB) + GO_HOME + TWIN : NO_ACTION;
}

/**
 * An action that uses no place in `counted`, and so cannot lose anything.
 * @param {Actions} choices @param {codes.Word} counted
 */
export function freeAction({ landA, landB, homeA, homeB, pairs }, counted) {
  const landing = ~pairs.childrenOf(counted);
  if (landA & landing) return pairs.lowestBit(landA & landing);
  if (landB & landing) return pairs.lowestBit(landB & landing) + TWIN;
  if (homeA & ~counted) return pairs.lowestBit(homeA & ~counted) + GO_HOME;
  return homeB & ~counted ? pairs.lowestBit(homeB & ~counted) + GO_HOME + TWIN : NO_ACTION;
}

export class Ordering {
  #actionLosses = new Array(ACTION_COUNT).fill(0);
  #placeLosses = new Array(TWIN).fill(0);
  #losses = 0;
  #random = 1;
  /** The most that is added at random to a score. */
  noise = 0;

  /** @param {import('./state.js').Layout} layout */
  constructor(layout) {
    this.layout = layout;
  }

  /** @param {State} state @param {Actions} choices */
  best(state, { landA, landB, homeA, homeB, pairs }) {
    let best = NO_ACTION;
    let bestScore = -1e6;
    for (let word = 0; word < 4; word++) {
      let bits = word === 0 ? landA : word === 1 ? landB : word === 2 ? homeA : homeB;
      for (; bits; bits = withoutLowest(bits)) {
        const action = word * TWIN + pairs.lowestBit(bits);
        const score = this.#merit(state, action) + this.#activity(action);
        if (score > bestScore) {
          best = action;
          bestScore = score;
        }
      }
    }
    return best;
  }

  /** @param {number} action */
  noteLoss(action) {
    this.#actionLosses[action] += 16;
    this.#placeLosses[this.layout.pairs.placeBitOf[action]] += 16;
    if (++this.#losses % LOSSES_PER_DECAY !== 0) return;
    this.#actionLosses = this.#actionLosses.map((count) => count >> 1);
    this.#placeLosses = this.#placeLosses.map((count) => count >> 1);
  }

  /** The recent losses on the action's place. @param {number} action @returns {number} */
  lossesAt(action) {
    return this.#placeLosses[this.layout.pairs.placeBitOf[action]];
  }

  /** @param {number} action */
  #activity(action) {
    this.#random = (Math.imul(this.#random, 1664525) + 1013904223) & 0x3fffffff;
    return (
      ACTION_ACTIVITY * (32 - Math.clz32(this.#actionLosses[action])) +
      PLACE_ACTIVITY * (32 - Math.clz32(this.lossesAt(action))) +
      (((this.#random >> 20) * this.noise) >> 10)
    );
  }

  /** @param {State} state @param {number} action */
  #merit(state, action) {
    const { pairs } = state;
    const card = cardOf(action);
    const gain = state.isLoose(card) ? this.#gainOfLeaving(state, card) : 0;
    if (!(action & GO_HOME)) {
      const isContested = pairs.isKing(card) || state.isLoose(card ^ TWIN);
      return isContested ? gain + TWIN_WANTS_THE_ROOM : gain;
    }
    const children = pairs.childrenOf(pairs.pairOf[card]);
    const waiting = (state.looseA & children ? 1 : 0) + (state.looseB & children ? 1 : 0);
    return gain + GOES_HOME + waiting * PER_CHILD_LEFT_WAITING;
  }

  /** @param {State} state @param {number} card */
  #gainOfLeaving(state, card) {
    const { hiddenA, hiddenB, hiddenBelow, under, pairs } = this.layout;
    const movable =
      (state.looseA & ~(hiddenA & state.coveredA)) | (state.looseB & ~(hiddenB & state.coveredB));
    if (under[card] === NO_CARD) return movable & pairs.kings ? EMPTIES_COLUMN_FOR_KING : 0;
    const { homeA, homeB } = state;
    const isNextHome = pairs.has(
      pairs.nextInSuit(homeA, homeB),
      pairs.nextInSuit(homeB, homeA),
      under[card],
    );
    return (
      (hiddenBelow[card] > 0 ? TURNS_A_CARD + hiddenBelow[card] * PER_HIDDEN_CARD : 0) +
      (isNextHome ? UNCOVERS_NEXT_HOME : 0) +
      (movable & pairs.childrenOf(pairs.pairOf[under[card]]) ? UNCOVERS_WANTED_PARENT : 0)
    );
  }
}
