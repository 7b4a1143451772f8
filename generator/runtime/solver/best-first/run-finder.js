// The part of the relaxation that sees which runs could be built (Lemma 16 of docs/solver-proof.md).

import { KING, rankOf } from '../../rules/cards.js';
import { TABLE } from '../../rules/places.js';
import { IN_RUN, IN_SEQUENCE, LEFT, OPEN } from './facts.js';

/** @typedef {import('../../rules/position.js').Position} Position */

export class RunFinder {
  /** @param {import('../../rules/rules.js').Rules} rules */
  constructor(rules) {
    this.kingsFirst = [...rules.cards].sort((a, b) => rankOf(b) - rankOf(a));
    this.kings = rules.cards.filter((card) => rankOf(card) === KING);
    /** For each card, the parents that it could follow in a run. */
    this.higher = rules.parents.map((all, card) =>
      all.filter((it) => rankOf(it) === rankOf(card) + 1),
    );
  }

  /**
   * Follows sequences down from the Kings, and then back up from the Aces that they reach.
   * @param {Position} position @param {Uint8Array} facts It gains what is found.
   */
  mark({ under, isHidden, columnOf, rules }, facts) {
    const { kingsFirst, higher } = this;
    const runsStay = !rules.goal.takesRuns;
    /** @param {number} card @param {number} parent */
    const canJoin = (card, parent) =>
      (under[card] === parent || (facts[card] & LEFT && facts[parent] & OPEN)) &&
      facts[parent] & IN_SEQUENCE;
    for (const card of kingsFirst) {
      const isInSight = facts[card] & OPEN || (columnOf[card] >= 0 && !isHidden[card]);
      if (!isInSight) continue;
      // Where finished runs stay on the table, a run can have only other runs under it.
      const canHead =
        !runsStay || facts[card] & LEFT || under[card] === TABLE || under[card] % KING === 0;
      if (rankOf(card) === KING ? canHead : higher[card].some((it) => canJoin(card, it))) {
        facts[card] |= IN_SEQUENCE;
      }
    }
    for (let i = kingsFirst.length - 1; i >= 0; i--) {
      const card = kingsFirst[i];
      const isEnd = rankOf(card) === 1 && (runsStay || facts[card] & OPEN);
      if (isEnd && facts[card] & IN_SEQUENCE) facts[card] |= IN_RUN;
      if (!(facts[card] & IN_RUN)) continue;
      for (const parent of higher[card]) if (canJoin(card, parent)) facts[parent] |= IN_RUN;
    }
  }
}
