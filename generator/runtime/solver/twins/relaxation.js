// The relaxation that finds dead ends: pretend that no further action uses up room, and play every
// action there is. If a card is still loose, the play is stuck and the state is lost (Lemma 9 of
// docs/solver-proof.md). pairs.js, state.js and reasons.js define room, loose cards and bars.

import * as pairs from './pairs.js';
import { Actions } from './pairs.js';
import { State } from './state.js';

const { ALL_PAIRS, EMPTY_COLUMNS, TWIN } = pairs;
const { childrenOf, countBits, has, inA, inB, nextInSuit, pairOf, parentsOf } = pairs;

/** @typedef {import('./reasons.js').Bar} Bar */

export const NOT_STUCK = -1;
const NO_ACTIONS = new Actions();

/** A play stops early, as not stuck, once one of these actions is possible or place has room. */
export class Escapes extends Actions {
  places = 0;

  reset(places = 0, actions = NO_ACTIONS) {
    this.places = places;
    this.copy(actions);
  }
}

const NO_ESCAPES = new Escapes();

/** A relaxed play in progress. `counted` is always the set of places whose room can run out. */
export class Relaxation {
  #start;
  /** @type {Bar[]} */
  #bars = [];
  /** How far the play has got. */
  #now = new State();
  #landedA = 0;
  #landedB = 0;
  #withRoom = 0;
  /** The actions whose bars have not been lifted. */
  barred = new Actions();
  #next = new Actions();

  /** @param {import('./state.js').Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.#start = layout.firstState;
  }

  /** @param {State} state @param {Bar[]} bars */
  begin(state, bars) {
    this.#start = state;
    this.#bars = bars;
    this.#now.copy(state);
    this.#landedA = this.#landedB = 0;
    this.barred.copy(NO_ACTIONS);
    for (let index = 0; index < bars.length; index++) this.barred.toggle(bars[index].action);
  }

  /** @param {Relaxation} other */
  copy(other) {
    this.#start = other.#start;
    this.#bars = other.#bars;
    this.#now.copy(other.#now);
    this.#landedA = other.#landedA;
    this.#landedB = other.#landedB;
    this.barred.copy(other.barred);
  }

