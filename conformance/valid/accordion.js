// Accordion, which has no stock and no home. Whole piles move, the row closes up after each move,
// and the game is won with every card in one heap.

import { makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

export class Accordion extends Game {
  static meta = {
    id: 'accordion',
    name: 'Accordion',
    en: 'Accordion',
    desc: 'Put a pile on the first or third before it, if their top cards share a suit or a rank.',
    hasScore: false,
    hasAutoCollect: false,
    exceptions: ['seldom-won'],
  };

  init() {
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards([...deck]);
    for (const [i, card] of deck.entries()) {
      this.place(card, this.addPile(`p${i}`, 'slot', { placeholder: false }), true);
    }
  }

  layout(orient) {
    const w = orient === 'portrait' ? 8 : 13;
    const spots = this.piles.map(({ id }, i) => [id, { x: i % w, y: Math.floor(i / w) }]);
    return { w, h: Math.ceil(52 / w) + 0.1, hand: 'right', piles: Object.fromEntries(spots) };
  }

  canPick(pile, idx) {
    return !pile.empty && idx === pile.size - 1;
  }

  canDrop(from, idx, to) {
    const gap = this.piles.indexOf(from) - this.piles.indexOf(to);
    if (!this.canPick(from, idx) || (gap !== 1 && gap !== 3)) return false;
    return from.top.suit === to.top.suit || from.top.rank === to.top.rank;
  }

  drop(from, idx, to) {
    const closeUp = () => {
      this.moveCards(from, 0, to);
      const later = this.piles.slice(this.piles.indexOf(from));
      for (let i = 1; later[i]?.top; i++) this.moveCards(later[i], 0, later[i - 1]);
    };
    this.commit(closeUp, { t: 'move', f: from.id, i: idx, to: to.id });
  }

  autoTarget(pile, idx) {
    return this.piles.find((to) => this.canDrop(pile, idx, to)) ?? null;
  }

  badge(pile) {
    return pile.size > 1 ? String(pile.size) : '';
  }

  hints() {
    return this.piles
      .map((from) => ({ from, idx: from.size - 1, to: this.autoTarget(from, from.size - 1) }))
      .filter(({ to }) => to);
  }

  hint() {
    return this.hints()[0] ?? null;
  }

  hasMoves() {
    return this.isWon() || this.hints().length > 0;
  }

  isWon() {
    return this.piles[1].empty;
  }
}
