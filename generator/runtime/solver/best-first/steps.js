// The steps that the search takes. A step is one move, with what prepares it: the deals that show
// its card (Lemma 17 of docs/solver-proof.md), and the parking of cards that are in its way in
// cells (Lemma 20). Neither is ever done for its own sake.

import {
  allows,
  canLift,
  forEachLegalMove,
  forEachMoveOf,
  isLegal,
  playInPlace,
} from '../../rules/moves.js';
import { DEAL, HOME, NOTHING, STOCK, TABLE } from '../../rules/places.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('../../rules/moves.js').Visit} Visit */
/** @typedef {(card: number, onto: number, deals: number) => void} VisitStep */

/** How many cards lie on it. @param {Position} position @param {number} card */
function depthOf({ over }, card) {
  let depth = 0;
  for (let cover = over[card]; cover !== NOTHING; cover = over[cover]) depth++;
  return depth;
}

/** The top card of the block that it can carry. @param {Position} position @param {number} card */
export function lastCarriedBy({ over, isHidden, rules }, card) {
  if (isHidden[card]) return card;
  while (over[card] !== NOTHING && rules.columns.carries(card, over[card])) card = over[card];
  return card;
}

export class Steps {
  /** How many deals it has played in order to list steps. */
  work = 0;
  #deals = 0;
  /** @type {VisitStep} */
  #visitStep = () => {};

  /**
   * @param {Position} start
   * @param {import('../solver.js').Options} options
   * @param {import('./forced-moves.js').ForcedMoves} forced
   */
  constructor(start, options, forced) {
    this.forced = forced;
    this.delaysDeals = options.lateDeals && start.rules.allDeclare('ignoresDeals');
    this.dealt = start.copy();
    this.cells = forced.cells;
  }

  /** @param {Position} position @param {VisitStep} visit */
  forEach(position, visit) {
    this.#visitStep = visit;
    this.#deals = 0;
    if (this.cells) this.#listWithParking(position, this.cells);
    else forEachLegalMove(position, this.#visit);
    if (this.delaysDeals && isLegal(position, DEAL)) this.#listAfterDeals(position);
  }

  /**
   * @param {Position} position It is mutated.
   * @param {number} card @param {number} onto @param {number} deals
   * @param {(position: Position, move: import('../../rules/moves.js').Move) => unknown} play
   */
  take(position, card, onto, deals, play) {
    const { over, tops, columnOf } = position;
    for (let count = 0; count < deals; count++) play(position, DEAL);
    while (this.cells && !allows(position, card, onto)) {
      const covered = onto >= 0 && over[onto] !== NOTHING ? onto : card;
      play(position, { card: tops[columnOf[covered]], onto: this.cells.piles[0].place });
    }
    play(position, { card, onto });
  }

  /** @type {Visit} */
  #visit = (card, onto) => {
    if (onto !== DEAL.onto || !this.delaysDeals) this.#visitStep(card, onto, this.#deals);
  };

  /** @param {Position} position */
  #listAfterDeals(position) {
    const dealt = this.dealt.set(position);
    // Turning the waste over a second time would show nothing new.
    for (let turnsOver = 0; isLegal(dealt, DEAL); ) {
      if (dealt.sizeOf(STOCK) === 0 && ++turnsOver > 1) return;
      playInPlace(dealt, DEAL);
      this.#deals++;
      this.work++;
      for (const card of dealt.rules.partAt(STOCK).offered(dealt)) {
        const onto = this.forced.placeFor(dealt, card);
        if (onto !== NOTHING) return this.#visit(card, onto);
        forEachMoveOf(dealt, card, this.#visit);
        const room = this.cells?.room(dealt) ?? 0;
        for (const parent of room > 0 ? dealt.rules.parents[card] : []) {
          const depth = depthOf(dealt, parent);
          if (depth > 0 && depth <= room) this.#visit(card, parent);
        }
      }
    }
  }

  /** @param {Position} position @param {import('../../rules/part.js').Part} cells */
  #listWithParking(position, cells) {
    const { rules, tops, under, columnOf, isHidden } = position;
    const [room, cell] = [cells.room(position), cells.piles[0].place];
    for (let column = 0; column < tops.length; column++) {
      let top = tops[column];
      for (let left = room; top !== TABLE && left >= 0; top = under[top], left--) {
        if (rules.goal.isNextHome(position, top)) this.#visit(top, HOME);
        if (under[top] === TABLE && left > 0) this.#visit(top, cell);
        const children = rules.children[top];
        for (let i = 0; i < children.length; i++) {
          const child = children[i];
          // A child in the same column can land only if it has been parked on the way down.
          const canLand =
            columnOf[child] === column
              ? (under[child] !== top || isHidden[top] === 1) &&
                depthOf(position, child) < room - left
              : this.#canLift(position, child, left);
          if (canLand) this.#visit(child, top);
        }
      }
    }
    for (const card of tops.includes(TABLE) ? rules.columns.heads : []) {
      if (under[card] !== TABLE && this.#canLift(position, card, room)) this.#visit(card, TABLE);
    }
    for (const part of rules.sideParts) {
      for (const card of part.offered(position)) {
        if (allows(position, card, HOME)) this.#visit(card, HOME);
        if (allows(position, card, cell)) this.#visit(card, cell);
      }
    }
    if (!this.delaysDeals && isLegal(position, DEAL)) this.#visit(DEAL.card, DEAL.onto);
  }

  /** @param {Position} position @param {number} card @param {number} room Cards may be parked. */
  #canLift(position, card, room) {
    if (position.columnOf[card] < 0) return canLift(position, card);
    return depthOf(position, lastCarriedBy(position, card)) <= room;
  }
}
