// Which cards can go home without ever costing the game (Lemma 15 of docs/solver-proof.md).
// Every part of the rules must declare `sparesCards`. Otherwise no card counts as safe.

import { rankOf } from '../rules/cards.js';
import { allows } from '../rules/moves.js';
import { HOME, NOTHING, TABLE } from '../rules/places.js';

/** @typedef {import('../rules/rules.js').Rules} Rules */
/** @typedef {import('../rules/position.js').Position} Position */

/**
 * The cards that must be home before `card` is of no more use in a column.
 *
 * They are the cards that fit on it. Twos are no exception: a buried Ace may need one to land on.
 * With take-back those cards can return, so the set also has whatever fits on its members or lies
 * under them on a foundation.
 * @param {Rules} rules @param {number} card
 */
export function dependants({ children, goal, values }, card) {
  if (!values.takeBack) return children[card].concat(goal.mustPrecede(card));
  const found = new Set([card]);
  for (const member of found) {
    if (rankOf(member) > 1) found.add(member - 1);
    for (const child of children[member].concat(goal.mustPrecede(member))) found.add(child);
  }
  found.delete(card);
  return [...found];
}

export class SafeMoves {
  /** @param {Rules} rules */
  constructor(rules) {
    this.isOn = rules.allDeclare('sparesCards') && rules.goal.takesSingleCards;
    this.dependants = rules.cards.map((card) => dependants(rules, card));
  }

  /** Whether it is of no more use in play. @param {Position} position @param {number} card */
  isSafe(position, card) {
    const others = this.dependants[card];
    for (let i = 0; i < others.length; i++) if (position.under[others[i]] !== HOME) return false;
    return this.isOn && !position.rules.parts.some((part) => part.keeps(position, card));
  }

  /** @param {Position} position @returns {number} A card that can safely go home now, or NOTHING. */
  find(position) {
    const { tops, rules } = position;
    if (!this.isOn) return NOTHING;
    for (let column = 0; column < tops.length; column++) {
      if (tops[column] !== TABLE && this.#canGo(position, tops[column])) return tops[column];
    }
    for (const part of rules.sideParts) {
      for (const card of part.offered(position)) if (this.#canGo(position, card)) return card;
    }
    return NOTHING;
  }

  /** @param {Position} position @param {number} card */
  #canGo(position, card) {
    return allows(position, card, HOME) && this.isSafe(position, card);
  }
}

/** @param {Position} position @param {number} card */
export const isSafe = (position, card) => position.rules.shared(SafeMoves).isSafe(position, card);
