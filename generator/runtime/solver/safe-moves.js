// Which cards can go home without ever costing the game (Lemma 15 of docs/solver-proof.md).

import { rankOf } from '../rules/cards.js';
import { HOME } from '../rules/position.js';

/** @typedef {import('../rules/rules.js').Rules} Rules */

/**
 * The cards that must be home before `card` is of no more use in a column.
 *
 * They are the cards that fit on it. Twos are no exception: a buried Ace may need one to land on.
 * With take-back those can return, so the set also has whatever fits on its members or lies under
 * them on a foundation.
 * @param {Rules} rules
 * @param {number} card
 * @returns {number[]}
 */
export function dependants(rules, card) {
  if (!rules.takeBack) return rules.children[card].concat(rules.Position.mustPrecede(card));
  const found = new Set([card]);
  for (const member of found) {
    if (rankOf(member) > 1) found.add(member - 1);
    for (const child of rules.children[member].concat(rules.Position.mustPrecede(member)))
      found.add(child);
  }
  found.delete(card);
  return [...found];
}

/**
 * The cards that may still need `card` in a column.
 * @param {import('../rules/position.js').Position} position @param {number} card
 */
export const needersOf = ({ rules, under }, card) =>
  dependants(rules, card).filter((other) => under[other] !== HOME);

/** @param {import('../rules/position.js').Position} position @param {number} card */
export const isSafe = (position, card) =>
  needersOf(position, card).length === 0 && !position.isKept(card);
