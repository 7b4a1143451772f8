// The two games that were recorded. They use nothing of the generator, so only the host is tested.

import { Game, isRed, makeDeck, shuffle } from './host.js';

/** @typedef {import('../../upstream/stand-in/js/engine.js').Pile} Pile */

const ABOUT = { en: '', desc: '', hasScore: true, hasAutoCollect: false };

export class PlainYukon extends Game {
  static meta = { ...ABOUT, id: 'yukon', name: 'Yukon' };

  init() {
    for (let index = 0; index < 4; index++) this.addPile(`f${index}`, 'foundation', { label: 'A' });
    const deck = shuffle(makeDeck(), this.rng);
    this.registerCards([...deck]);
    for (let hidden = 0; hidden < 7; hidden++) {
      const column = this.addPile(`t${hidden}`, 'tableau');
      const dealt = deck.splice(hidden === 0 ? -1 : -hidden - 5).reverse();
      for (const [idx, card] of dealt.entries()) this.place(card, column, idx >= hidden);
    }
  }

  /** @param {Pile} pile @param {number} idx */
  canPick(pile, idx) {
    return pile.kind === 'tableau' && Boolean(pile.cards[idx]?.faceUp);
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  canDrop(from, idx, to) {
    if (from === to || !this.canPick(from, idx)) return false;
    const [card, top] = [from.cards[idx], to.top];
    if (to.kind === 'foundation') {
      return card === from.top && card.rank === to.size + 1 && (!top || top.suit === card.suit);
    }
    if (!top) return card.rank === 13;
    return top.rank === card.rank + 1 && isRed(top.suit) !== isRed(card.suit);
  }

  /** @param {Pile} from @param {Pile} to */
  afterMove(from, to) {
    if (to.kind === 'foundation') this.score += 10;
    if (from.top && !from.top.faceUp) {
      from.top.faceUp = true;
      this.score += 5;
    }
  }

  /** @param {Pile} pile @param {number} idx */
  autoTarget(pile, idx) {
    return this.piles.find((to) => this.canDrop(pile, idx, to)) ?? null;
  }

  isWon() {
    return this.piles.every((pile) => pile.kind !== 'foundation' || pile.size === 13);
  }
}

/** One pile for each kind of fan, each raised above the one before. */
export class Fans extends Game {
  static meta = { ...ABOUT, id: 'fans', name: 'Fans' };

  init() {
    for (const [z, id] of ['a', 'b', 'c', 'd'].entries()) {
      this.addPile(id, 'waste', { meta: { z } });
    }
    const cards = makeDeck().slice(0, 20);
    this.registerCards(cards);
    for (const card of cards) this.place(card, this.pile('a'));
  }

  extraHtml() {
    return 'panel';
  }
}

/** @param {Pile} pile @returns {string} The pile as the recordings write it. */
export function formatPile(pile) {
  return pile.cards.map((card) => (card.faceUp ? card.id : `-${card.id}`)).join(' ');
}
