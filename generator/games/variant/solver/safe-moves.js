// Which cards can go home without ever costing the game.

import { DECK_SIZE, fits, rankOf, suitOf } from '../position.js';

/** @typedef {import('../position.js').PlayRules} PlayRules */

const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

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
 * @param {PlayRules} rules
 * @param {number} card
 * @returns {number[]}
 */
export function dependants(rules, card) {
  if (!rules.takeBack) return DECK.filter((other) => fits(rules, other, card));
  const found = new Set([card]);
  for (const member of found) {
    if (rankOf(member) > 1) found.add(member - 1);
    for (const other of DECK) if (fits(rules, other, member)) found.add(other);
  }
  found.delete(card);
  return [...found];
}

/**
 * Whether sending home `card`, which is uncovered and next in its suit, can never cost the game.
 * @param {PlayRules} rules
 * @param {number} card
 * @param {ArrayLike<number>} homeCounts How many cards of each suit are home.
 */
export function isSafeHome(rules, card, homeCounts) {
  return dependants(rules, card).every((other) => rankOf(other) <= homeCounts[suitOf(other)]);
}
