// Picking a card and its destination without having to hit it on the table or to drag it.

import { chooser } from './chooser.js';
import { columnView } from './column-view.js';
import { destinations } from './drops.js';
import { Marks } from './marks.js';
import { Overlay } from './overlay.js';
import { Speech } from './speech.js';

/** @typedef {import('../../engine.js').Pile} Pile */

export class Picker {
  /**
   * @param {import('./geometry.js').Geometry} geometry
   * @param {import('./guide.js').Guide} guide
   * @param {() => void} [onRefuse]
   */
  constructor(geometry, guide, onRefuse) {
    this.geometry = geometry;
    this.game = geometry.game;
    this.guide = guide;
    this.words = guide.words;
    this.onRefuse = onRefuse;
    this.speech = new Speech(geometry, guide.words);
    this.marks = new Marks(geometry, guide);
    this.overlay = new Overlay(geometry.table, () => this.marks.showDestinations([]));
  }

  /** @param {Pile} pile @param {number} idx */
  showColumn(pile, idx) {
    if (pile.top?.faceUp) this.overlay.open(columnView(this, pile, idx));
  }

  close() {
    this.overlay.close();
  }

  /** @param {Pile} pile @param {number} idx */
  isHinted(pile, idx) {
    const move = this.guide.hint?.move;
    return move?.from === pile && move.idx === idx;
  }

  /** @param {Pile} pile @param {number} idx A hint has already said where its card goes. */
  hasChoice(pile, idx) {
    return !this.isHinted(pile, idx) && destinations(this.game, pile, idx).length > 1;
  }

  /** @param {Pile} pile @param {number} idx Plays the card as a tap would, or asks where to. */
  play(pile, idx) {
    if (pile.empty) this.game.tapEmpty(pile);
    else if (!this.hasChoice(pile, idx)) this.tap(pile, idx);
    else {
      this.overlay.open(chooser(this, pile, idx));
      this.game.emit(
        'message',
        this.words.say('whereTo', { card: this.words.cardName(pile.cards[idx]) }),
      );
    }
  }

  /** @param {Pile} pile @param {number} idx */
  tap(pile, idx) {
    if (this.game.tap(pile, idx)) return;
    this.refuse(this.guide.phrases.refusedTap(pile, idx));
    this.marks.showParents(pile, idx);
    this.marks.fadeParents();
  }

  /** @param {string} reason */
  refuse(reason) {
    if (reason) this.game.emit('message', reason);
    this.onRefuse?.();
  }
}
