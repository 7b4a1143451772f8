// What taps and keys both do to a card: play it, ask where it should go, or enlarge its column.
// It also holds the parts of the table that those need.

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
    this.speech = new Speech(geometry, guide);
    this.marks = new Marks(geometry, guide);
    this.overlay = new Overlay(geometry.table, () => this.marks.showDestinations([]));
  }

  /** @param {Pile} pile @param {number} idx */
  showColumn(pile, idx) {
    if (pile.top?.faceUp) this.overlay.open(columnView(this, pile, idx));
  }

  /** @param {Pile} pile @param {number} idx */
  isHinted(pile, idx) {
    const move = this.guide.hint?.move;
    return move?.from === pile && move.idx === idx;
  }

  /** Whether to ask where it goes. A hint settles that. @param {Pile} pile @param {number} idx */
  hasChoice(pile, idx) {
    return !this.isHinted(pile, idx) && destinations(this.game, pile, idx).length > 1;
  }

  /** Plays the card as a tap would, or asks where to. @param {Pile} pile @param {number} idx */
  play(pile, idx) {
    if (pile.empty) this.#playEmpty(pile);
    else if (!this.hasChoice(pile, idx)) this.tap(pile, idx);
    else {
      this.overlay.open(chooser(this, pile, idx));
      const card = this.words.cardName(pile.cards[idx]);
      this.game.emit('message', this.words.say('whereTo', { card }));
    }
  }

  /** @param {Pile} pile @param {number} idx */
  tap(pile, idx) {
    if (this.game.tap(pile, idx)) return;
    this.refuse(this.guide.phrases.refusedTap(pile, idx));
    this.marks.showParents(pile, idx);
    this.marks.fadeParents();
  }

  /** A stock says for itself why it cannot deal. @param {Pile} pile */
  #playEmpty(pile) {
    if (!this.game.tapEmpty(pile) && pile.kind !== 'stock')
      this.speech.speak(this.speech.describe(pile));
  }

  /** @param {string} reason */
  refuse(reason) {
    if (reason) this.game.emit('message', reason);
    this.onRefuse?.();
  }
}
