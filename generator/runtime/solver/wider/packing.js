// A position of any rules as an exact key of one byte a card, and back.

import { suitOf } from '../../rules/cards.js';
import { HOME, NOTHING, TABLE } from '../../rules/position.js';
import { bottomOf, STOCK } from '../../rules/wider/places.js';

/** @typedef {import('../../rules/position.js').Position & {talon?: number[], pass?: number, stockSize?: number}} Position */

/** Makes every place positive, and leaves the top bit to mark a face-down card. */
const OFFSET = 20;

export class Key {
  /** @param {number} cards A multiple of four. The last word holds the pass. */
  constructor(cards) {
    this.words = new Int32Array(cards / 4 + 1);
    this.bytes = new Uint8Array(this.words.buffer, 0, cards);
  }

  /** @param {Position} position */
  pack(position) {
    const { bytes, words } = this;
    const { under, isHidden } = position;
    for (let card = 0; card < bytes.length; card++) {
      const place = under[card] === TABLE ? position.placeOf(card) : under[card];
      bytes[card] = place + OFFSET + (isHidden[card] << 7);
    }
    words[words.length - 1] = position.pass ?? 0;
    return words;
  }

  /**
   * Far quicker than packing, for a move that sets off nothing else.
   * @param {Key} before @param {Position} position The one packed there.
   * @param {number} card @param {number} onto
   */
  packAfter(before, position, card, onto) {
    const { bytes, words } = this;
    for (let i = 0; i < words.length; i++) words[i] = before.words[i];
    bytes[card] = onto + OFFSET;
    if (position.under[card] >= 0) bytes[position.under[card]] &= 127;
    return words;
  }

  /** @param {Position} position Of the same search. It becomes the one packed, but for column order. */
  unpack(position) {
    const { bytes, words } = this;
    const { under, over, isHidden, columnOf, homeCounts, tops } = position;
    over.fill(NOTHING);
    tops.fill(TABLE);
    homeCounts.fill(0);
    let stockSize = 0;
    for (let card = 0; card < bytes.length; card++) {
      const place = (bytes[card] & 127) - OFFSET;
      isHidden[card] = bytes[card] >> 7;
      under[card] = columnOf[card] = place;
      if (place >= 0) over[place] = card;
      else if (place === HOME) homeCounts[suitOf(card)]++;
      else if (place === STOCK) stockSize++;
    }
    if (position.talon) {
      position.stockSize = stockSize;
      position.pass = words[words.length - 1];
    }
    for (let head = 0; head < bytes.length; head++) {
      if (under[head] !== TABLE && under[head] > bottomOf(0)) continue;
      const column = position.columnFor(under[head]);
      under[head] = TABLE;
      for (let card = head; card !== NOTHING; card = over[card]) {
        columnOf[card] = column;
        tops[column] = card;
      }
    }
  }
}
