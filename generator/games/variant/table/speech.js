// What a screen reader hears. It never names a face-down card.

import { cardName } from '../../../cards.js';
import { say, sentences } from '../phrases.js';
import { arrivalsSince, turnedSince } from './changes.js';
import { create } from './elements.js';

/** @typedef {import('../../../engine.js').Pile} Pile */

const SETTLING_MS = 300;

/** @param {import('../../../cards.js').Card} card */
export const spokenCard = ({ rank, suit }) =>
  say('spokenCard', { rank: say('ranks').split(',')[rank - 1], suit: say(`suit${suit}`) });

/** @param {Pile} pile */
export function faceDownText(pile) {
  const count = pile.cards.filter((card) => !card.faceUp).length;
  return count > 0 ? say('faceDownCount', { count }) : '';
}

export class Speech {
  element = create('div', { class: 'table-voice', 'aria-live': 'polite' });
  #timer = 0;

  /** @param {import('./geometry.js').Geometry} geometry */
  constructor(geometry) {
    this.geometry = geometry;
    this.game = geometry.game;
  }

  /** @param {string} text Cards in it, such as 8♥, are said in words. */
  speak(text) {
    const { cards } = this.game;
    const spoken = text.replace(/(10|[2-9AJQK])[♠♥♦♣]\uFE0E?/g, (name) => {
      const card = cards.find((each) => cardName(each) === name);
      return card ? spokenCard(card) : name;
    });
    clearTimeout(this.#timer);
    this.element.replaceChildren(create('span', {}, spoken));
  }

  /** Said again after a moment, as a live region that is new on the page is not yet heard. */
  announceDeal() {
    const { moves, dealNumber: deal } = this.game;
    const text = say(moves === 0 ? 'spokenNewDeal' : 'spokenResumed', { deal: String(deal) });
    this.speak(text);
    this.#timer = window.setTimeout(() => this.speak(text), SETTLING_MS);
  }

  /** @param {import('../snapshots.js').PileMove} move */
  announceHint({ from, idx, to }) {
    const places = { from: this.nameOf(from), to: this.nameOf(to) };
    this.speak(say('spokenHint', { card: cardName(from.cards[idx]), ...places }));
  }

  /** @param {import('../../../engine.js').Snapshot} before @param {boolean} isUndo */
  announceChange(before, isUndo) {
    const { game } = this;
    if (game.moves === 0) return this.speak(say('restarted'));
    const moves = arrivalsSince(game, before).map(({ pile, idx }) => {
      const count = pile.size - idx;
      const values = { card: cardName(pile.cards[idx]), to: this.nameOf(pile), count };
      return say(count > 1 ? 'spokenBlock' : 'spokenMove', values);
    });
    const turns = turnedSince(game, before).map((card) =>
      say('spokenTurn', { card: cardName(card) }),
    );
    this.speak(
      sentences([isUndo && say('spokenUndo'), ...moves, ...turns, game.isWon() && say('won')]),
    );
  }

  /** @param {Pile} pile Numbered as the player sees it, from the left. */
  nameOf(pile) {
    return say(`${pile.kind}Name`, { n: this.geometry.inOrder(pile.kind).indexOf(pile) + 1 });
  }

  /** @param {Pile} pile */
  describe(pile) {
    const faceUp = pile.cards.filter((card) => card.faceUp);
    const showing = this.geometry.isColumn(pile) ? faceUp : faceUp.slice(-1);
    const parts = [faceDownText(pile), ...showing.map(spokenCard)].filter(Boolean);
    const cards = parts.join(say('betweenCards')) || say('empty');
    return say('spokenPile', { pile: this.nameOf(pile), cards });
  }
}
