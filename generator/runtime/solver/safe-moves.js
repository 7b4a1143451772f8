// Which cards can go home without ever costing the game.

import { rankOf, suitOf } from '../rules/cards.js';

/** @typedef {import('../rules/rules.js').Rules} Rules */

/**
 * The cards that must be home before `card` is of no more use in a column.
 *
 * An uncovered card matters only as a landing place. Once every card that fits on it is home for
 * good, any winning line still wins with it sent home first. There is no exception for Twos: a
 * buried Ace may need one to land on.
 *
 * With take-back no card is home for good, so the set also takes in whatever fits on its members
 * or lies under them on a foundation. No card outside that set can ever land on one inside it, so
 * a winning line still wins with all moves of the set's cards left out.
 * @param {Rules} rules
 * @param {number} card
 * @returns {number[]}
 */
export function dependants(rules, card) {
  if (!rules.takeBack) return rules.children[card];
  const found = new Set([card]);
  for (const member of found) {
    if (rankOf(member) > 1) found.add(member - 1);
    for (const child of rules.children[member]) found.add(child);
  }
  found.delete(card);
  return [...found];
}

/**
 * The cards that may still need `card` in a column. With none, sending it home is safe.
 * @param {import('../rules/position.js').Position} position @param {number} card
 */
export const needersOf = ({ rules, homeCounts }, card) =>
  dependants(rules, card).filter((other) => rankOf(other) > homeCounts[suitOf(other)]);
