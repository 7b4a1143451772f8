// A position as the twins search sees it.
//
// A card is loose while it lies where it started, on something that is not a face-up parent.
// Any other card in a column is settled: all it can do is go home or swap to its parent's twin.
// Swaps can be undone, so a state records a settled card's parent only if its twin is settled too.
// With no loose card the game is won (Lemma 2 of docs/solver-proof.md). See also pairs.js.

import { KING, rankOf } from '../../rules/cards.js';
import * as codes from './pairs.js';

const { bitOf, cardOf, GO_HOME, NO_CARD, TWIN, without, withoutLowest } = codes;

export class State {
  /** @param {codes.Pairs} pairs */
  constructor(pairs) {
    this.pairs = pairs;
    this.looseA = pairs.none;
    this.looseB = pairs.none;
    this.homeA = pairs.allPairs;
    this.homeB = pairs.allPairs;
    /** The cards with a loose card on them. */
    this.coveredA = pairs.none;
    this.coveredB = pairs.none;
    /** The places whose two children lie crossed (A on B, B on A) rather than straight (A on A). */
    this.crossed = pairs.none;
    /** How many columns have no loose card at the bottom. */
    this.clearedColumns = 0;
  }

  get isWon() {
    return !(this.looseA | this.looseB);
  }

  /** @param {number} card */
  isLoose(card) {
    return this.pairs.has(this.looseA, this.looseB, card);
  }

  /** @param {number} card */
  isSettled(card) {
    return !this.pairs.has(this.looseA | this.homeA, this.looseB | this.homeB, card);
  }

  /** @param {number} card */
  isCovered(card) {
    return this.pairs.has(this.coveredA, this.coveredB, card);
  }

  /** Whether a settled card can lie on it. @param {number} card */
  isFree(card) {
    return !this.pairs.has(this.coveredA | this.homeA, this.coveredB | this.homeB, card);
  }

  /** Whether it lands a card beside its settled twin, straight or crossed. @param {number} action */
  hasVariants(action) {
    return !(action & GO_HOME || this.pairs.isKing(action)) && this.isSettled(action ^ TWIN);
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

  /** @param {Layout} layout @param {codes.Word} leaving Loose cards. @param {number} word 0 or TWIN. */
  uncoverBelow({ under, isBottom }, leaving, word) {
    for (let rest = leaving; rest; rest = withoutLowest(rest)) {
      const card = word + this.pairs.lowestBit(rest);
      this.coveredA = without(this.coveredA, this.pairs.inA[under[card]]);
      this.coveredB = without(this.coveredB, this.pairs.inB[under[card]]);
      this.clearedColumns += isBottom[card];
    }
  }

  /**
   * @param {Layout} layout @param {number} action
   * @param {boolean} isCrossed How a landing card and its settled twin then lie.
   */
  after(layout, action, isCrossed) {
    const card = cardOf(action);
    const next = new State(this.pairs);
    next.copy(this);
    next.looseA = without(next.looseA, this.pairs.inA[card]);
    next.looseB = without(next.looseB, this.pairs.inB[card]);
    if (this.isLoose(card)) next.uncoverBelow(layout, this.pairs.pairOf[card], card & TWIN);
    if (action & GO_HOME) {
      next.homeA |= this.pairs.inA[card];
      next.homeB |= this.pairs.inB[card];
    } else if (isCrossed) next.crossed |= this.pairs.placeOf[action];
    return next;
  }
}

const ZEROS = Array.from({ length: 2 * TWIN }, () => 0);
const NO_CARDS = ZEROS.map(() => NO_CARD);

/** What stays the same throughout a search: where the loose cards lie. Indexed by card code. */
export class Layout {
  under = NO_CARDS.slice();
  over = NO_CARDS.slice();
  isBottom = ZEROS.slice();
  /** For a card that lies directly on a hidden one, how many hidden cards are below it. */
  hiddenBelow = ZEROS.slice();
  /**
   * Each loose card that carries its own parent on loose cards, and those cards up to the parent.
   * @type {{card: number, parent: number, runA: codes.Word, runB: codes.Word}[]}
   */
  ownRuns = [];

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/types.js').Board} board
   * @param {boolean} findsOwnRuns
   */
  constructor(rules, { columns, faceDown }, findsOwnRuns) {
    const pairs = rules.shared(codes.Pairs);
    this.pairs = pairs;
    this.firstState = new State(pairs);
    this.hiddenA = pairs.none;
    this.hiddenB = pairs.none;
    /** The pairs of the cards in `ownRuns`. */
    this.ownRunPairs = pairs.none;
    /** The pairs whose cards may go home. */
    this.homePairs = rules.goal.takesSingleCards ? pairs.allPairs : pairs.none;
    this.firstState.clearedColumns = columns.length;
    columns.forEach((column, index) => {
      column.forEach((card, height) => {
        const isSettled =
          height === 0
            ? rankOf(card) === KING
            : height > faceDown[index] && rules.fits(card, column[height - 1]);
        const code = pairs.codeOf[card];
        this.#put(code, height === 0 ? NO_CARD : pairs.codeOf[column[height - 1]], isSettled);
        if (height <= faceDown[index]) this.hiddenBelow[code] = height;
        if (height >= faceDown[index]) return;
        this.hiddenA |= pairs.inA[code];
        this.hiddenB |= pairs.inB[code];
      });
    });
    if (!findsOwnRuns) return;
    for (const card of pairs.codeOf) if (this.firstState.isLoose(card)) this.#findOwnRuns(card);
  }

  /** @param {number} card @param {number} under @param {boolean} isSettled */
  #put(card, under, isSettled) {
    const state = this.firstState;
    state.homeA = without(state.homeA, this.pairs.inA[card]);
    state.homeB = without(state.homeB, this.pairs.inB[card]);
    if (isSettled) {
      const isCrossed = under !== NO_CARD && (card ^ under) & TWIN;
      if (isCrossed && state.isSettled(card ^ TWIN)) state.crossed |= this.pairs.placeOf[card];
      return;
    }
    state.looseA |= this.pairs.inA[card];
    state.looseB |= this.pairs.inB[card];
    if (under === NO_CARD) {
      this.isBottom[card] = 1;
      state.clearedColumns--;
      return;
    }
    this.under[card] = under;
    this.over[under] = card;
    state.coveredA |= this.pairs.inA[under];
    state.coveredB |= this.pairs.inB[under];
  }

  /** @param {number} card */
  #findOwnRuns(card) {
    let runA = this.pairs.none;
    let runB = this.pairs.none;
    for (let above = this.over[card]; above !== NO_CARD; above = this.over[above]) {
      runA |= this.pairs.inA[above];
      runB |= this.pairs.inB[above];
      if (bitOf(above) !== this.pairs.firstParent(card)) continue;
      this.ownRuns.push({ card, parent: above, runA, runB });
      this.ownRunPairs |= this.pairs.pairOf[card];
    }
  }
}
