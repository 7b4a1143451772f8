// Picking a card and its destination without having to hit it on the table or to drag it.

import { cardName, isRed } from '../../../cards.js';
import { fill } from '../phrases.js';
import { TEXT } from '../text.js';
import { cardSize, create, placeOf } from './elements.js';
import { Sheet } from './sheet.js';
import { faceDownText, pileName, spokenCard } from './speech.js';

/** @typedef {import('../../../engine.js').Pile} Pile */

export class Picker {
  /**
   * @param {HTMLElement} table
   * @param {import('../../variant.js').Variant} game
   * @param {(reason: string) => void} refuse
   */
  constructor(table, game, refuse) {
    this.table = table;
    this.game = game;
    this.refuse = refuse;
    this.sheet = new Sheet(table);
  }

  /** @param {Pile} pile @param {number} idx The card to start on, unless another was hinted. */
  showColumn(pile, idx) {
    const hidden = pile.cards.findIndex((card) => card.faceUp);
    if (hidden < 0) return;
    const hinted = this.game.hintedMove?.from === pile ? this.game.hintedMove.idx : -1;
    const buttons = pile.cards.slice(hidden).map((card, order) => {
      const button = create(
        'button',
        { 'data-card': card.id },
        create('span', { 'aria-hidden': 'true' }, cardName(card)),
        create('span', { class: 'spoken-only' }, spokenCard(card)),
      );
      button.classList.toggle('is-red', isRed(card.suit));
      button.classList.toggle('is-hinted', hidden + order === hinted);
      button.addEventListener('click', () => this.play(pile, hidden + order));
      return button;
    });
    const title = [pileName(this.game, pile), faceDownText(pile)].filter(Boolean).join(' · ');
    const first = Math.max(0, (hinted < 0 ? idx : hinted) - hidden);
    this.sheet.open({ title, buttons, first, widest: 68, centre: () => this.#centreOf(pile) });
  }

  /**
   * The card's destinations, if they differ in kind. A second tap reaches another of the same kind.
   * @param {Pile} pile @param {number} idx
   */
  choicesFor(pile, idx) {
    const hinted = this.game.hintedMove;
    if (hinted?.from === pile && hinted.idx === idx) return [];
    const targets = this.game.targets(pile, idx);
    const home = targets.find((to) => to.kind === 'foundation');
    const onCards = targets.filter((to) => to.kind === 'tableau' && !to.empty);
    const empty = targets.find((to) => to.kind === 'tableau' && to.empty);
    const kinds = [home, onCards[0], empty].filter(Boolean).length;
    return kinds > 1 ? [home ?? [], onCards, empty ?? []].flat() : [];
  }

  /** @param {Pile} pile @param {number} idx Plays the card as a tap would, or asks where to. */
  play(pile, idx) {
    const choices = this.choicesFor(pile, idx);
    if (choices.length > 0) this.#ask(pile, idx, choices);
    else if (!this.game.tap(pile, idx)) this.refuse(this.game.tapBlockReason(pile, idx));
  }

  /** @param {Pile} from @param {number} idx @param {Pile[]} choices */
  #ask(from, idx, choices) {
    const buttons = choices.map((to) => {
      const button = create('button', { 'data-to': to.id }, placeText(to));
      button.addEventListener('click', () => {
        if (this.game.canDrop(from, idx, to)) this.game.drop(from, idx, to);
      });
      return button;
    });
    const title = fill(TEXT.whereTo, { card: cardName(from.cards[idx]) });
    this.sheet.open({ title, buttons, first: 0, widest: 170, centre: () => this.#centreOf(from) });
  }

  /** @param {Pile} pile */
  #centreOf(pile) {
    return placeOf(this.table, pile, -1).x + cardSize(this.table).width / 2;
  }
}

/** @param {Pile} pile */
function placeText(pile) {
  if (pile.kind === 'foundation') return TEXT.toFoundation;
  return pile.top ? fill(TEXT.toCard, { top: cardName(pile.top) }) : TEXT.toEmpty;
}
