// The dead-position test, for any rules.
//
// Pretend that no move ever uses up a landing place, and let cards leave until none can. Whatever
// real play can uncover, empty or send home, this can too. So a card that it never moves proves
// the loss. With take-back, every card that is home counts as a landing place.

import { DECK_SIZE, HOME, KING, suitOf } from '../../position.js';
import { NOTHING, TABLE } from '../stacks.js';

export class Outlook {
  #isOpen = new Uint8Array(DECK_SIZE);
  /** How many of each card's parents are open. */
  #openParents = new Uint8Array(DECK_SIZE);
  #hasLeft = new Uint8Array(DECK_SIZE);
  #homeCounts = new Int8Array(4);
  #hasEmptyColumn = false;

  /** @param {import('./board.js').Board} board */
  constructor(board) {
    this.board = board;
  }

  isDead() {
    const { board } = this;
    this.#isOpen.fill(0);
    this.#openParents.fill(0);
    this.#hasLeft.fill(0);
    this.#homeCounts.set(board.homeCounts);
    this.#hasEmptyColumn = board.emptyColumns > 0;
    let staying = 0;
    for (let card = 0; card < DECK_SIZE; card++) {
      const isHome = board.under[card] === HOME;
      if (isHome ? board.takeBack : board.over[card] === NOTHING) this.#open(card);
      if (!isHome) staying++;
    }
    for (let before = Infinity; staying > 0 && staying < before; ) {
      before = staying;
      for (let column = 0; column < board.columnsInUse; column++) {
        staying -= this.#loosen(board.tops[column]);
      }
    }
    return staying > 0;
  }

  /** @param {number} card */
  #open(card) {
    const children = this.board.relations.children[card];
    this.#isOpen[card] = 1;
    for (let index = 0; index < children.length; index++) this.#openParents[children[index]]++;
  }

  /** @param {number} top @returns {number} How many more cards of its column can leave. */
  #loosen(top) {
    const { under, isHidden } = this.board;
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

  /** @param {number} card @param {number} blockTop Still tied to the card, so no place for it. */
  #canLeave(card, blockTop) {
    const { parents, mayHeadColumn } = this.board.relations;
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
