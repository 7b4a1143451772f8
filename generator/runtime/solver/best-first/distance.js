// Estimates a position's distance from a win. This affects the search's speed, never its verdict.

import { KING, suitOf } from '../../rules/cards.js';
import { playInPlace } from '../../rules/moves.js';
import { DEAL, HOME, isSidePile, NOTHING, STOCK, TABLE } from '../../rules/places.js';
import { costsFor } from './costs.js';
import { lastCarriedBy } from './steps.js';

/** @typedef {import('../../rules/position.js').Position} Position */

// A digest sums up some cards of a column in groups of four bits. The first four groups have the
// lowest rank of each suit. These are the offsets of the lowest rank of all, and of the number of
// cards that could go home if they were uncovered.
const [LOWEST, NEXT_HOME] = [16, 20];
const NO_CARDS = 0xfffff;

/** @param {number} digest @param {number} offset @param {number} rank */
const lowered = (digest, offset, rank) =>
  digest - (Math.max(0, ((digest >> offset) & 15) - rank) << offset);

/** It remembers the position that it measured last, and estimates the steps from there. */
export class Distance {
  /** What each card added, how many cards lie under it, and the digest of its column up to it. */
  #added = new Float64Array(128);
  #heights = new Int8Array(128);
  #digests = new Int32Array(128);
  /** @type {Distance | undefined} */
  #dealt;

  /** @param {Position} position The search updates it in place. */
  constructor(position) {
    this.position = position;
    this.costs = costsFor(position.rules);
    this.passCost = position.rules.dealsEndlessly ? 0 : this.costs.pass;
  }

  measure() {
    const { under, over, isHidden, tops, pass, rules } = this.position;
    const [added, heights, digests] = [this.#added, this.#heights, this.#digests];
    let distance = (pass - 1) * this.passCost;
    for (let card = 0; card < under.length; card++) {
      const place = under[card];
      if (place === HOME) added[card] = 0;
      else if (place < TABLE) distance += added[card] = this.#inSidePile(card, place);
      if (place !== TABLE) continue;
      for (let it = card, height = 0; it !== NOTHING; it = over[it]) heights[it] = height++;
      for (let it = card, digest = NO_CARDS; it !== NOTHING; it = over[it]) {
        added[it] = this.#inColumn(it, card, TABLE, digest) + isHidden[it] * this.costs.faceDown;
        distance += added[it];
        digests[it] = digest = this.#digestWith(it, digest);
      }
    }
    if (rules.columns.heads.length > 0) return distance;
    // An emptied column is gone for good, so the same cards are harder to clear from fewer columns.
    return distance * (1 + 2 / Math.max(1, tops.filter((top) => top !== TABLE).length));
  }

  /** The distance after a deal from the stock. */
  afterDeal() {
    this.#dealt ??= new Distance(this.position.copy());
    playInPlace(this.#dealt.position.set(this.position), DEAL);
    return this.#dealt.measure();
  }

  /** What a step would add. @param {number} card @param {number} onto @param {number} deals */
  change(card, onto, deals) {
    const { costs, position } = this;
    const { under, over, isHidden, columnOf } = position;
    let change = deals * costs.deal;
    if (deals > position.sizeOf(STOCK))
      change += this.passCost - position.order.length * costs.deal;
    if (onto >= 0) change += this.#parkingAllOn(onto) - isHidden[onto] * costs.faceDown;
    const isParkedFirst = onto >= 0 && columnOf[onto] === columnOf[card];
    if (isParkedFirst) return change + costs.inColumn - costs.inCell;
    if (under[card] >= 0) change -= isHidden[under[card]] * costs.faceDown;
    if (onto === HOME || isSidePile(onto)) {
      const after = onto === HOME ? 0 : costs.inCell;
      return change + this.#parkingAllOn(card) + after - this.#added[card];
    }
    const last = lastCarriedBy(position, card);
    for (let it = card, digest = onto >= 0 ? this.#digests[onto] : NO_CARDS; ; it = over[it]) {
      change += this.#inColumn(it, card, Math.max(onto, TABLE), digest) - this.#added[it];
      if (it === last) return change + this.#parkingAllOn(last);
      digest = this.#digestWith(it, digest);
    }
  }

  /** A face-down one costs less, so that dealing it is no gain. @param {number} card @param {number} place */
  #inSidePile(card, place) {
    const { position, costs } = this;
    if (position.rules.partAt(place).declares.parks) return costs.inCell;
    return costs.inStack - position.isHidden[card] * costs.deal;
  }

  /** @param {number} card */
  #parkingAllOn(card) {
    const { over } = this.position;
    let change = 0;
    for (let it = over[card]; it !== NOTHING; it = over[it]) {
      change += this.costs.inCell - this.#added[it];
    }
    return change;
  }

  /** @param {number} card @param {number} digest Of the cards under it. */
  #digestWith(card, digest) {
    const [rank, suit, { homeCounts, under }] = [card % KING, suitOf(card), this.position];
    const isNext = rank * under.length === homeCounts[suit] * 4 * KING;
    return lowered(lowered(digest, 4 * suit, rank), LOWEST, rank) + (Number(isNext) << NEXT_HOME);
  }

  /**
   * What a card would add, face up, if the block that it is in lay on `base`.
   * @param {number} card @param {number} head The block's first card.
   * @param {number} base A card, or TABLE. @param {number} digest Of the cards under it.
   */
  #inColumn(card, head, base, digest) {
    const { costs } = this;
    const { under, isHidden, columnOf, rules } = this.position;
    const rank = card % KING;
    const below = card === head ? base : under[card];
    let cost = costs.inColumn;
    if (below === TABLE)
      return cost + costs.atBottom + (rank < KING - 1 ? costs.nonKingAtBottom : 0);
    if (rank > below % KING) cost += costs.onLowerRank;
    if (rank > ((digest >> LOWEST) & 15)) cost += costs.aboveLowerRank;
    if (rank > ((digest >> (4 * suitOf(card))) & 15)) cost += costs.aboveLowerOfSuit;
    cost += (digest >> NEXT_HOME) * costs.aboveNextHome;
    if (rules.fits(card, below))
      return cost + (card === head ? 0 : isHidden[below] * costs.onNonParent);
    const [parents, heights] = [rules.parents[card], this.#heights];
    for (let i = 0; i < parents.length; i++) {
      const height = heights[parents[i]];
      const isUnder =
        columnOf[parents[i]] === columnOf[card]
          ? height < heights[card] && height >= heights[head]
          : base >= 0 && columnOf[parents[i]] === columnOf[base] && height <= heights[base];
      if (isUnder) cost += costs.aboveOwnParent;
    }
    return cost + costs.onNonParent;
  }
}
