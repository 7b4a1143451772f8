// The goal in which nothing leaves the table, and every card must end in a run from King to Ace.

import { KING } from '../cards.js';
import { Goal } from '../part.js';
import { countLinks, endsRun } from '../runs.js';

export class RunsInPlace extends Goal {
  declares = {
    sparesCards: true,
    onlyGives: true,
    ignoresDeals: true,
    ignoresParking: true,
    ignoresColumnOrder: true,
    isPassive: true,
    hasTwins: this.values.decks !== 2,
  };

  /** @type {Goal['isWon']} */
  isWon(position) {
    for (let ace = 0; ace < position.under.length; ace += KING) {
      if (!endsRun(position, ace)) return false;
    }
    return true;
  }

  /** @type {Goal['hasProgressed']} */
  hasProgressed(position, start) {
    return countLinks(position) > countLinks(start);
  }
}
