// Scorpion, which is won with no foundation: four suits lie in order in the columns.

import { makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

const follows = (card, under) => card.suit === under.suit && card.rank === under.rank - 1;

export class Scorpion extends Game {
  static meta = {
    id: 'test-scorpion',
    name: 'Scorpion',
    en: 'Scorpion',
    desc: 'Build each suit down from its King.',
    hasScore: false,
    hasAutoCollect: false,
  };

  init() {
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards([...deck]);
    this.stock = this.addPile('stock', 'stock');
    this.columns = [3, 3, 3, 3, 0, 0, 0].map((hidden, i) => {
      const column = this.addPile(`t${i}`, 'tableau');
      while (column.size < 7) this.place(deck.pop(), column, column.size >= hidden);
      return column;
    });
    for (const card of deck) this.place(card, this.stock, false);
  }

  layout() {
    const columns = this.columns.map(({ id }, x) => [id, { x, y: 0, fan: 'down' }]);
    return { w: 8, h: 4.2, piles: { ...Object.fromEntries(columns), stock: { x: 7, y: 0 } } };
  }

  canPick(pile, idx) {
    return Boolean(pile.cards[idx]?.faceUp);
  }

  canDrop(from, idx, to) {
    if (from === to || to === this.stock || !this.canPick(from, idx)) return false;
    return to.empty ? from.cards[idx].rank === 13 : follows(from.cards[idx], to.top);
  }

  afterMove(from) {
    if (from.top) from.top.faceUp = true;
  }

  autoTarget(pile, idx) {
    return this.columns.find((to) => this.canDrop(pile, idx, to)) ?? null;
  }

  tap(pile, idx) {
    if (pile !== this.stock) return super.tap(pile, idx);
    this.dealAction();
    return true;
  }

  dealAction() {
    const deal = () => {
      for (const column of this.columns.slice(0, 3)) this.moveTop(this.stock, column, true);
    };
    this.commit(deal, { t: 'deal' });
  }

  hints() {
    const moves = this.columns.flatMap((from) =>
      from.cards.map((_, idx) => ({ from, idx, to: this.autoTarget(from, idx) })),
    );
    const useful = moves.filter(({ idx, to }) => to && !(idx === 0 && to.empty));
    return this.stock.empty ? useful : [...useful, { pile: this.stock }];
  }

  hint() {
    return this.hints()[0] ?? null;
  }

  hasMoves() {
    return this.isWon() || this.hints().length > 0;
  }

  isWon() {
    const isPlaced = (card, i, cards) =>
      card.faceUp && (i % 13 === 0 ? card.rank === 13 : follows(card, cards[i - 1]));
    return this.stock.empty && this.columns.every(({ cards }) => cards.every(isPlaced));
  }
}
