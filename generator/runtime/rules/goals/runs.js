// The goal in which a run from King to Ace goes home once it tops a column. No single card does.

import { KING } from '../cards.js';
import { Goal } from '../part.js';
import { HOME } from '../places.js';
import { countLinks, endsRun } from '../runs.js';

export class Runs extends Goal {
  takesRuns = true;
  declares = { sparesCards: true, onlyGives: true, ignoresDeals: true, ignoresColumnOrder: true };

  /** @param {import('../position.js').Position} position */
  afterMove(position) {
    const { tops } = position;
    for (let column = 0; column < tops.length; column++) {
      while (endsRun(position, tops[column])) {
        for (let count = 0; count < KING; count++) position.put(tops[column], HOME);
      }
    }
  }

  /** @type {Goal['hasProgressed']} */
  hasProgressed(position, start) {
    const hasRunLeft = position.homeCounts.some((count, suit) => count > start.homeCounts[suit]);
    return hasRunLeft || countLinks(position) > countLinks(start);
  }
}
