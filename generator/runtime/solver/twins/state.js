// A position as the twins search sees it.
//
// A card is loose while it lies where it started, on something that is not a face-up parent.
// Any other card in a column is settled: all it can do is go home or swap to its parent's twin.
// A swap can always be undone, so a state does not record which twin a lone settled card is on.
// Each card then acts twice at most, no state recurs, and with no loose card the game is won.

import { KING, rankOf } from '../../rules/cards.js';
import {
  ALL_PAIRS,
  CODE_OF,
  cardOf,
  firstParent,
  GO_HOME,
  has,
  inA,
  inB,
  NO_CARD,
  placeOf,
  TWIN,
} from './pairs.js';

export class State {
  looseA = 0;
  looseB = 0;
  homeA = ALL_PAIRS;
  homeB = ALL_PAIRS;
  /** The cards with a loose card on them. */
  coveredA = 0;
  coveredB = 0;
  /** Of the places that hold both their children, those where A lies on B and B on A. */
  crossed = 0;

  get settledA() {
    return ALL_PAIRS & ~(this.looseA | this.homeA);
  }

  get settledB() {
    return ALL_PAIRS & ~(this.looseB | this.homeB);
  }

  /** @param {number} card */
  isLoose(card) {
    return has(this.looseA, this.looseB, card);
  }

  /** @param {number} card */
  isSettled(card) {
    return has(this.settledA, this.settledB, card);
  }

  /** @param {number} card */
  isCovered(card) {
    return has(this.coveredA, this.coveredB, card);
  }

  /** @param {number} card Whether a settled card can lie on it. */
  isFree(card) {
    return !has(this.coveredA | this.homeA, this.coveredB | this.homeB, card);
  }

  /**
   * @param {Start} start
   * @param {number} action
   * @param {boolean} isCrossed How a landing card and its settled twin then lie.
   */
  after(start, action, isCrossed) {
    const card = cardOf(action);
    const wasLoose = this.isLoose(card);
    const next = new State();
    next.looseA = this.looseA & ~inA(card);
    next.looseB = this.looseB & ~inB(card);
    next.homeA = action & GO_HOME ? this.homeA | inA(card) : this.homeA;
    next.homeB = action & GO_HOME ? this.homeB | inB(card) : this.homeB;
    next.coveredA = wasLoose ? this.coveredA & ~start.underA[card] : this.coveredA;
    next.coveredB = wasLoose ? this.coveredB & ~start.underB[card] : this.coveredB;
    next.crossed = isCrossed ? this.crossed | placeOf(action) : this.crossed;
    return next;
  }
}

/** @param {number} value */
const filled = (value) => new Array(2 * TWIN).fill(value);

/** What stays the same throughout a search: where the loose cards lie. Indexed by card code. */
export class Start {
  state = new State();
  /** @type {number[]} */
  under = filled(NO_CARD);
  /** @type {number[]} */
  over = filled(NO_CARD);
  /** @type {number[]} `under` as a set. */
  underA = filled(0);
  /** @type {number[]} */
  underB = filled(0);
  /** @type {number[]} How many hidden cards lie below a card whose leaving turns one. */
  hiddenBelow = filled(0);
  hiddenA = 0;
  hiddenB = 0;
  /** The loose cards at the bottom of a column. */
  bottomA = 0;
  bottomB = 0;
  /** @type {{card: number, parent: number, runA: number, runB: number}[]} */
  ownRuns = [];
  /** The pairs of the cards in `ownRuns`. */
  ownRunPairs = 0;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/position.js').Board} position
   */
  constructor(rules, { columns, faceDown }) {
    this.columnCount = columns.length;
    columns.forEach((column, index) => {
      column.forEach((card, height) => {
        const isSettled =
          height === 0
            ? rankOf(card) === KING
            : height > faceDown[index] && rules.fits(card, column[height - 1]);
        const under = height === 0 ? NO_CARD : CODE_OF[column[height - 1]];
        this.#put(CODE_OF[card], under, isSettled);
        if (height <= faceDown[index]) this.hiddenBelow[CODE_OF[card]] = height;
        if (height < faceDown[index]) {
          this.hiddenA |= inA(CODE_OF[card]);
          this.hiddenB |= inB(CODE_OF[card]);
        }
      });
    });
    for (const card of CODE_OF) if (this.state.isLoose(card)) this.#findOwnRuns(card);
  }

  /** @param {number} card @param {number} under @param {boolean} isSettled */
  #put(card, under, isSettled) {
    const { state } = this;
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
      this.bottomA |= inA(card);
      this.bottomB |= inB(card);
      return;
    }
    this.under[card] = under;
    this.over[under] = card;
    this.underA[card] = inA(under);
    this.underB[card] = inB(under);
    state.coveredA |= inA(under);
    state.coveredB |= inB(under);
  }

  /** @param {number} card Notes each parent above it with only loose cards in between. */
  #findOwnRuns(card) {
    let [runA, runB] = [0, 0];
    for (let above = this.over[card]; above !== NO_CARD; above = this.over[above]) {
      runA |= inA(above);
      runB |= inB(above);
      if ((above & 31) !== firstParent(card)) continue;
      this.ownRuns.push({ card, parent: above, runA, runB });
      this.ownRunPairs |= 1 << (card & 31);
    }
  }
}
