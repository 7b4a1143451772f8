// A plain Yukon that shares no code with the generated one, and orders and names its piles
// differently. It must pass every check. Each module in ../broken is this with one slip.

import { isRed, makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

export class PlainYukon extends Game {
  static meta = {
    id: 'yukon',
    name: 'Plain Yukon',
    en: 'Yukon',
    desc: 'No frills.',
    hasScore: true,
    hasAutoCollect: true,
  };

  init() {
    const deck = this.shuffledDeck();
    this.registerCards([...deck]);
    this.columns = [1, 6, 7, 8, 9, 10, 11].map((size, hidden) => {
      const column = this.addPile(`column${hidden}`, 'tableau');
      while (column.size < size) this.place(deck.pop(), column, column.size >= hidden);
      return column;
    });
    this.homes = [0, 1, 2, 3].map((i) => this.addPile(`home${i}`, 'foundation'));
  }

  shuffledDeck() {
    return shuffle(makeDeck(), this.rng);
  }

  layout() {
    const columns = this.columns.map(({ id }, x) => [id, { x, y: 0, fan: 'down' }]);
    const homes = this.homes.map(({ id }, y) => [id, { x: 7, y }]);
    return { w: 8, h: 4.2, piles: Object.fromEntries([...columns, ...homes]) };
  }

  canPick(pile, idx) {
    return pile.kind === 'tableau' && Boolean(pile.cards[idx]?.faceUp);
  }

  canDrop(from, idx, to) {
    if (from === to || !this.canPick(from, idx)) return false;
    const card = from.cards[idx];
    if (to.kind === 'foundation') return card === from.top && this.fitsHome(card, to);
    return to.empty ? this.startsColumn(card) : this.fits(card, to.top);
  }

  fits(card, top) {
    return card.rank + 1 === top.rank && isRed(card.suit) !== isRed(top.suit);
  }

  fitsHome(card, home) {
    return card.rank === home.size + 1 && (home.empty || home.top.suit === card.suit);
  }

  startsColumn(card) {
    return card.rank === 13;
  }

  afterMove(from, to) {
    if (to.kind === 'foundation') this.score += 10;
    this.turnUp(from);
  }

  turnUp(pile) {
    if (pile.top?.faceUp !== false) return;
    pile.top.faceUp = true;
    this.score += 5;
  }

  autoTarget(pile, idx) {
    return [...this.homes, ...this.columns].find((to) => this.canDrop(pile, idx, to)) ?? null;
  }

  autoCollectStep() {
    const from = this.columns.find((column) => column.top?.rank === 1);
    return from ? this.tap(from, from.size - 1) : false;
  }

  // The default of 1.0.6 looks two moves ahead, and so sees dead ends where there are none.
  hasMoves() {
    return true;
  }

  isWon() {
    return this.homes.every((home) => home.size === 13);
  }
}
