// The two goals in which no single card goes home. A run is thirteen face-up cards from King down to
// Ace, each fitting on the one before.

import { KING, rankOf, suitOf } from '../cards.js';
import { HOME, NOTHING, TABLE } from '../position.js';

/** @param {import('./places.js').Position} position @param {number} card Whether a run ends with it. */
function endsRun({ rules, under, isHidden }, card) {
  if (card < 0 || rankOf(card) !== 1) return false;
  for (; rankOf(card) < KING; card = under[card]) {
    const below = under[card];
    if (below < 0 || isHidden[below] || rankOf(below) !== rankOf(card) + 1) return false;
    if (!rules.fits(card, below)) return false;
  }
  return true;
}

/** @param {import('./places.js').Position} position How many cards lie as they would in a run. */
function linksIn({ rules, under, isHidden }) {
  const isLink = (/** @type {number} */ below, /** @type {number} */ card) =>
    below >= 0 && !isHidden[below] && rankOf(below) === rankOf(card) + 1 && rules.fits(card, below);
  return under.filter(isLink).length;
}

/** @param {import('./places.js').PositionClass} Base */
const withNoSingleCards = (Base) =>
  class extends Base {
    isNextHome() {
      return false;
    }

    /** @param {import('./places.js').Position} start Building is progress too. */
    isAheadOf(start) {
      return linksIn(this) > linksIn(start) || super.isAheadOf(start);
    }
  };

/** A run leaves as soon as it tops a column. @param {import('./places.js').PositionClass} Base */
export const withRuns = (Base) =>
  class extends withNoSingleCards(Base) {
    /** @param {number} onto */
    afterMove(onto) {
      super.afterMove(onto);
      for (let column = 0; column < this.tops.length; column++) {
        if (endsRun(this, this.tops[column])) this.#removeRun(column);
      }
    }

    /** @param {number} column */
    #removeRun(column) {
      const { tops, under, over } = this;
      for (let count = 0; count < KING; count++) {
        const card = tops[column];
        tops[column] = under[card];
        under[card] = this.columnOf[card] = HOME;
        over[card] = NOTHING;
        this.homeCounts[suitOf(card)]++;
      }
      if (tops[column] === TABLE) return;
      over[tops[column]] = NOTHING;
      this.isHidden[tops[column]] = 0;
      if (endsRun(this, tops[column])) this.#removeRun(column);
    }
  };

/** Nothing leaves. @param {import('./places.js').PositionClass} Base */
export const withRunsInPlace = (Base) =>
  class extends withNoSingleCards(Base) {
    /** @returns {boolean} */
    get isWon() {
      for (let ace = 0; ace < this.under.length; ace += KING) if (!endsRun(this, ace)) return false;
      return true;
    }
  };
