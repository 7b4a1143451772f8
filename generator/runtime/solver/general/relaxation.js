// The relaxation that shows a position to be lost, for any rules.
//
// Pretend that no move ever uses up a landing place, and let cards leave until none can. A card
// that never leaves its spot proves the loss (Lemma 16 of docs/solver-proof.md).

import { DECK_SIZE, KING, suitOf } from '../../rules/cards.js';
import { HOME, NOTHING, TABLE } from '../../rules/position.js';

export class Relaxation {
  /** The cards that could come to be landed on: uncovered ones and, with take-back, those home. */
  #isOpen = new Uint8Array(DECK_SIZE);
  /** How many of each card's parents are open. */
  #openParents = new Uint8Array(DECK_SIZE);
  #hasLeft = new Uint8Array(DECK_SIZE);
  #homeCounts = new Int8Array(4);
  #hasEmptyColumn = false;

  /** @param {import('./packed-position.js').PackedPosition} position */
  constructor(position) {
    this.position = position;
  }

  isDead() {
    const { position } = this;
    this.#isOpen.fill(0);
    this.#openParents.fill(0);
    this.#hasLeft.fill(0);
    this.#homeCounts.set(position.homeCounts);
    this.#hasEmptyColumn = position.columnsInUse < position.tops.length;
    let staying = 0;
    for (let card = 0; card < DECK_SIZE; card++) {
      const isHome = position.under[card] === HOME;
      if (isHome ? position.rules.takeBack : position.over[card] === NOTHING) this.#open(card);
      if (!isHome) staying++;
    }
    for (let before = Infinity; staying > 0 && staying < before; ) {
      before = staying;
      for (let column = 0; column < position.columnsInUse; column++) {
        staying -= this.#releaseColumn(position.tops[column]);
      }
    }
    return staying > 0;
  }

  /** @param {number} card */
  #open(card) {
    const children = this.position.rules.children[card];
    this.#isOpen[card] = 1;
    for (let index = 0; index < children.length; index++) this.#openParents[children[index]]++;
  }

  /** @param {number} top @returns {number} How many more cards of its column can leave. */
  #releaseColumn(top) {
    const { under, isHidden } = this.position;
    let leaving = 0;
    let blockTop = top;
    for (let card = top; card !== TABLE; card = under[card]) {
      if (isHidden[card] && !this.#isOpen[card]) break;
      if (!this.#hasLeft[card] && this.#canLeave(card, blockTop)) {
        leaving++;
        this.#hasLeft[card] = 1;
        if (under[card] === TABLE) this.#hasEmptyColumn = true;
        else this.#open(under[card]);
      }
      if (this.#hasLeft[card]) blockTop = under[card];
    }
    return leaving;
  }

  /** @param {number} card @param {number} blockTop It moves with the card, so cannot hold it. */
  #canLeave(card, blockTop) {
    const { parents, mayHeadColumn } = this.position.rules;
    const open = this.#openParents[card];
    if (open > 1 || (open === 1 && !parents[card].includes(blockTop))) return true;
    if (this.#hasEmptyColumn && mayHeadColumn[card]) return true;
    if (!this.#isOpen[card]) return false;
    const suit = suitOf(card);
    while (this.#isOpen[KING * suit + this.#homeCounts[suit]]) {
      if (card % KING < ++this.#homeCounts[suit]) return true;
    }
    return card % KING < this.#homeCounts[suit];
  }
}