  /**
   * @param {number} counted @param {Escapes} escapes
   * @returns {number} NOT_STUCK, or else the limiting places that `findActions` gave last.
   */
  playOut(counted, escapes) {
    while (!this.#now.isWon) {
      const limiting = this.findActions(counted, this.#next);
      if (this.#next.isEmpty) return limiting;
      if (this.reaches(escapes, this.#next)) break;
      this.play(this.#next);
    }
    return NOT_STUCK;
  }

  /** @param {Escapes} escapes @param {Actions} found What `findActions` has just found. */
  reaches(escapes, found) {
    return (this.#withRoom & escapes.places) !== 0 || found.intersects(escapes);
  }

  /**
   * The state after every action that uses no counted place (Lemma 11), valid until `begin`.
   * @param {State} state @param {number} counted
   */
  saturate(state, counted) {
    this.begin(state, []);
    this.barred.addUsersOf(counted);
    this.playOut(counted, NO_ESCAPES);
    return this.#now;
  }

  /**
   * @param {number} counted
   * @param {Actions} found Receives the actions that can be played next.
   * @returns {number} The limiting places: the only ones where ignoring room may add an action.
   */
  findActions(counted, found) {
    const { hiddenA, hiddenB, ownRunPairs, homePairs } = this.layout;
    const { coveredA, coveredB, homeA, homeB } = this.#now;
    const { barred } = this;
    const start = this.#start;
    const freeA = ALL_PAIRS & ~(coveredA | (start.homeA & counted));
    const freeB = ALL_PAIRS & ~(coveredB | (start.homeB & counted));
    // A card that has gone home may still land, since its landing may lift a bar.
    const mayLandA = start.looseA & ~this.#landedA & ~(hiddenA & coveredA);
    const mayLandB = start.looseB & ~this.#landedB & ~(hiddenB & coveredB);
    const mayGoHomeA = nextInSuit(homeA) & ~(homeA | coveredA) & homePairs;
    const mayGoHomeB = nextInSuit(homeB) & ~(homeB | coveredB) & homePairs;
    const wanted = parentsOf(mayLandA | mayLandB) | mayGoHomeA | mayGoHomeB;
    const withRoom = this.#placesWithRoom(counted, wanted, freeA, freeB);
    this.#withRoom = withRoom;
    found.landA = mayLandA & childrenOf(withRoom) & ~barred.landA;
    found.landB = mayLandB & childrenOf(withRoom) & ~barred.landB;
    found.homeA = mayGoHomeA & withRoom & ~barred.homeA;
    found.homeB = mayGoHomeB & withRoom & ~barred.homeB;
    const full = wanted & ~withRoom & ~(coveredA & coveredB);
    if (!((found.landA | found.landB) & ownRunPairs)) return full;
    const trapped = this.#removeTrapped(found, freeA, freeB);
    return full | (parentsOf(trapped) & (start.homeA | start.homeB) & counted);
  }

  /** @param {Actions} actions They are played all at once. */
  play(actions) {
    const now = this.#now;
    const leavingA = now.looseA & (actions.landA | actions.homeA);
    const leavingB = now.looseB & (actions.landB | actions.homeB);
    now.uncoverBelow(this.layout, leavingA, 0);
    now.uncoverBelow(this.layout, leavingB, TWIN);
    now.looseA ^= leavingA;
    now.looseB ^= leavingB;
    now.homeA |= actions.homeA;
    now.homeB |= actions.homeB;
    this.#landedA |= actions.landA;
    this.#landedB |= actions.landB;
    if (!this.barred.isEmpty) this.#liftBars(actions);
  }

  /** @param {Actions} played */
  #liftBars(played) {
    for (let index = 0; index < this.#bars.length; index++) {
      const { action, liftedBy } = this.#bars[index];
      if (liftedBy.intersects(played) && this.barred.has(action)) this.barred.toggle(action);
    }
  }

  /**
   * Only the cards that were settled when the play began take up room.
   * @param {number} counted @param {number} wanted @param {number} freeA @param {number} freeB
   */
  #placesWithRoom(counted, wanted, freeA, freeB) {
    const now = this.#now;
    const takenA = parentsOf(ALL_PAIRS & ~(this.#start.looseA | now.homeA)) & counted;
    const takenB = parentsOf(ALL_PAIRS & ~(this.#start.looseB | now.homeB)) & counted;
    const places = ((freeA | freeB) & ~(takenA | takenB)) | (freeA & freeB & ~(takenA & takenB));
    if (!(wanted & EMPTY_COLUMNS)) return places;
    const kings = countBits(takenA & EMPTY_COLUMNS) + countBits(takenB & EMPTY_COLUMNS);
    return kings < now.clearedColumns ? places | EMPTY_COLUMNS : places;
  }

  /**
   * Removes the landings of cards whose only free parent lies on them, and so moves with them.
   * @param {Actions} actions @param {number} freeA @param {number} freeB
   * @returns {number} The pairs of those cards.
   */
  #removeTrapped(actions, freeA, freeB) {
    const { ownRuns } = this.layout;
    const { looseA, looseB } = this.#now;
    let trapped = 0;
    for (let index = 0; index < ownRuns.length; index++) {
      const { card, parent, runA, runB } = ownRuns[index];
      const isBroken = ((runA & ~looseA) | (runB & ~looseB)) !== 0;
      if (isBroken || has(freeA, freeB, parent ^ TWIN)) continue;
      actions.landA &= ~inA(card);
      actions.landB &= ~inB(card);
      trapped |= pairOf(card);
    }
    return trapped;
  }
}
