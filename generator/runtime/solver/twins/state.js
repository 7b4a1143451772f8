// A position as the twins search sees it.
//
// A card is loose while it lies where it started, on something that is not a face-up parent.
// Any other card in a column is settled: all it can do is go home or swap to its parent's twin.
// Swaps can be undone, so a state records a settled card's parent only if its twin is settled too.
// With no loose card the game is won (Lemma 2 of docs/solver-proof.md). See also pairs.js.

import { KING, rankOf } from '../../rules/cards.js';
import * as pairs from './pairs.js';

const { ALL_PAIRS, CODE_OF, GO_HOME, KINGS, NO_CARD, TWIN } = pairs;
const { cardOf, firstParent, has, inA, inB, lowestBit, pairOf, placeOf } = pairs;

export class State {
  looseA = 0;
  looseB = 0;
  homeA = ALL_PAIRS;
  homeB = ALL_PAIRS;
  /** The cards with a loose card on them. */
  coveredA = 0;
  coveredB = 0;
  /** The places whose two children lie crossed (A on B, B on A) rather than straight (A on A). */
  crossed = 0;
  /** How many columns have no loose card at the bottom. */
  clearedColumns = 0;

  get isWon() {
    return (this.looseA | this.looseB) === 0;
  }

  /** @param {number} card */
  isLoose(card) {
    return has(this.looseA, this.looseB, card);
  }

  /** @param {number} card */
  isSettled(card) {
    return !has(this.looseA | this.homeA, this.looseB | this.homeB, card);
  }

  /** @param {number} card */
  isCovered(card) {
    return has(this.coveredA, this.coveredB, card);
  }

  /** Whether a settled card can lie on it. @param {number} card */
  isFree(card) {
    return !has(this.coveredA | this.homeA, this.coveredB | this.homeB, card);
  }

  /** Whether it lands a card beside its settled twin, straight or crossed. @param {number} action */
  hasVariants(action) {
    return !(action & GO_HOME || pairOf(action) & KINGS) && this.isSettled(action ^ TWIN);
  }

  /** @param {State} other */
  copy(other) {
    this.looseA = other.looseA;
    this.looseB = other.looseB;
    this.homeA = other.homeA;
    this.homeB = other.homeB;
    this.coveredA = other.coveredA;
    this.coveredB = other.coveredB;
    this.crossed = other.crossed;
    this.clearedColumns = other.clearedColumns;
  }

  /** @param {Layout} layout @param {number} leaving Loose cards. @param {number} word 0 or TWIN. */
  uncoverBelow({ underA, underB, isBottom }, leaving, word) {
    for (let rest = leaving; rest !== 0; rest &= rest - 1) {
      const card = word + lowestBit(rest);
      this.coveredA &= ~underA[card];
      this.coveredB &= ~underB[card];
      this.clearedColumns += isBottom[card];
    }
  }

  /**
   * @param {Layout} layout @param {number} action
   * @param {boolean} isCrossed How a landing card and its settled twin then lie.
   */
  after(layout, action, isCrossed) {
    const card = cardOf(action);
    const next = new State();
    next.copy(this);
    next.looseA &= ~inA(card);
    next.looseB &= ~inB(card);
    if (this.isLoose(card)) next.uncoverBelow(layout, pairOf(card), card & TWIN);
    if (action & GO_HOME) {
      next.homeA |= inA(card);
      next.homeB |= inB(card);
    } else if (isCrossed) next.crossed |= placeOf(action);
    return next;
  }
}

const ZEROS = Array.from({ length: 2 * TWIN }, () => 0);
const NO_CARDS = ZEROS.map(() => NO_CARD);

/** What stays the same throughout a search: where the loose cards lie. Indexed by card code. */
export class Layout {
  firstState = new State();
  under = NO_CARDS.slice();
  over = NO_CARDS.slice();
  /** The card in `under`, as its bit in word A or word B. */
  underA = ZEROS.slice();
  underB = ZEROS.slice();
  isBottom = ZEROS.slice();
  /** For a card that lies directly on a hidden one, how many hidden cards are below it. */
  hiddenBelow = ZEROS.slice();
  hiddenA = 0;
  hiddenB = 0;
  /**
   * Each loose card that carries its own parent on loose cards, and those cards up to the parent.
   * @type {{card: number, parent: number, runA: number, runB: number}[]}
   */
  ownRuns = [];
  /** The pairs of the cards in `ownRuns`. */
  ownRunPairs = 0;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/types.js').Board} board
   * @param {boolean} findsOwnRuns
   */
  constructor(rules, { columns, faceDown }, findsOwnRuns) {
    /** The pairs whose cards may go home. */
    this.homePairs = rules.goal.takesSingleCards ? ALL_PAIRS : 0;
    this.firstState.clearedColumns = columns.length;
    columns.forEach((column, index) => {
      column.forEach((card, height) => {
        const isSettled =
          height === 0
            ? rankOf(card) === KING
            : height > faceDown[index] && rules.fits(card, column[height - 1]);
        const code = CODE_OF[card];
        this.#put(code, height === 0 ? NO_CARD : CODE_OF[column[height - 1]], isSettled);
        if (height <= faceDown[index]) this.hiddenBelow[code] = height;
        if (height >= faceDown[index]) return;
        this.hiddenA |= inA(code);
        this.hiddenB |= inB(code);
      });
    });
    if (!findsOwnRuns) return;
    for (const card of CODE_OF) if (this.firstState.isLoose(card)) this.#findOwnRuns(card);
  }

  /** @param {number} card @param {number} under @param {boolean} isSettled */
  #put(card, under, isSettled) {
    const state = this.firstState;
    state.homeA &= ~inA(card);
    state.homeB &= ~inB(card);
    if (isSettled) {
      const isCrossed = under !== NO_CARD && (card ^ under) & TWIN;
      if (isCrossed && state.isSettled(card ^ TWIN)) state.crossed |= placeOf(card);
      return;
    }
    state.looseA |= inA(card);
    state.looseB |= inB(card);
    if (under === NO_CARD) {
      this.isBottom[card] = 1;
      state.clearedColumns--;
      return;
    }
    this.under[card] = under;
    this.over[under] = card;
    this.underA[card] = inA(under);
    this.underB[card] = inB(under);
    state.coveredA |= inA(under);
    state.coveredB |= inB(under);
  }

  /** @param {number} card */
  #findOwnRuns(card) {
    let runA = 0;
    let runB = 0;
    for (let above = this.over[card]; above !== NO_CARD; above = this.over[above]) {
      runA |= inA(above);
      runB |= inB(above);
      if ((above & 31) !== firstParent(card)) continue;
      this.ownRuns.push({ card, parent: above, runA, runB });
      this.ownRunPairs |= pairOf(card);
    }
  }
}
