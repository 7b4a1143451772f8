// Piles that depend on options, defaults written by `init`, a deal number that is not the seed,
// and no score.

import { isRed, makeDeck } from '../cards.js';
import { Game } from '../engine.js';
import { mulberry32, shuffle } from '../rng.js';

/** @typedef {import('../engine.js').Pile} Pile */

const MAX_DEAL = 32000;

export class FreeCell extends Game {
  static meta = {
    id: 'freecell',
    name: 'FreeCell',
    en: 'FreeCell',
    desc: 'All cards face up.',
    hasScore: false,
    hasAutoCollect: true,
    maxDeal: MAX_DEAL,
    dealNote: 'Deals run from 1 to 32000.',
  };

  /**
   * @template G
   * @this {new (seed: number, options?: import('../engine.js').Options) => G}
   * @param {number} deal @param {import('../engine.js').Options} [options]
   */
  static fromDeal(deal, options) {
    return new this(deal - 1 + MAX_DEAL, options);
  }

  get dealNumber() {
    return (this.seed % MAX_DEAL) + 1;
  }

  init() {
    this.options.cells ??= 4;
    for (let i = 0; i < 4; i++) this.addPile(`f${i}`, 'foundation', { label: 'A' });
    for (let i = 0; i < 8; i++) this.addPile(`t${i}`, 'tableau');
    for (let i = 0; i < this.options.cells; i++) this.addPile(`c${i}`, 'cell');
    const deck = shuffle(makeDeck(), mulberry32(this.dealNumber));
    this.registerCards(deck);
    for (const [i, card] of deck.entries()) this.place(card, this.pile(`t${i % 8}`), true);
  }

  /** @returns {import('../engine.js').Layout} */
  layout() {
    const spots = this.piles.map(({ id, kind }) => {
      const x = Number(id[1]) + (kind === 'cell' ? 4 : 0);
      return [id, kind === 'tableau' ? { x, y: 1.1, fan: 'down' } : { x, y: 0 }];
    });
    return { w: 8, h: 4, piles: Object.fromEntries(spots) };
  }

  /** @param {Pile} pile @param {number} idx */
  canPick(pile, idx) {
    return pile.kind !== 'foundation' && idx === pile.size - 1;
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  canDrop(from, idx, to) {
    const [{ suit, rank }, top] = [from.cards[idx], to.top];
    if (to.kind === 'foundation') return rank === to.size + 1 && (!top || top.suit === suit);
    if (!top) return true;
    return to.kind === 'tableau' && top.rank === rank + 1 && isRed(top.suit) !== isRed(suit);
  }

  /** @param {Pile} pile @param {number} idx */
  autoTarget(pile, idx) {
    return this.piles.find((to) => to !== pile && this.canDrop(pile, idx, to)) ?? null;
  }

  autoCollectStep() {
    const from = this.piles.find(
      (pile) =>
        pile.kind !== 'foundation' &&
        pile.top &&
        this.autoTarget(pile, pile.size - 1)?.kind === 'foundation',
    );
    return from ? this.tap(from, from.size - 1) : false;
  }

  isWon() {
    return this.piles.every((pile) => pile.kind === 'foundation' || pile.empty);
  }
}
