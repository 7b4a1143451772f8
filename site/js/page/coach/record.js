// A game's moves as positions to step through, and as the `moves` of a link, such as 7H3-ADF.
// yukon_module/solving/links.py reads and writes the same text.

import { rankOf, SUITS, suitOf } from '../../runtime/rules/cards.js';
import { HOME, TABLE } from '../../runtime/rules/position.js';
import { numberOf, pileMoveOf } from '../../runtime/session/snapshots.js';

/** @typedef {import('../../engine.js').Action} Action */
/** @typedef {import('../../runtime/rules/moves.js').Move} Move */

export const MOST_LINK_MOVES = 2000;
const RANKS = 'A23456789TJQK';

export class GameRecord {
  /** @type {{action: Action, move: Move, text: string}[]} */
  steps = [];
  #game;

  /** @param {import('../main.js').GameClass} Cls @param {number} deal */
  constructor(Cls, deal) {
    this.deal = deal;
    this.#game = Cls.fromDeal(deal, { kind: 'numbered' }).boot();
    /** One more than the steps. */
    this.snaps = [this.#game.snapshot()];
  }

  get text() {
    return this.steps.map(({ text }) => text).join('-');
  }

  get isWon() {
    return this.#game.won;
  }

  /** @param {Action} action From a game's log. */
  addAction({ f, i, to }) {
    return this.#add({ from: this.#game.pile(f), idx: i, to: this.#game.pile(to) });
  }

  /** @param {Move} move */
  addMove(move) {
    return this.#add(pileMoveOf(this.#game, move));
  }

  /** @param {string} text One move of a link. @returns {boolean} Whether it is legal. */
  addText(text) {
    const [, rank, suit, place] =
      /^([A2-9TJQK])([SHDC])>?(F|\d+)$/.exec(text.toUpperCase().replace(/^10/, 'T')) ?? [];
    if (!place) return false;
    const card = RANKS.length * SUITS.indexOf(suit) + RANKS.indexOf(rank);
    const home = pileMoveOf(this.#game, { card, onto: HOME });
    const to = place === 'F' ? home.to : this.#game.pileById.get(`t${Number(place) - 1}`);
    return to !== undefined && this.#add({ ...home, to });
  }

  /** @param {import('../../runtime/session/snapshots.js').PileMove} pileMove */
  #add({ from, idx, to }) {
    const game = this.#game;
    if (game.won || !game.canDrop(from, idx, to)) return false;
    const [card, isHome] = [numberOf(from.cards[idx]), to.kind === 'foundation'];
    const onto = isHome ? HOME : to.top ? numberOf(to.top) : TABLE;
    const text =
      RANKS[rankOf(card) - 1] + SUITS[suitOf(card)] + (isHome ? 'F' : Number(to.id.slice(1)) + 1);
    game.drop(from, idx, to);
    this.steps.push({ action: game.actions[this.steps.length], move: { card, onto }, text });
    this.snaps.push(game.snapshot());
    return true;
  }
}
