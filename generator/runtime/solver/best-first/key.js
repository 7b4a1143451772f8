// Packs a position into an exact key of one byte a card. Interchangeable columns have no order in
// it.

import { suitOf } from '../../rules/cards.js';
import { HOME, isColumnBottom, NOTHING, TABLE } from '../../rules/places.js';
import { PLACES } from '../../rules/position.js';

/** @typedef {import('../../rules/position.js').Position} Position */

/** A card's byte is its place plus PLACES, plus this flag if the card is face down. */
const FACE_DOWN = 128;

export class Key {
  #heads = new Int8Array(16);

  /** @param {import('../../rules/rules.js').Rules} rules With side piles, a word holds the pass. */
  constructor({ cards, sideParts }) {
    this.passWord = cards.length / 4;
    this.words = new Int32Array(this.passWord + Math.min(1, sideParts.length));
    this.bytes = new Uint8Array(this.words.buffer, 0, cards.length);
  }

  /** @param {Position} position */
  pack(position) {
    const { bytes, words } = this;
    const { under, isHidden } = position;
    for (let card = 0; card < bytes.length; card++) {
      const place = under[card] === TABLE ? position.placeOf(card) : under[card];
      bytes[card] = place + PLACES + isHidden[card] * FACE_DOWN;
    }
    if (this.passWord < words.length) words[this.passWord] = position.pass;
    return words;
  }

  /**
   * Packs what another key would be if one card moved with its block, and nothing else happened.
   * This is far quicker than playing the move.
   * @param {Key} before @param {number} card @param {number} onto
   */
  packAfter(before, card, onto) {
    const { bytes, words } = this;
    for (let i = 0; i < words.length; i++) words[i] = before.words[i];
    const below = (bytes[card] & ~FACE_DOWN) - PLACES;
    bytes[card] = onto + PLACES;
    if (below >= 0) bytes[below] &= ~FACE_DOWN;
    return words;
  }

  /** Overwrites a position of the same search with the packed one. @param {Position} position */
  unpack(position) {
    const { bytes, words } = this;
    const { under, over, isHidden, columnOf, homeCounts, pileSizes, tops } = position;
    const heads = this.#heads;
    let headCount = 0;
    for (let card = 0; card < bytes.length; card++) over[card] = NOTHING;
    for (let column = 0; column < tops.length; column++) tops[column] = TABLE;
    homeCounts[0] = homeCounts[1] = homeCounts[2] = homeCounts[3] = 0;
    if (this.passWord < words.length) {
      position.pass = words[this.passWord];
      pileSizes.fill(0);
    }
    for (let card = 0; card < bytes.length; card++) {
      const place = (bytes[card] & ~FACE_DOWN) - PLACES;
      isHidden[card] = bytes[card] >> 7;
      under[card] = columnOf[card] = place;
      if (place >= 0) over[place] = card;
      else if (place === HOME) homeCounts[suitOf(card)]++;
      else if (place === TABLE || isColumnBottom(place)) heads[headCount++] = card;
      else pileSizes[-place]++;
    }
    position.nameColumns();
    for (let i = 0, unnamed = position.namedColumns; i < headCount; i++) {
      const column = under[heads[i]] === TABLE ? unnamed++ : position.columnFor(under[heads[i]]);
      under[heads[i]] = TABLE;
      for (let card = heads[i]; card !== NOTHING; card = over[card]) {
        columnOf[card] = column;
        tops[column] = card;
      }
    }
  }
}
