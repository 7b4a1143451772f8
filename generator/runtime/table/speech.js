// What a screen reader hears. It never names a face-down card.

import { arrivalsSince, turnedSince } from './changes.js';
import { create } from './elements.js';

/** @typedef {import('../../engine.js').Pile} Pile */

const REPEAT_AFTER_MS = 300;

export class Speech {
  element = create('div', { class: 'table-voice', 'aria-live': 'polite' });
  #timer = 0;

  /** @param {import('./geometry.js').Geometry} geometry @param {import('./guide.js').Words} words */
  constructor(geometry, words) {
    this.words = words;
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
    const moves = arrivalsSince(game, before).map(({ pile, idx }) => {
      const count = pile.size - idx;
      const named = pile.cards[pile.kind === 'tableau' ? idx : pile.size - 1];
      const values = { card: this.words.cardName(named), to: this.nameOf(pile), count };
      return this.words.say(count > 1 ? 'spokenBlock' : 'spokenMove', values);
    });
    const turns = turnedSince(game, before).map((card) =>
      this.words.say('spokenTurn', { card: this.words.cardName(card) }),
    );
    this.speak(
      this.words.sentences([
        isUndo && this.words.say('spokenUndo'),
        ...moves,
        ...turns,
        ...game.piles.filter(({ kind }) => kind === 'stock' && !moves[0]).map(this.describe, this),
        game.isWon() && this.words.say('won'),
      ]),
    );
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
