// The names that steps give to any game's cards and piles. docs/checking.md has the grammar.
//
// Cards are named, not counted, so that a script still works with steps left out.

import { nameOf } from './board.js';

/** @typedef {import('./session.js').Game} Game */
/** @typedef {import('./session.js').Pile} Pile */

export const HISTORY_STEPS = ['undo', 'restart', 'reload'];

/** Names by id, and ids by name. */
class Names {
  /** @param {[id: string, name: string][]} pairs */
  constructor(pairs) {
    this.byId = new Map(pairs);
    this.ids = new Map(pairs.map(([id, name]) => [name, id]));
  }
}

/** @param {string[]} names Which occurrence of its name each one is, from 1. */
function ordinals(names) {
  const counts = new Map();
  return names.map((name) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name));
}

/** @param {Game} game Rank and suit, with #2 and so on for further copies. A joker keeps its id. */
function nameCards({ cards }) {
  const sorted = [...cards].sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  const names = sorted.map((card) => (/^\w[SHDC]$/.test(nameOf(card)) ? nameOf(card) : card.id));
  return new Names(
    ordinals(names).map((copy, i) => [sorted[i].id, copy > 1 ? `${names[i]}#${copy}` : names[i]]),
  );
}

/** @param {Game} game 1 is a column and F1 a foundation. Others go by kind: stock, cell2. */
function namePiles({ piles }) {
  const kinds = piles.map(({ kind }) => String(kind));
  return new Names(
    ordinals(kinds).map((number, i) => {
      const prefix = { tableau: '', foundation: 'F' }[kinds[i]];
      const isOnly = prefix === undefined && number === 1 && kinds.lastIndexOf(kinds[i]) === i;
      return [piles[i].id, isOnly ? kinds[i] : `${prefix ?? kinds[i]}${number}`];
    }),
  );
}

export class Notation {
  /** @param {Game} game Once dealt. The names then hold for that deal, however it is reloaded. */
  constructor(game) {
    this.cards = nameCards(game);
    this.piles = namePiles(game);
  }

  /** @param {{id: string} | undefined} card */
  card(card) {
    return this.cards.byId.get(card?.id ?? '') ?? String(card?.id);
  }

  /** @param {Pile} pile */
  pile(pile) {
    return this.piles.byId.get(pile.id) ?? pile.id;
  }

  /** @param {import('./session.js').Drop} drop */
  drag({ from, idx, to }) {
    return `${this.card(from.cards[idx])}>${this.pile(to)}`;
  }

  /**
   * Also reads steps in the game's own ids, such as H7_0>t3, tap:H7_0 and empty:stock.
   * @param {string} step
   * @returns {string | null} It in this notation, or null if it is no step of this game.
   */
  respell(step) {
    const { cards, piles } = this;
    if (step === 'collect' || HISTORY_STEPS.includes(step)) return step;
    if (step === 'deal' && piles.ids.has('stock')) return step;
    const [, verb, name] = /^(tap|empty):(.*)$/.exec(step) ?? [];
    if (verb) {
      const byId = (verb === 'tap' ? cards : piles).byId.get(name);
      const isNamed = verb === 'tap' && (cards.ids.has(name) || piles.ids.has(name));
      return byId || isNamed ? `tap:${byId ?? name}` : null;
    }
    const [, card, pile] = /^(.*)>(.*)$/.exec(step) ?? [];
    if (cards.ids.has(card) && (pile === 'F' || pile === 'C' || piles.ids.has(pile))) return step;
    const names = [cards.byId.get(card), piles.byId.get(pile)];
    return names.every(Boolean) ? names.join('>') : null;
  }
}
