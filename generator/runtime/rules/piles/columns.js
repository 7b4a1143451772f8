// The columns. A face-up card moves with all that lies on it, unless the rule `move` forbids that.

import { KING, rankOf } from '../cards.js';
import { Part } from '../part.js';
import { NOTHING, TABLE } from '../places.js';

/** @typedef {import('../position.js').Position} Position */

export class Columns extends Part {
  /** @param {import('../rules.js').Rules} rules */
  constructor(rules) {
    super(rules);
    const { build, direction, empty, wrap, move, decks } = rules.values;
    const twinsBuild = decks === 2 ? 'same-suit' : 'alternate-colour';
    /** For each card, whether it may enter an empty column. */
    this.mayHead = rules.cards.map(
      (card) => empty === 'any' || (empty === 'king' && rankOf(card) === KING),
    );
    /** @type {number[]} */
    this.heads = rules.cards.filter((card) => this.mayHead[card]);
    this.declares = {
      sparesCards: true,
      onlyGives: true,
      ignoresDeals: true,
      ignoresParking: true,
      ignoresColumnOrder: true,
      isPassive: true,
      isLikeYukon: !move,
      hasTwins: build === twinsBuild && direction === 'down' && empty === 'king' && !wrap && !move,
    };
  }

  /** @param {Position} position @param {number} card */
  offers({ isHidden, over }, card) {
    for (let lower = card; this.values.move && over[lower] !== NOTHING; lower = over[lower]) {
      if (!this.carries(lower, over[lower])) return false;
    }
    return isHidden[card] === 0;
  }

  /** Whether the two may move together. @param {number} card @param {number} cover */
  carries(card, cover) {
    const { move } = this.values;
    return !move || (move === 'sequence' && this.rules.fits(cover, card));
  }

  /** @param {Position} position @param {number} card @param {number} onto */
  takes(position, card, onto) {
    const { over, columnOf, tops } = position;
    if (onto < 0) return this.mayHead[card] && tops[position.columnFor(onto)] === TABLE;
    const isOtherTop = over[onto] === NOTHING && columnOf[onto] !== columnOf[card];
    return isOtherTop && columnOf[onto] >= 0 && this.rules.fits(card, onto);
  }

  /** @param {Position} position @param {number} card */
  isSettled({ under, isHidden }, card) {
    const below = under[card];
    return below === TABLE ? this.mayHead[card] : !isHidden[below] && this.rules.fits(card, below);
  }
}
