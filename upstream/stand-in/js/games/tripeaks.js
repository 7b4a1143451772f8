// Face-down top cards, a win with every card outside any foundation, and a pile a little below
// the declared height in landscape.

import { makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { shuffle } from '../rng.js';

/** @typedef {import('../engine.js').Pile} Pile */

const ROWS = [
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
];

export class TriPeaks extends Game {
  static meta = {
    id: 'tripeaks',
    name: 'TriPeaks',
    en: 'TriPeaks',
    desc: 'One up or one down.',
    hasScore: true,
    hasAutoCollect: false,
  };

  stock = this.addPile('stock', 'stock');
  waste = this.addPile('waste', 'waste');
  slots = ROWS.flatMap((row, z) =>
    row.map((x) => this.addPile(`p${z}-${x}`, 'slot', { placeholder: false, meta: { z, x } })),
  );

  init() {
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards(deck);
    for (const [i, card] of deck.entries()) this.place(card, this.slots[i] ?? this.stock, false);
    this.moveTop(this.stock, this.waste, true);
    this.#turnUncovered();
  }

  /** @param {import('../engine.js').Orientation} orient @returns {import('../engine.js').Layout} */
  layout(orient) {
    const slots = Object.fromEntries(
      this.slots.map(({ id, meta }) => [id, { x: meta.x, y: meta.z / 2 }]),
    );
    const piles = { ...slots, stock: { x: 4, y: 2.7 }, waste: { x: 5, y: 2.7 } };
    return { w: 10, h: orient === 'landscape' ? 3.6 : 4, piles };
  }

  #turnUncovered() {
    for (const { top, meta } of this.slots) {
      const covers = (/** @type {Pile} */ other) =>
        other.meta.z === meta.z + 1 && Math.abs(other.meta.x - meta.x) < 1 && !other.empty;
      if (top && !this.slots.some(covers)) top.faceUp = true;
    }
  }

  /** @param {Pile} pile @param {number} idx */
  canPick(pile, idx) {
    return pile.kind === 'slot' && Boolean(pile.cards[idx]?.faceUp);
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  canDrop(from, idx, to) {
    return (
      to === this.waste && [1, 12].includes(Math.abs(from.cards[idx].rank - (to.top?.rank ?? 0)))
    );
  }

  afterMove() {
    this.score += 10;
    this.#turnUncovered();
  }

  /** @param {Pile} pile @param {number} idx */
  autoTarget(pile, idx) {
    return this.canDrop(pile, idx, this.waste) ? this.waste : null;
  }

  /** @param {Pile} pile @param {number} idx */
  tap(pile, idx) {
    if (pile !== this.stock || pile.empty) return super.tap(pile, idx);
    this.dealAction();
    return true;
  }

  dealAction() {
    this.commit(() => this.moveTop(this.stock, this.waste, true), { t: 'deal' });
  }

  hasMoves() {
    const canPlay = (/** @type {Pile} */ slot) => this.canPick(slot, 0) && this.autoTarget(slot, 0);
    return !this.stock.empty || this.slots.some(canPlay);
  }

  isWon() {
    return this.slots.every((slot) => slot.empty);
  }
}
