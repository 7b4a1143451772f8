// By default 104 spades, drops whose cards end up elsewhere, a win with no foundation, and a known
// fault: `canDrop` throws for an index with no card.

import { makeDeck, SUITS } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

/** @typedef {import('../engine.js').Pile} Pile */

export class Spider extends Game {
  static meta = {
    id: 'spider',
    name: 'Spider',
    en: 'Spider',
    desc: 'One suit, two or four.',
    hasScore: true,
    hasAutoCollect: false,
  };

  stock = this.addPile('stock', 'stock');
  done = this.addPile('done', 'done');
  tableau = Array.from({ length: 10 }, (_, i) => this.addPile(`t${i}`, 'tableau'));

  init() {
    const suits = SUITS.slice(0, this.options.suits ?? 1);
    const deck = shuffle(makeDeck(8 / suits.length, suits), this.rng);
    this.registerCards(deck);
    for (const [i, card] of deck.entries()) {
      this.place(card, i < 54 ? this.tableau[i % 10] : this.stock, i >= 44 && i < 54);
    }
    this.score = 500;
  }

  /** @returns {import('../engine.js').Layout} */
  layout() {
    const columns = Object.fromEntries(
      this.tableau.map(({ id }, x) => [id, { x, y: 1.1, fan: 'down' }]),
    );
    return { w: 10, h: 4.5, piles: { ...columns, done: { x: 0, y: 0 }, stock: { x: 9, y: 0 } } };
  }

  /** @param {Pile} pile @param {number} idx */
  canPick(pile, idx) {
    const run = pile.cards.slice(idx);
    return (
      pile.kind === 'tableau' &&
      run.every(
        (card, i) => card.faceUp && card.suit === run[0].suit && card.rank === run[0].rank - i,
      )
    );
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  canDrop(from, idx, to) {
    const { rank } = from.cards[idx];
    return to.kind === 'tableau' && (!to.top || to.top.rank === rank + 1);
  }

  afterMove() {
    this.score--;
    for (const pile of this.tableau) {
      if (pile.size >= 13 && this.canPick(pile, pile.size - 13)) {
        this.moveCards(pile, pile.size - 13, this.done);
        this.score += 100;
      }
      if (pile.top) pile.top.faceUp = true;
    }
  }

  /** @param {Pile} pile @param {number} idx */
  autoTarget(pile, idx) {
    return this.tableau.find((to) => to !== pile && this.canDrop(pile, idx, to)) ?? null;
  }

  /** @param {Pile} pile @param {number} idx */
  tap(pile, idx) {
    if (pile !== this.stock) return super.tap(pile, idx);
    if (this.tableau.some((column) => column.empty))
      this.emit('message', 'Fill every column first');
    else this.dealAction();
    return true;
  }

  dealAction() {
    this.commit(
      () => {
        for (const pile of this.tableau) this.moveTop(this.stock, pile, true);
        this.afterMove();
      },
      { t: 'deal' },
    );
  }

  /** @param {Pile} pile */
  badge(pile) {
    return pile === this.stock ? String(pile.size / 10) : '';
  }

  isWon() {
    return this.done.size === 104;
  }
}
