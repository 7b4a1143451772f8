// The dead-position test.
//
// Pretend that no further action uses up any room, and play every action there is until none is
// left. Real play can reach no action that this does not, so a loose card that is still in place
// proves the loss.

import {
  Actions,
  ALL_PAIRS,
  ALL_PLACES,
  childrenOf,
  countBits,
  EMPTY_COLUMNS,
  has,
  inA,
  inB,
  KINGS,
  lowestBit,
  nextInSuit,
  parentsOf,
  TWIN,
} from './pairs.js';

/** @typedef {import('./loss.js').Bar} Bar */

export class Outlook {
  /** The actions reached so far. `home` includes the cards that were home already. */
  reached = new Actions();
  barred = new Actions();
  /** The actions that have room in the state itself and are not barred. */
  choices = new Actions();
  /** The counted places whose lack of room holds an action back. */
  full = 0;
  /** @type {Bar[]} */
  bars = [];
  #coveredA = 0;
  #coveredB = 0;
  #stillBarred = new Actions();
  #isFresh = true;

  /** @param {import('./state.js').Start} start */
  constructor(start) {
    this.start = start;
    this.state = start.state;
  }

  /** @param {import('./state.js').State} state @param {Bar[]} bars */
  begin(state, bars) {
    this.state = state;
    this.bars = bars;
    this.reached.set(0, 0, state.homeA, state.homeB);
    this.barred.set(0, 0, 0, 0);
    for (const bar of bars) this.barred.toggle(bar.action);
    this.#coveredA = state.coveredA;
    this.#coveredB = state.coveredB;
    this.#isFresh = true;
  }

  /**
   * Plays on. If it gets stuck the outlook stays there; otherwise it is left as it was.
   * @param {number} counted The places whose room, as it is in the state, sets a limit.
   */
  getsStuck(counted) {
    const { state, start } = this;
    const barred = this.#stillBarred;
    barred.set(this.barred.landA, this.barred.landB, this.barred.homeA, this.barred.homeB);
    const { settledA, settledB } = state;
    const goneA = state.homeA & counted;
    const goneB = state.homeB & counted;
    let { landA, landB, homeA, homeB } = this.reached;
    let coveredA = this.#coveredA;
    let coveredB = this.#coveredB;
    let looseA = state.looseA & ~(landA | homeA);
    let looseB = state.looseB & ~(landB | homeB);

    while ((looseA | looseB) !== 0) {
      const freeA = ALL_PAIRS & ~(coveredA | goneA);
      const freeB = ALL_PAIRS & ~(coveredB | goneB);
      const takenA = parentsOf(settledA & ~homeA) & counted;
      const takenB = parentsOf(settledB & ~homeB) & counted;
      let roomy = ((freeA | freeB) & ~(takenA | takenB)) | (freeA & freeB & ~(takenA & takenB));
      const waitingA = state.looseA & ~landA & ~(start.hiddenA & coveredA);
      const waitingB = state.looseB & ~landB & ~(start.hiddenB & coveredB);
      if ((waitingA | waitingB) & KINGS && this.#hasEmptyColumn(looseA, looseB, takenA, takenB)) {
        roomy |= EMPTY_COLUMNS;
      }
      let landingA = waitingA & childrenOf(roomy) & ~barred.landA;
      let landingB = waitingB & childrenOf(roomy) & ~barred.landB;
      let trappedPairs = 0;
      if ((landingA | landingB) & start.ownRunPairs) {
        const trapped = this.#trappedUnderParents(looseA, looseB, freeA, freeB);
        trappedPairs = trapped.landA | trapped.landB;
        landingA &= ~trapped.landA;
        landingB &= ~trapped.landB;
      }
      const readyA = nextInSuit(homeA) & ~(homeA | coveredA);
      const readyB = nextInSuit(homeB) & ~(homeB | coveredB);
      const goingA = readyA & roomy & ~barred.homeA;
      const goingB = readyB & roomy & ~barred.homeB;
      if (this.#isFresh) this.choices.set(landingA, landingB, goingA, goingB);
      this.#isFresh = false;

      if ((landingA | landingB | goingA | goingB) === 0) {
        this.reached.set(landA, landB, homeA, homeB);
        this.barred.set(barred.landA, barred.landB, barred.homeA, barred.homeB);
        this.#coveredA = coveredA;
        this.#coveredB = coveredB;
        const wanted = parentsOf(waitingA | waitingB) | readyA | readyB;
        this.full = wanted & ~roomy & (ALL_PLACES & ~(coveredA & coveredB));
        this.full |= parentsOf(trappedPairs) & (goneA | goneB);
        return true;
      }
      landA |= landingA;
      landB |= landingB;
      homeA |= goingA;
      homeB |= goingB;
      for (let left = looseA & (landA | homeA); left !== 0; left &= left - 1) {
        coveredA &= ~start.underA[lowestBit(left)];
        coveredB &= ~start.underB[lowestBit(left)];
      }
      for (let left = looseB & (landB | homeB); left !== 0; left &= left - 1) {
        coveredA &= ~start.underA[lowestBit(left) + TWIN];
        coveredB &= ~start.underB[lowestBit(left) + TWIN];
      }
      looseA &= ~(landA | homeA);
      looseB &= ~(landB | homeB);
      if (barred.meets(-1, -1, -1, -1)) this.#liftBars(landingA, landingB, goingA, goingB);
    }
    return false;
  }

  /** @param {number} landA @param {number} landB @param {number} homeA @param {number} homeB */
  #liftBars(landA, landB, homeA, homeB) {
    for (let index = 0; index < this.bars.length; index++) {
      const { action, liftedBy } = this.bars[index];
      if (liftedBy.meets(landA, landB, homeA, homeB) && this.#stillBarred.has(action)) {
        this.#stillBarred.toggle(action);
      }
    }
  }

  /** @param {number} looseA @param {number} looseB @param {number} takenA @param {number} takenB */
  #hasEmptyColumn(looseA, looseB, takenA, takenB) {
    const { bottomA, bottomB, columnCount } = this.start;
    const underLoose = countBits(looseA & bottomA) + countBits(looseB & bottomB);
    const underKings = countBits(takenA & EMPTY_COLUMNS) + countBits(takenB & EMPTY_COLUMNS);
    return underLoose + underKings < columnCount;
  }

  #trapped = new Actions();

  /**
   * The cards whose free parents all lie on them, through loose cards that have yet to move.
   * @param {number} looseA @param {number} looseB @param {number} freeA @param {number} freeB
   */
  #trappedUnderParents(looseA, looseB, freeA, freeB) {
    const trapped = this.#trapped;
    trapped.set(0, 0, 0, 0);
    const { ownRuns } = this.start;
    for (let index = 0; index < ownRuns.length; index++) {
      const { card, parent, runA, runB } = ownRuns[index];
      const isWhole = ((runA & ~looseA) | (runB & ~looseB)) === 0;
      if (!isWhole || has(freeA, freeB, parent ^ TWIN)) continue;
      trapped.landA |= inA(card);
      trapped.landB |= inB(card);
    }
    return trapped;
  }
}
