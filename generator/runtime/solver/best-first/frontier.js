// The queue of steps to take, by the estimated distance from a win after each. Its order affects
// the search's speed, never its verdict.

const DISTANCES = 4096;
/** The dives start from about this many distances before they start from the nearest again. */
const DIVES_PER_ROUND = 80;
/** Each entry is three 32-bit words. These are their offsets. */
const [FROM, STEP, NEXT, WIDTH] = [0, 1, 2, 3];
const FIRST_ENTRIES = 256;
const NO_ENTRY = 0;

/** A bucket queue. A dive is a stretch of best-first search that ignores all nearer steps. */
export class Frontier {
  isFull = false;
  /** The step that was taken last, and the number of the position that it starts from. */
  step = 0;
  from = 0;
  #entries = new Int32Array(FIRST_ENTRIES * WIDTH);
  #lastUsed = NO_ENTRY;
  /** The head of the list of entries that can be used again. */
  #spare = NO_ENTRY;
  /** The head of each distance's list of entries. */
  #newest = new Int32Array(DISTANCES);
  #size = 0;
  #farthest = 0;
  /** The distances at which the present dive began, now stands, and came nearest to a win. */
  #diveStart = 0;
  #diveAt = DISTANCES;
  #diveBest = Infinity;
  #sinceBest = 0;

  /** @param {number} maxBytes @param {number} patience */
  constructor(maxBytes, patience) {
    this.patience = patience;
    this.maxWords = WIDTH * Math.floor(maxBytes / (4 * WIDTH));
  }

  get bytes() {
    return this.#entries.byteLength;
  }

  /** @param {number} from @param {number} step @param {number} estimate */
  add(from, step, estimate) {
    let entry = this.#spare;
    if (entry !== NO_ENTRY) this.#spare = this.#entries[entry + NEXT];
    else if (this.#lastUsed + WIDTH < this.#entries.length || this.#grow()) {
      entry = this.#lastUsed += WIDTH;
    } else return;
    const distance = Math.max(0, Math.min(DISTANCES - 1, Math.round(estimate)));
    this.#entries[entry + FROM] = from;
    this.#entries[entry + STEP] = step;
    this.#entries[entry + NEXT] = this.#newest[distance];
    this.#newest[distance] = entry;
    this.#diveAt = Math.min(this.#diveAt, distance);
    this.#farthest = Math.max(this.#farthest, distance);
    this.#size++;
  }

  /** Sets `from` and `step`. @returns {boolean} Whether there was one. */
  take() {
    if (this.#size === 0) return false;
    this.#diveAt = this.#occupiedFrom(this.#diveAt);
    const entry = this.#newest[this.#diveAt];
    this.from = this.#entries[entry + FROM];
    this.step = this.#entries[entry + STEP];
    this.#newest[this.#diveAt] = this.#entries[entry + NEXT];
    this.#entries[entry + NEXT] = this.#spare;
    this.#spare = entry;
    this.#size--;
    return true;
  }

  /**
   * The nearest-looking positions are often lost in a way that no test sees. So the search dives
   * from each distance in turn, and gives a dive up when it stops getting nearer.
   * @param {number} distance That of the position that has just been searched.
   */
  steer(distance) {
    if (distance < this.#diveBest) {
      this.#diveBest = distance;
      this.#sinceBest = 0;
    } else if (++this.#sinceBest >= this.patience && this.#size > 0) {
      const stride = Math.ceil(this.#farthest / DIVES_PER_ROUND);
      this.#diveAt = this.#diveStart = this.#occupiedFrom(this.#diveStart + stride);
      this.#diveBest = Infinity;
    }
  }

  /** @param {number} first @returns {number} The next distance with an entry, wrapping round. */
  #occupiedFrom(first) {
    let distance = first > this.#farthest ? 0 : first;
    while (this.#newest[distance] === NO_ENTRY) {
      distance = distance === this.#farthest ? 0 : distance + 1;
    }
    return distance;
  }

  /** @returns {boolean} Whether the memory cap let it grow. */
  #grow() {
    const length = Math.min(4 * this.#entries.length, this.maxWords);
    this.isFull = length <= this.#entries.length;
    if (this.isFull) return false;
    const entries = new Int32Array(length);
    entries.set(this.#entries);
    this.#entries = entries;
    return true;
  }
}
