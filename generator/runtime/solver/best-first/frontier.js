// The queue of positions to expand, by estimated distance from a win. Its order affects the
// search's speed, never its verdict.

import { NO_POSITION } from './visited.js';

const DISTANCES = 1024;
/** A dive is given up after taking this many positions without getting nearer to a win. */
const PATIENCE = 10;

/** A bucket queue. A dive is a stretch of best-first search that ignores all nearer positions. */
export class Frontier {
  /** The head of each distance's list of positions. */
  #newest = new Int32Array(DISTANCES);
  #size = 0;
  #farthest = 0;
  /** The distances at which the present dive began, now stands, and came nearest to a win. */
  #diveStart = 0;
  #diveAt = DISTANCES;
  #diveBest = DISTANCES;
  #takenSinceBest = 0;

  /** @param {import('./visited.js').Visited} visited @param {boolean} dives */
  constructor(visited, dives) {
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
    } else if (this.dives && ++this.#takenSinceBest === PATIENCE) {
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
