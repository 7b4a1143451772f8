// Aces Up, which builds nothing, and is won with the four Aces still in the columns.

import { makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

const heightOf = ({ rank }) => (rank === 1 ? 14 : rank);

export class AcesUp extends Game {
  static meta = {
    id: 'aces-up',
    name: 'Aces Up',
    en: 'Aces Up',
    desc: 'Discard a card while a higher one of its suit shows. Aces are high.',
    hasScore: true,
    hasAutoCollect: false,
  };

  init() {
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards([...deck]);
    this.stock = this.addPile('stock', 'stock');
    this.discards = this.addPile('discards', 'foundation');
    this.columns = [0, 1, 2, 3].map((i) => this.addPile(`t${i}`, 'tableau'));
    for (const card of deck) this.place(card, this.stock, false);
    this.#dealRow();
  }

  #dealRow() {
    for (const column of this.columns) this.moveTop(this.stock, column, true);
  }

  layout() {
    const columns = this.columns.map(({ id }, i) => [id, { x: i + 1.2, y: 0, fan: 'down' }]);
    const side = { stock: { x: 0, y: 0 }, discards: { x: 0, y: 1.2 } };
    return { w: 5.2, h: 3, piles: { ...Object.fromEntries(columns), ...side } };
  }

  canPick(pile, idx) {
    return pile.kind === 'tableau' && !pile.empty && idx === pile.size - 1;
  }

  canDrop(from, idx, to) {
    if (!this.canPick(from, idx)) return false;
    if (to !== this.discards) return to.kind === 'tableau' && to.empty;
    const beats = (top) => top?.suit === from.top.suit && heightOf(top) > heightOf(from.top);
    return this.columns.some(({ top }) => beats(top));
  }

  afterMove(_from, to) {
    if (to === this.discards) this.score += 1;
  }

  autoTarget(pile, idx) {
    const targets = idx > 0 ? [this.discards, ...this.columns] : [this.discards];
    return targets.find((to) => this.canDrop(pile, idx, to)) ?? null;
  }

  tap(pile, idx) {
    if (pile !== this.stock) return super.tap(pile, idx);
    this.dealAction();
    return true;
  }

  dealAction() {
    this.commit(() => this.#dealRow(), { t: 'deal' });
  }

  hints() {
    const moves = this.columns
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
    return this.discards.size === 48;
  }
}
