// Golf, which is won with cards left in the stock, and plays on to a lone foundation in any suit. It
// declares two options.

import { makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

export class Golf extends Game {
  static meta = {
    id: 'golf',
    name: 'Golf',
    en: 'Golf',
    desc: 'Clear the columns, one rank up or down at a time.',
    hasScore: true,
    hasAutoCollect: false,
    options: {
      wrap: {
        label: 'Kings and Aces',
        values: [
          { value: false, label: 'Apart' },
          { value: true, label: 'Neighbours' },
        ],
      },
      rows: {
        label: 'Cards to a column',
        values: [
          { value: 5, label: 'Five' },
          { value: 4, label: 'Four' },
        ],
      },
    },
  };

  init() {
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards([...deck]);
    this.stock = this.addPile('stock', 'stock');
    this.home = this.addPile('home', 'foundation');
    this.columns = Array.from({ length: 7 }, (_, i) => this.addPile(`t${i}`, 'tableau'));
    const dealt = 7 * (this.options.rows ?? 5);
    for (const [i, card] of deck.entries()) {
      this.place(card, i < dealt ? this.columns[i % 7] : this.stock, i < dealt);
    }
    this.moveTop(this.stock, this.home, true);
  }

  layout(orient) {
    const isWide = orient === 'landscape';
    const spotOf = (i) => (isWide ? { x: i + 1.2, y: 0 } : { x: i, y: 1.1 });
    const columns = this.columns.map(({ id }, i) => [id, { ...spotOf(i), fan: 'down' }]);
    const others = { stock: { x: 0, y: 0 }, home: isWide ? { x: 0, y: 1.3 } : { x: 1, y: 0 } };
    const piles = { ...Object.fromEntries(columns), ...others };
    return isWide ? { w: 8.2, h: 2.6, piles } : { w: 7, h: 3.6, piles };
  }

  canPick(pile, idx) {
    return pile.kind === 'tableau' && !pile.empty && idx === pile.size - 1;
  }

  canDrop(from, idx, to) {
    if (to !== this.home || !this.canPick(from, idx)) return false;
    const gap = Math.abs(from.top.rank - to.top.rank);
    return gap === 1 || (gap === 12 && Boolean(this.options.wrap));
  }

  afterMove() {
    this.score += 1;
  }

  autoTarget(pile, idx) {
    return this.canDrop(pile, idx, this.home) ? this.home : null;
  }

  tap(pile, idx) {
    if (pile !== this.stock) return super.tap(pile, idx);
    this.dealAction();
    return true;
  }

  dealAction() {
    this.commit(() => this.moveTop(this.stock, this.home, true), { t: 'deal' });
  }

  badge(pile) {
    return pile === this.stock && !pile.empty ? String(pile.size) : '';
  }

  hints() {
    const moves = this.columns
      .map((from) => ({ from, idx: from.size - 1, to: this.home }))
      .filter(({ from, idx, to }) => this.canDrop(from, idx, to));
    return this.stock.empty ? moves : [...moves, { pile: this.stock }];
  }

  hint() {
    return this.hints()[0] ?? null;
  }

  hasMoves() {
    return this.isWon() || this.hints().length > 0;
  }

  isWon() {
    return this.columns.every((column) => column.empty);
  }
}
