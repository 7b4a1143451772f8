// Why a state is lost or an action fails. A reason names an easier game, in which only some places
// (see pairs.js) keep their rules. What loses there loses in Yukon too (Lemma 3 of docs/solver-
// proof.md). A dead end is a state in which the relaxation gets stuck.

import { Actions } from './actions.js';
import { Escapes, NOT_STUCK, Relaxation } from './relaxation.js';

/** @typedef {import('./pairs.js').Pairs} Pairs */
/** @typedef {import('./pairs.js').Word} Word */

export class Reason {
  /** @param {Pairs} pairs */
  constructor(pairs, counted = pairs.none, loopChecked = pairs.none) {
    this.pairs = pairs;
    /** The places where room can run out. */
    this.counted = counted;
    /** The counted places where a block may not land on its own column. */
    this.loopChecked = loopChecked;
  }

  get ignoresRoom() {
    return this.counted !== this.pairs.allPlaces;
  }

  /** @param {Reason} other */
  include(other) {
    this.counted |= other.counted;
    this.loopChecked |= other.loopChecked;
    return this;
  }
}

/** Forbids an action that loses or is illegal, until one of the actions in `liftedBy` is played. */
export class Bar extends Reason {
  /** @param {Pairs} pairs @param {number} action */
  constructor(pairs, action) {
    super(pairs);
    this.liftedBy = new Actions(pairs);
    this.action = action;
  }

  /**
   * Records that the action loses now. It then loses later too, unless an action in between uses
   * the same place, or both use loop-checked places (Lemma 6).
   * @param {Reason} reason
   */
  addLoss(reason) {
    const place = this.pairs.placeOf[this.action];
    this.include(reason);
    this.liftedBy.addUsersOf(reason.loopChecked & place ? reason.loopChecked : place);
  }
}

/** Finds a dead end's reason. The fewer places it names, the more states it rules out. */
export class ConflictAnalysis {
  /** The barred actions and places kept so far. A trial that frees one is sure to get unstuck. */
  #needed;

  /** @param {Relaxation} stuck It is mutated. @param {boolean} minimises */
  constructor(stuck, minimises) {
    this.#needed = new Escapes(stuck.pairs);
    this.stuck = stuck;
    this.trial = new Relaxation(stuck.layout);
    this.minimises = minimises;
  }

  /**
   * Tries without each bar, then each place, and keeps those needed to stay stuck (Lemma 10).
   * @param {Word} counted @param {Word} limiting The argument and result of `playOut`.
   * @param {Bar[]} bars @param {{action: number}[]} path The actions that led here.
   */
  reasonFor(counted, limiting, bars, path) {
    const { pairs } = this.stuck;
    const reason = new Reason(pairs);
    this.#needed.reset();
    for (const bar of bars) {
      if (!this.stuck.barred.has(bar.action)) continue;
      this.trial.copy(this.stuck);
      this.trial.barred.toggle(bar.action);
      const outcome = this.#playTrial(counted);
      if (outcome === NOT_STUCK) {
        reason.include(bar);
        this.#needed.add(bar.action);
      } else limiting = outcome;
    }
    if (!this.minimises) reason.counted = counted;
    let untested = counted & ~reason.counted;
    // The places used last are dropped first, which makes for the longest backjump.
    for (let step = path.length - 1; untested & limiting; step--) {
      const place =
        step >= 0 ? pairs.placeOf[path[step].action] : firstPlace(pairs, untested & limiting);
      const needsTrial = untested & limiting & place;
      untested &= ~place;
      if (!needsTrial) continue;
      this.trial.copy(this.stuck);
      const outcome = this.#playTrial(reason.counted | untested);
      if (outcome === NOT_STUCK) {
        reason.counted |= place;
        this.#needed.places |= place;
      } else limiting = outcome;
    }
    return reason;
  }

  /** Plays the trial out. If it gets stuck, later trials start from there. @param {Word} counted */
  #playTrial(counted) {
    const outcome = this.minimises ? this.trial.playOut(counted, this.#needed) : NOT_STUCK;
    if (outcome !== NOT_STUCK) this.stuck.copy(this.trial);
    return outcome;
  }
}

/** @param {Pairs} pairs @param {Word} places */
function firstPlace({ emptyColumns }, places) {
  const place = places & -places;
  return place & emptyColumns ? emptyColumns : place;
}
