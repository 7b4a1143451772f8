// Forty Thieves: two decks, one card at a time, and one pass through the stock. Few deals are won.

import { makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

const isNext = (low, high) => low.suit === high.suit && low.rank + 1 === high.rank;

export class FortyThieves extends Game {
  static meta = {
    id: 'forty-thieves',
    name: 'Forty Thieves',
    en: 'Forty Thieves',
    desc: 'Build down in suit, one card at a time.',
    hasScore: true,
    hasAutoCollect: false,
  };

  init() {
    const deck = shuffle(makeDeck(2), this.rng);
    this.registerCards([...deck]);
    this.stock = this.addPile('stock', 'stock');
    this.waste = this.addPile('waste', 'waste');
    this.homes = Array.from({ length: 8 }, (_, i) => this.addPile(`f${i}`, 'foundation'));
    this.columns = Array.from({ length: 10 }, (_, i) => this.addPile(`t${i}`, 'tableau'));
    for (const column of this.columns) while (column.size < 4) this.place(deck.pop(), column, true);
    for (const card of deck) this.place(card, this.stock, false);
  }

  layout() {
    const top = [this.stock, this.waste, ...this.homes].map(({ id }, x) => [id, { x, y: 0 }]);
    const columns = this.columns.map(({ id }, x) => [id, { x, y: 1.1, fan: 'down' }]);
    return { w: 10, h: 4.5, piles: Object.fromEntries([...top, ...columns]) };
  }

  canPick(pile, idx) {
    return ['tableau', 'waste'].includes(pile.kind) && !pile.empty && idx === pile.size - 1;
  }

  canDrop(from, idx, to) {
    if (from === to || !this.canPick(from, idx)) return false;
    if (to.kind === 'tableau') return to.empty || isNext(from.top, to.top);
    return to.kind === 'foundation' && (to.empty ? from.top.rank === 1 : isNext(to.top, from.top));
  }

  afterMove(_from, to) {
    if (to.kind === 'foundation') this.score += 10;
  }

  autoTarget(pile, idx) {
    const targets = [...this.homes, ...this.columns].filter((to) => this.canDrop(pile, idx, to));
    return targets.find((to) => !to.empty || to.kind === 'foundation') ?? targets[0] ?? null;
  }

  tap(pile, idx) {
    if (pile !== this.stock) return super.tap(pile, idx);
    this.dealAction();
    return true;
  }

  dealAction() {
    this.commit(() => this.moveTop(this.stock, this.waste, true), { t: 'deal' });
  }

  hints() {
    const moves = [this.waste, ...this.columns]
      .map((from) => ({ from, idx: from.size - 1, to: this.autoTarget(from, from.size - 1) }))
      .filter(({ to }) => to);
    return this.stock.empty ? moves : [...moves, { pile: this.stock }];
  }

  hint() {
    return this.hints()[0] ?? null;
  }

  hasMoves() {
    return this.isWon() || this.hints().length > 0;
  }

  isWon() {
    return this.homes.every((home) => home.size === 13);
  }
}
