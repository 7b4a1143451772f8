// The moves that can never cost the game, so that the search tries nothing else: a safe move home,
// and two ways of landing a card from a side pile (Lemma 21 of docs/solver-proof.md).

import { KING } from '../../rules/cards.js';
import { allows } from '../../rules/moves.js';
import { HOME, NOTHING } from '../../rules/places.js';
import { SafeMoves } from '../safe-moves.js';

/** @typedef {import('../../rules/position.js').Position} Position */

export class ForcedMoves {
  /** @param {import('../../rules/rules.js').Rules} rules @param {import('../solver.js').Options} options */
  constructor(rules, options) {
    const { safeLandings, lateParking } = options;
    this.safeMoves = options.safeMoves ? rules.shared(SafeMoves) : null;
    /** The part in which cards are parked, if that waits until a move needs it. */
    this.cells =
      lateParking && rules.allDeclare('ignoresParking')
        ? rules.sideParts.find(({ declares }) => declares.parks)
        : undefined;
    this.emptiesCells = safeLandings && this.cells !== undefined;
    this.landsOnlyChildren =
      safeLandings &&
      rules.allDeclare('onlyGives') &&
      rules.allDeclare('sparesCards') &&
      rules.values.move !== 'card';
  }

  /** @param {Position} position @returns {import('../../rules/moves.js').Move | undefined} */
  find(position) {
    const safe = this.safeMoves?.find(position) ?? NOTHING;
    if (safe !== NOTHING) return { card: safe, onto: HOME };
    for (const part of position.rules.sideParts) {
      for (const card of part.offered(position)) {
        const onto = this.#landingOf(position, card);
        if (onto !== NOTHING) return { card, onto };
      }
    }
    return undefined;
  }

  /** Where a side pile's card must go, or NOTHING. @param {Position} position @param {number} card */
  placeFor(position, card) {
    const goesHome = this.safeMoves?.isSafe(position, card) && allows(position, card, HOME);
    return goesHome ? HOME : this.#landingOf(position, card);
  }

  /** @param {Position} position @param {number} card */
  #landingOf(position, card) {
    const { rules } = position;
    if (this.emptiesCells && rules.partAt(position.under[card]) === this.cells) {
      return rules.parents[card].find((parent) => allows(position, card, parent)) ?? NOTHING;
    }
    const next = card + 1;
    const isSafe =
      this.landsOnlyChildren &&
      next % KING > 0 &&
      rules.children[next].length === 1 &&
      allows(position, card, next) &&
      !rules.parts.some((part) => part.keeps(position, card));
    return isSafe ? next : NOTHING;
  }
}
