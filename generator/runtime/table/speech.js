// What a screen reader hears. It never names a face-down card.

import { arrivalsSince, turnedSince } from './changes.js';
import { create } from './elements.js';

/** @typedef {import('../../engine.js').Pile} Pile */

const REPEAT_AFTER_MS = 300;
const RUN_LENGTH = 13;

export class Speech {
  element = create('div', { class: 'table-voice', 'aria-live': 'polite' });
  #timer = 0;

  /** @param {import('./geometry.js').Geometry} geometry @param {import('./guide.js').Guide} guide */
  constructor(geometry, guide) {
    this.guide = guide;
    this.words = guide.words;
    this.geometry = geometry;
    this.game = geometry.game;
  }

  /** Announces the text, with cards such as 8♥ put into words. @param {string} text */
  speak(text) {
    const { cards } = this.game;
    const spoken = text.replace(/(10|[2-9AJQK])[♠♥♦♣]\uFE0E?/g, (name) => {
      const card = cards.find((each) => this.words.cardName(each) === name);
      return card ? this.words.spokenCard(card) : name;
    });
    clearTimeout(this.#timer);
    this.element.replaceChildren(create('span', {}, spoken));
  }

  /** It is said twice, because a screen reader ignores a live region that has only just appeared. */
  announceDeal() {
    const { moves, dealNumber: deal } = this.game;
    const key = moves === 0 ? 'spokenNewDeal' : 'spokenResumed';
    const text = this.words.say(key, { deal: String(deal) });
    this.speak(text);
    this.#timer = window.setTimeout(() => this.speak(text), REPEAT_AFTER_MS);
  }

  /** @param {import('./guide.js').PileMove} move */
  announceHint({ from, idx, to }) {
    const places = { from: this.nameOf(from), to: this.nameOf(to) };
    const card = this.words.cardName(from.cards[idx]);
    this.speak(this.words.say('spokenHint', { card, ...places }));
  }

  /** @param {import('../../engine.js').Snapshot} before @param {boolean} isUndo */
  announceChange(before, isUndo) {
    const { game } = this;
    if (game.moves === 0) return this.speak(this.words.say('restarted'));
    const stacks = game.piles.filter(({ kind }) => kind === 'stock' || kind === 'waste');
    const [dealt = 0] = stacks
      .filter(({ kind }) => kind === 'stock')
      .map((stock) => before.p[game.piles.indexOf(stock)].length - stock.size);
    // Taking back a deal, or turning the waste over, moves no card that is worth naming.
    const onlyRestacks = isUndo ? dealt !== 0 : dealt < 0;
    const moves = onlyRestacks ? [] : this.#movesSince(before, isUndo);
    const turns = turnedSince(game, before).map((card) =>
      this.words.say('spokenTurn', { card: this.words.cardName(card) }),
    );
    this.speak(
      this.words.sentences([
        isUndo && this.words.say('spokenUndo'),
        ...moves,
        ...turns,
        ...(isUndo ? [] : (this.guide.newsSince?.(before) ?? [])),
        ...(moves[0] ? [] : stacks.map(this.describe, this)),
        game.isWon() && this.words.say('won'),
      ]),
    );
  }

  /** @param {import('../../engine.js').Snapshot} before @param {boolean} isUndo */
  #movesSince(before, isUndo) {
    const { game, words } = this;
    /** @param {import('../../cards.js').Card} card @param {Pile} to @param {number} count */
    const sentence = (card, to, count) =>
      words.say(count > 1 ? 'spokenBlock' : 'spokenMove', {
        card: words.cardName(card),
        to: this.nameOf(to),
        count,
      });
    const arrivals = arrivalsSince(game, before);
    const sentences = arrivals.map(({ pile, idx }) => {
      if (pile.kind === 'tableau') return sentence(pile.cards[idx], pile, pile.size - idx);
      const isRun = pile.kind !== 'waste' && pile.size - idx >= RUN_LENGTH;
      if (isRun) return words.say('spokenRun', { to: this.nameOf(pile) });
      return sentence(pile.cards[pile.size - 1], pile, 1);
    });
    // The cards of a move that finishes a run are no longer where they were put.
    const { f, i, to } = game.actions.at(-1) ?? { f: '', i: 0, to: '' };
    const [from, column] = [game.pileById.get(f), game.pileById.get(to)];
    const block = from ? before.p[game.piles.indexOf(from)].slice(i) : [];
    const card = game.cardById.get(block[0]);
    const hasLeft =
      !isUndo && card && column?.kind === 'tableau' && game.pileOf(card).kind !== 'tableau';
    return hasLeft ? [sentence(card, column, block.length), ...sentences] : sentences;
  }

  /** The pile's name, such as "column 3", counted from the left. @param {Pile} pile */
  nameOf(pile) {
    const n = this.geometry.numberOf(pile);
    return this.words.say(`${pile.meta.name ?? pile.kind}Name`, { n });
  }

  /** @param {Pile} pile */
  faceDownText(pile) {
    const count = pile.cards.filter((card) => !card.faceUp).length;
    return count > 0 ? this.words.say('faceDownCount', { count }) : '';
  }

  /** @param {Pile} pile */
  describe(pile) {
    const faceUp = pile.cards.filter((card) => card.faceUp);
    const showing = this.geometry.isColumn(pile) ? faceUp : faceUp.slice(-1);
    const names = showing.map((card) => this.words.spokenCard(card));
    const parts = [this.faceDownText(pile), ...names].filter(Boolean);
    const cards = parts.join(this.words.say('betweenCards')) || this.words.say('empty');
    return this.words.say('spokenPile', { pile: this.nameOf(pile), cards });
  }
}
