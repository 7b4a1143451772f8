// The relaxation that finds dead ends: pretend that no further action uses up room, and play every
// action there is. If a card is still loose, the play is stuck and the state is lost (Lemma 9 of
// docs/solver-proof.md). pairs.js, state.js and reasons.js define room, loose cards and bars.

import { Actions } from './actions.js';
import * as codes from './pairs.js';
import { State } from './state.js';

const { countBits, TWIN, without } = codes;

/** @typedef {import('./reasons.js').Bar} Bar */
/** @typedef {codes.Word} Word */

export const NOT_STUCK = -1;

/** A play stops early, as not stuck, once one of these actions is possible or place has room. */
export class Escapes extends Actions {
  places = this.pairs.none;

  /** @param {Word} places @param {Actions} [actions] */
  reset(places = this.pairs.none, actions = undefined) {
    this.places = places;
    if (actions) this.copy(actions);
    else this.clear();
  }
}

/** A relaxed play in progress. `counted` is always the set of places whose room can run out. */
export class Relaxation {
  #start;
  /** @type {Bar[]} */
  #bars = [];
  /** How far the play has got. */
  #now;
  #landedA;
  #landedB;
  #withRoom;
  #next;
  #noEscapes;

  /** @param {import('./state.js').Layout} layout */
  constructor(layout) {
    const { pairs } = layout;
    this.layout = layout;
    this.pairs = pairs;
    /** The actions whose bars have not been lifted. */
    this.barred = new Actions(pairs);
    this.#start = layout.firstState;
    this.#now = new State(pairs);
    this.#landedA = this.#landedB = this.#withRoom = pairs.none;
    this.#next = new Actions(pairs);
    this.#noEscapes = new Escapes(pairs);
  }

  /** @param {State} state @param {Bar[]} bars */
  begin(state, bars) {
    this.#start = state;
    this.#bars = bars;
    this.#now.copy(state);
    this.#landedA = this.#landedB = this.pairs.none;
    this.barred.clear();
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
   * @param {Word} counted @param {Escapes} escapes
   * @returns {Word} NOT_STUCK, or else the limiting places that `findActions` gave last.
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
    return !!(this.#withRoom & escapes.places) || found.intersects(escapes);
  }

  /**
   * The state after every action that uses no counted place (Lemma 11), valid until `begin`.
   * @param {State} state @param {Word} counted
   */
  saturate(state, counted) {
    this.begin(state, []);
    this.barred.addUsersOf(counted);
    this.playOut(counted, this.#noEscapes);
    return this.#now;
  }

  /**
   * @param {Word} counted
   * @param {Actions} found Receives the actions that can be played next.
   * @returns {Word} The limiting places: the only ones where ignoring room may add an action.
   */
  findActions(counted, found) {
    const { hiddenA, hiddenB, ownRunPairs, homePairs } = this.layout;
    const { coveredA, coveredB, homeA, homeB } = this.#now;
    const { barred, pairs } = this;
    const start = this.#start;
    const freeA = pairs.allPairs ^ (coveredA | (start.homeA & counted));
    const freeB = pairs.allPairs ^ (coveredB | (start.homeB & counted));
    // A card that has gone home may still land, since its landing may lift a bar.
    const mayLandA = without(start.looseA, this.#landedA | (hiddenA & coveredA));
    const mayLandB = without(start.looseB, this.#landedB | (hiddenB & coveredB));
    const mayGoHomeA = without(pairs.nextInSuit(homeA, homeB) & homePairs, homeA | coveredA);
    const mayGoHomeB = without(pairs.nextInSuit(homeB, homeA) & homePairs, homeB | coveredB);
    const wanted = pairs.parentsOf(mayLandA | mayLandB) | mayGoHomeA | mayGoHomeB;
    const withRoom = this.#placesWithRoom(counted, wanted, freeA, freeB);
    this.#withRoom = withRoom;
    found.landA = without(mayLandA & pairs.childrenOf(withRoom), barred.landA);
    found.landB = without(mayLandB & pairs.childrenOf(withRoom), barred.landB);
    // Once one copy of a card is home, the other waits for the second copy of the card below it.
    const oneHome = (start.homeA | start.homeB) & counted & pairs.sharingHome;
    const waiting = without(
      oneHome & (mayGoHomeA | mayGoHomeB),
      pairs.withChildrenHome(homeA, homeB),
    );
    found.homeA = without(mayGoHomeA & withRoom, barred.homeA | waiting);
    found.homeB = without(mayGoHomeB & withRoom, barred.homeB | waiting);
    const full = without(wanted, withRoom | (coveredA & coveredB)) | waiting;
    if (!((found.landA | found.landB) & ownRunPairs)) return full;
    const trapped = this.#removeTrapped(found, freeA, freeB);
    return full | (pairs.parentsOf(trapped) & (start.homeA | start.homeB) & counted);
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
   * @param {Word} counted @param {Word} wanted @param {Word} freeA @param {Word} freeB
   */
  #placesWithRoom(counted, wanted, freeA, freeB) {
    const { pairs } = this;
    const now = this.#now;
    const takenA = pairs.parentsOf(pairs.allPairs ^ (this.#start.looseA | now.homeA)) & counted;
    const takenB = pairs.parentsOf(pairs.allPairs ^ (this.#start.looseB | now.homeB)) & counted;
    const places =
      without(freeA | freeB, takenA | takenB) | without(freeA & freeB, takenA & takenB);
    if (!(wanted & pairs.emptyColumns)) return places;
    const kings = countBits(takenA & pairs.emptyColumns) + countBits(takenB & pairs.emptyColumns);
    return kings < now.clearedColumns ? places | pairs.emptyColumns : places;
  }

  /**
   * Removes the landings of cards whose only free parent lies on them, and so moves with them.
   * @param {Actions} actions @param {Word} freeA @param {Word} freeB
   * @returns {Word} The pairs of those cards.
   */
  #removeTrapped(actions, freeA, freeB) {
    const { ownRuns, pairs } = this.layout;
    const { looseA, looseB } = this.#now;
    let trapped = pairs.none;
    for (let index = 0; index < ownRuns.length; index++) {
      const { card, parent, runA, runB } = ownRuns[index];
      const isBroken = without(runA, looseA) | without(runB, looseB);
      if (isBroken || pairs.has(freeA, freeB, parent ^ TWIN)) continue;
      actions.landA = without(actions.landA, pairs.inA[card]);
      actions.landB = without(actions.landB, pairs.inB[card]);
      trapped |= pairs.pairOf[card];
    }
    return trapped;
  }
}
