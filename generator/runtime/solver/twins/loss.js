// Why a state is lost, and what follows from that.
//
// Every loss is proved in an easier game, in which only some places keep their rules. On a place
// that is not `counted`, room never runs out. On a place that is not `linked`, a card that lands
// is lifted out of the columns, so it cannot come to lie in its own. Every real win is a win in
// the easier game, so the real game is lost too, and so is many a state that differs elsewhere.

import { Actions, placeOf } from './pairs.js';

export class Reason {
  counted = 0;
  /** Always within `counted`. */
  linked = 0;

  /** @param {Reason} other */
  include(other) {
    this.counted |= other.counted;
    this.linked |= other.linked;
  }
}

/** An action that loses or is illegal here, and stays so until one of `liftedBy` is played. */
export class Bar extends Reason {
  liftedBy = new Actions();

  /** @param {number} action */
  constructor(action) {
    super();
    this.action = action;
  }

  /**
   * Records that playing the action now loses. Playing it later loses too, for it could be
   * brought forward past whatever came between, unless that took room on the same place, or
   * both made links that might close a loop.
   * @param {Reason} reason
   */
  losesBy(reason) {
    const place = placeOf(this.action);
    this.include(reason);
    this.counted |= place;
    this.liftedBy.addUsersOf(reason.linked & place ? reason.linked : place);
  }
}
