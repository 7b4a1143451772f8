// The transposition table: every position met so far, numbered, with the move that first led to it.

import { KEY_WORDS } from './packed-position.js';

const [PARENT, MOVE, NEXT_IN_QUEUE] = [KEY_WORDS, KEY_WORDS + 1, KEY_WORDS + 2];
const ROW = KEY_WORDS + 3;
const SLOTS_PER_ROW = 2;
const BYTES_PER_ROW = 4 * (ROW + SLOTS_PER_ROW);
const FIRST_ROWS = 256;
export const NO_POSITION = 0;

export class Visited {
  isFull = false;
  /** Positions are numbered from 1 to this. */
  count = 0;
  #rows = new Int32Array(FIRST_ROWS * ROW);
  #slots = new Int32Array(FIRST_ROWS * SLOTS_PER_ROW);

  /** @param {number} maxBytes */
  constructor(maxBytes) {
    this.maxRows = Math.floor(maxBytes / BYTES_PER_ROW);
  }

  get bytes() {
    return this.#rows.byteLength + this.#slots.byteLength;
  }

  /**
   * @param {Int32Array} key @param {number} parent @param {number} card @param {number} onto
   * @returns {number} The position's number, or NO_POSITION if it is not new or finds no room.
   */
  add(key, parent, card, onto) {
    if ((this.count + 1) * ROW === this.#rows.length && !this.#grow()) return NO_POSITION;
    const slot = this.#slotOf(key, 0);
    if (this.#slots[slot] !== NO_POSITION) return NO_POSITION;
    const position = ++this.count;
    this.#slots[slot] = position;
    for (let word = 0; word < KEY_WORDS; word++) this.#rows[position * ROW + word] = key[word];
    this.#rows[position * ROW + PARENT] = parent;
    this.#rows[position * ROW + MOVE] = (onto << 8) | card;
    return position;
  }

  /** @param {number} position @param {Int32Array} key Receives its key. */
  read(position, key) {
    for (let word = 0; word < KEY_WORDS; word++) key[word] = this.#rows[position * ROW + word];
  }

  /** @param {number} position */
  movesTo(position) {
    const moves = [];
    for (let row = position * ROW; this.#rows[row + PARENT]; row = this.#rows[row + PARENT] * ROW) {
      moves.push({ card: this.#rows[row + MOVE] & 255, onto: this.#rows[row + MOVE] >> 8 });
    }
    return moves.reverse();
  }

  /** @param {number} position */
  nextInQueue(position) {
    return this.#rows[position * ROW + NEXT_IN_QUEUE];
  }

  /** @param {number} position @param {number} next */
  setNextInQueue(position, next) {
    this.#rows[position * ROW + NEXT_IN_QUEUE] = next;
  }

  /**
   * The hash slot that holds a key, or the empty one where it belongs.
   * @param {Int32Array} words @param {number} at Where the key starts in them.
   */
  #slotOf(words, at) {
    const rows = this.#rows;
    const slots = this.#slots;
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) {
      hash = Math.imul(hash ^ words[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = (hash >>> 2) % slots.length; ; slot = (slot + 1) % slots.length) {
      if (slots[slot] === NO_POSITION) return slot;
      const row = slots[slot] * ROW;
      let word = 0;
      while (word < KEY_WORDS && rows[row + word] === words[at + word]) word++;
      if (word === KEY_WORDS) return slot;
    }
  }

  /** @returns {boolean} Whether the memory cap left room to grow. */
  #grow() {
    const size = Math.min(4 * (this.count + 1), this.maxRows);
    this.isFull = size <= this.count + 1;
    if (this.isFull) return false;
    const rows = new Int32Array(size * ROW);
    rows.set(this.#rows);
    this.#rows = rows;
    this.#slots = new Int32Array(size * SLOTS_PER_ROW);
    for (let position = 1; position <= this.count; position++) {
      this.#slots[this.#slotOf(rows, position * ROW)] = position;
    }
    return true;
  }
}
