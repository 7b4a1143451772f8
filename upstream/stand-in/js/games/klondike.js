// A stock that deals on a tap, hints that point at it and go round in circles, and two known
// faults: a dead end on the winning move, and points for moving an Ace between foundations.

import { isRed, makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

/** @typedef {import('../engine.js').Pile} Pile */

export class Klondike extends Game {
  static meta = {
    id: 'klondike',
    name: 'Klondike',
    en: 'Klondike',
    desc: 'Draw one, or three.',
    hasScore: true,
    hasAutoCollect: true,
  };

  stock = this.addPile('stock', 'stock');
  waste = this.addPile('waste', 'waste');
  foundations = [0, 1, 2, 3].map((i) => this.addPile(`f${i}`, 'foundation', { label: 'A' }));
  tableau = [0, 1, 2, 3, 4, 5, 6].map((i) => this.addPile(`t${i}`, 'tableau'));

  init() {
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards(deck);
    this.tableau.forEach((pile, i) => {
      for (const card of deck.splice(-i - 1).reverse()) this.place(card, pile, pile.size === i);
    });
    for (const card of deck) this.place(card, this.stock, false);
  }

  /** @returns {import('../engine.js').Layout} */
  layout() {
    const piles = Object.fromEntries([
      ...this.foundations.map(({ id }, x) => [id, { x, y: 0 }]),
      ...this.tableau.map(({ id }, x) => [id, { x, y: 1.1, fan: 'down' }]),
    ]);
    return {
      w: 7,
      h: 4,
      piles: { ...piles, waste: { x: 4.4, y: 0, fan: 'right3' }, stock: { x: 6, y: 0 } },
    };
  }

  /** @param {Pile} pile @param {number} idx */
  canPick(pile, idx) {
    return Boolean(pile.cards[idx]?.faceUp) && (pile.kind === 'tableau' || idx === pile.size - 1);
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  canDrop(from, idx, to) {
    if (from === to || !this.canPick(from, idx)) return false;
    const [{ suit, rank }, top] = [from.cards[idx], to.top];
    if (to.kind === 'tableau') {
      return top ? rank === top.rank - 1 && isRed(suit) !== isRed(top.suit) : rank === 13;
    }
    const isNext = rank === to.size + 1 && (!top || suit === top.suit);
    return to.kind === 'foundation' && idx === from.size - 1 && isNext;
  }

  /** @param {Pile} from @param {Pile} to */
  afterMove(from, to) {
    if (to.kind === 'foundation') this.score += 10;
    else if (from.kind === 'foundation') this.score -= 15;
    if (from.top) from.top.faceUp = true;
  }

  /** @param {Pile} pile @param {number} idx */
  autoTarget(pile, idx) {
    return this.piles.find((to) => this.canDrop(pile, idx, to)) ?? null;
  }

  /** @param {Pile} pile @param {number} idx */
  tap(pile, idx) {
    return pile === this.stock ? this.tapEmpty(pile) : super.tap(pile, idx);
  }

  /** @param {Pile} pile */
  tapEmpty(pile) {
    const canDeal = pile === this.stock && pile.size + this.waste.size > 0;
    if (canDeal) this.dealAction();
    return canDeal;
  }

  dealAction() {
    const { stock, waste } = this;
    this.commit(
      () => {
        if (stock.empty) while (!waste.empty) this.moveTop(waste, stock, false);
        else for (let i = this.options.draw3 ? 3 : 1; i > 0; i--) this.moveTop(stock, waste, true);
      },
      { t: 'deal' },
    );
  }

  subtitle() {
    return this.options.draw3 ? 'By threes' : 'By ones';
  }

  /** @returns {import('../engine.js').Hint | null} */
  hint() {
    for (const from of [...this.tableau, this.waste]) {
      const idx = [...from.cards.keys()].find((i) => this.autoTarget(from, i));
      if (idx !== undefined) return { from, idx, to: this.autoTarget(from, idx) ?? undefined };
    }
    return this.stock.empty && this.waste.empty ? null : { pile: this.stock };
  }

  hasMoves() {
    return this.hint() !== null;
  }

  autoCollectStep() {
    const goesHome = (/** @type {Pile} */ pile) =>
      this.autoTarget(pile, pile.size - 1)?.kind === 'foundation';
    const from = [this.waste, ...this.tableau].find(goesHome);
    return from ? this.tap(from, from.size - 1) : false;
  }

  isWon() {
    return this.foundations.every((pile) => pile.size === 13);
  }

  /** @param {number} seconds */
  winBonus(seconds) {
    return Math.floor(700000 / Math.max(30, seconds));
  }
}
