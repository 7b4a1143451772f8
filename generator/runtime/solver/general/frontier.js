// Which position to look at next, by its estimated distance from a win. It decides how soon an
// answer comes, never which.

import { KING, suitOf } from '../../rules/cards.js';
import { HOME, TABLE } from '../../rules/position.js';
import { NO_POSITION } from './visited.js';

/** @typedef {import('./packed-position.js').PackedPosition} PackedPosition */

// What one card adds to a position's distance.
const IN_PLAY = 1;
const LOOSE = 2;
const ON_HIDDEN = 4;
const ON_LOWER_RANK = 4;
const BURIES_OWN_SUIT = 2;
const TAKES_A_COLUMN = 1;

const lowestOfSuit = new Int8Array(4);

/** @param {PackedPosition} position @returns {number} A heuristic, which is 0 for a win. */
export function distanceOf(position) {
  let distance = 0;
  for (let column = 0; column < position.columnsInUse; column++) {
    let card = position.tops[column];
    while (position.under[card] !== TABLE) card = position.under[card];
    lowestOfSuit.fill(KING);
    for (; card >= 0; card = position.over[card]) {
      distance += presentCost(position, card);
      if (card % KING > lowestOfSuit[suitOf(card)]) distance += BURIES_OWN_SUIT;
      else lowestOfSuit[suitOf(card)] = card % KING;
    }
  }
  return distance;
}

/**
 * A cheap guess at what a move adds to the distance.
 * @param {PackedPosition} position @param {number} card @param {number} onto
 */
export const distanceChange = (position, card, onto) =>
  costOfLying(card, onto) - presentCost(position, card);

/** @param {PackedPosition} position @param {number} card */
function presentCost({ under, isLoose, isHidden }, card) {
  const cost = costOfLying(card, under[card]);
  if (!isLoose[card]) return cost;
  return cost + LOOSE + (under[card] !== TABLE && isHidden[under[card]] ? ON_HIDDEN : 0);
}

/** @param {number} card @param {number} onto */
function costOfLying(card, onto) {
  if (onto === HOME) return 0;
  if (onto === TABLE) return IN_PLAY + (card % KING === KING - 1 ? 0 : TAKES_A_COLUMN);
  return IN_PLAY + (card % KING > onto % KING ? ON_LOWER_RANK : 0);
}

const DISTANCES = 1024;
/** Positions looked at without getting nearer, after which a dive is given up. */
const PATIENCE = 16;

/** A bucket queue. A dive is a stretch of best-first search that ignores all nearer positions. */
export class Frontier {
  /** The head of each distance's list of positions. */
  #newest = new Int32Array(DISTANCES);
  #size = 0;
  #farthest = 0;
  /** The distances at which the present dive began, goes on, and came nearest to a win. */
  #diveStart = 0;
  #diveAt = DISTANCES;
  #diveBest = DISTANCES;
  #takenSinceBest = 0;

  /** @param {import('./visited.js').Visited} visited @param {boolean} dives */
  constructor(visited, dives, patience = PATIENCE) {
    this.patience = patience;
    this.dives = dives;
    this.visited = visited;
  }

  /** @param {number} position @param {number} estimate */
  add(position, estimate) {
    const distance = Math.max(0, Math.min(DISTANCES - 1, estimate));
    this.visited.setNextInQueue(position, this.#newest[distance]);
    this.#newest[distance] = position;
    this.#diveAt = Math.min(this.#diveAt, distance);
    this.#farthest = Math.max(this.#farthest, distance);
    this.#size++;
  }

  /**
   * The nearest-looking positions are often lost in a way that no test sees. So the search dives
   * from each distance in turn, and gives a dive up when it stops getting nearer.
   */
  take() {
    if (this.#size === 0) return NO_POSITION;
    if (this.#diveAt < this.#diveBest) {
      this.#diveBest = this.#diveAt;
      this.#takenSinceBest = 0;
    } else if (this.dives && ++this.#takenSinceBest === this.patience) {
      this.#diveStart = this.#occupiedFrom(this.#diveStart + 1);
      this.#diveAt = this.#diveStart;
      this.#diveBest = this.#diveStart;
      this.#takenSinceBest = 0;
    }
    this.#diveAt = this.#occupiedFrom(this.#diveAt);
    const position = this.#newest[this.#diveAt];
    this.#newest[this.#diveAt] = this.visited.nextInQueue(position);
    this.#size--;
    return position;
  }

  /** @param {number} first @returns {number} The next distance with a position, wrapping round. */
  #occupiedFrom(first) {
    let distance = first > this.#farthest ? 0 : first;
    while (this.#newest[distance] === NO_POSITION) {
      distance = distance === this.#farthest ? 0 : distance + 1;
    }
    return distance;
  }
}
