// The positions still to be looked at, by how far they seem from a win.

import { NO_POSITION } from './visited.js';

const DISTANCES = 1024;
/** Positions looked at without getting nearer, after which a dive is given up. */
const PATIENCE = 16;

export class Frontier {
  #newest = new Int32Array(DISTANCES);
  #size = 0;
  #turn = 0;
  #nearest = DISTANCES;
  #farthest = 0;
  #sweep = 0;
  /** Where the present dive goes on. */
  #dive = DISTANCES;

  /** @param {import('./visited.js').Visited} visited */
  constructor(visited) {
    this.visited = visited;
  }

  /** @param {number} position @param {number} estimate */
  add(position, estimate) {
    const distance = Math.max(0, Math.min(DISTANCES - 1, estimate));
    this.visited.queueBefore(position, this.#newest[distance]);
    this.#newest[distance] = position;
    this.#dive = Math.min(this.#dive, distance);
    this.#farthest = Math.max(this.#farthest, distance);
    this.#size++;
  }

  /**
   * The nearest-looking positions are often lost in a way that no test sees. So the search dives
   * from each distance in turn, and gives a dive up when it stops getting nearer.
   */
  take() {
    if (this.#size === 0) return NO_POSITION;
    if (this.#dive < this.#nearest) {
      this.#nearest = this.#dive;
      this.#turn = 0;
    } else if (++this.#turn === PATIENCE) {
      this.#sweep = this.#occupiedFrom(this.#sweep + 1);
      this.#dive = this.#sweep;
      this.#nearest = this.#sweep;
      this.#turn = 0;
    }
    this.#dive = this.#occupiedFrom(this.#dive);
    const position = this.#newest[this.#dive];
    this.#newest[this.#dive] = this.visited.nextInQueue(position);
    this.#size--;
    return position;
  }

  /** @param {number} first */
  #occupiedFrom(first) {
    let distance = first > this.#farthest ? 0 : first;
    while (this.#newest[distance] === NO_POSITION) {
      distance = distance === this.#farthest ? 0 : distance + 1;
    }
    return distance;
  }
}
