// The transposition table: every position met so far, numbered, with the step that first led to it.

/** Each position has a row of 32-bit words. These are their offsets, with the key last. */
const [FROM, STEP, KEY] = [0, 1, 2];
const SLOTS_PER_ROW = 2;
const FIRST_ROWS = 256;
export const NO_POSITION = 0;

export class Visited {
  isFull = false;
  /** Positions are numbered from 1 to this. */
  count = 0;
  #rows;
  #slots = new Int32Array(FIRST_ROWS * SLOTS_PER_ROW);

  /** @param {number} maxBytes @param {number} keyWords */
  constructor(maxBytes, keyWords) {
    this.keyWords = keyWords;
    this.width = KEY + keyWords;
    this.maxRows = Math.floor(maxBytes / (4 * (this.width + SLOTS_PER_ROW)));
    this.#rows = new Int32Array(FIRST_ROWS * this.width);
  }

  get bytes() {
    return this.#rows.byteLength + this.#slots.byteLength;
  }

  /**
   * @param {Int32Array} key @param {number} from @param {number} step
   * @returns {number} The position's number, or NO_POSITION if it is not new or the table is full.
   */
  add(key, from, step) {
    if ((this.count + 1) * this.width === this.#rows.length && !this.#grow()) return NO_POSITION;
    const slot = this.#slotOf(key, 0);
    if (this.#slots[slot] !== NO_POSITION) return NO_POSITION;
    const position = ++this.count;
    this.#slots[slot] = position;
    for (let word = 0; word < this.keyWords; word++)
      this.#rows[position * this.width + KEY + word] = key[word];
    this.#rows[position * this.width + FROM] = from;
    this.#rows[position * this.width + STEP] = step;
    return position;
  }

  /** @param {Int32Array} key */
  has(key) {
    return this.#slots[this.#slotOf(key, 0)] !== NO_POSITION;
  }

  /** @param {number} position @param {Int32Array} key Receives its key. */
  read(position, key) {
    for (let word = 0; word < this.keyWords; word++)
      key[word] = this.#rows[position * this.width + KEY + word];
  }

  /** The steps that lead to a position. The first is from no position. @param {number} position */
  pathTo(position) {
    const path = [];
    for (let from = position; from !== NO_POSITION; ) {
      const row = from * this.width;
      from = this.#rows[row + FROM];
      path.push({ from, step: this.#rows[row + STEP] });
    }
    return path.reverse();
  }

  /**
   * The hash slot that holds a key, or the empty one where it belongs.
   * @param {Int32Array} words @param {number} at Where the key starts in them.
   */
  #slotOf(words, at) {
    const rows = this.#rows;
    const slots = this.#slots;
    let hash = 0;
    for (let word = 0; word < this.keyWords; word++) {
      hash = Math.imul(hash ^ words[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = (hash >>> 2) % slots.length; ; slot = (slot + 1) % slots.length) {
      if (slots[slot] === NO_POSITION) return slot;
      const row = slots[slot] * this.width + KEY;
      let word = 0;
      while (word < this.keyWords && rows[row + word] === words[at + word]) word++;
      if (word === this.keyWords) return slot;
    }
  }

  /** @returns {boolean} Whether the memory cap let it grow. */
  #grow() {
    const size = Math.min(4 * (this.count + 1), this.maxRows);
    this.isFull = size <= this.count + 1;
    if (this.isFull) return false;
    const rows = new Int32Array(size * this.width);
    rows.set(this.#rows);
    this.#rows = rows;
    this.#slots = new Int32Array(size * SLOTS_PER_ROW);
    for (let position = 1; position <= this.count; position++) {
      this.#slots[this.#slotOf(rows, position * this.width + KEY)] = position;
    }
    return true;
  }
}
