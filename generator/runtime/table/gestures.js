// Follows each press on a card alongside the host's renderer. The renderer still handles plain taps
// and moves the dragged cards. Drops, long presses and taps that open an overlay are handled here.

import { cancelGesture, cardIdOf, isMoving, TAP_PX } from '../host/renderer.js';
import { dropTarget } from './drops.js';
import { contains } from './geometry.js';
import { isSecondTap } from './second-tap.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Pile} pile
 * @property {number} idx
 * @property {'tap' | 'hold' | 'drag'} phase A hold is a long press. It may still become a drag.
 * @property {number} travel The furthest that the pointer has been from its start, in pixels.
 * @property {number} timer
 */

/** A press that is shorter than this in both distance and time is a tap that slid, not a drag. */
const SLIP = { px: 16, ms: 300 };
const LONG_PRESS_MS = 450;

/** The game's stock, if it deals to a waste. @param {import('../../engine.js').Game} game */
const stockWithWaste = ({ piles }) =>
  piles.some(({ kind }) => kind === 'waste')
    ? piles.find(({ kind }) => kind === 'stock')
    : undefined;

export class Gestures {
  /** @type {Press | null} */
  #press = null;

  /**
   * @param {import('./picker.js').Picker} picker
   * @param {() => boolean} asksWhere Whether a tap on a card with several destinations asks for one.
   * @param {AbortSignal} signal
   */
  constructor(picker, asksWhere, signal) {
    this.picker = picker;
    this.asksWhere = asksWhere;
    const { table } = picker.geometry;
    const options = { capture: true, signal };
    table.addEventListener('pointerdown', (event) => this.#onDown(event), options);
    table.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    // Without a click listener here, browsers give a touch near the table's edge to a nearby button.
    table.addEventListener('click', () => {}, options);
    window.addEventListener('pointermove', (event) => this.#onMove(event), options);
    window.addEventListener('pointerup', (event) => this.#onUp(event), options);
    window.addEventListener('pointercancel', (event) => this.#end(event), options);
    // A hidden tab may never get the release, and the renderer would wait for it for ever.
    document.addEventListener('visibilitychange', () => this.cancel(), { signal });
  }

  /** Ends the renderer's gesture with no move. */
  cancel() {
    if (this.#press) cancelGesture(this.#press.down);
  }

  /** @param {PointerEvent} down */
  #onDown(down) {
    const { game, geometry, marks } = this.picker;
    if (this.#press || down.button !== 0 || game.won) return;
    const card = game.cardById.get(cardIdOf(/** @type {Element} */ (down.target)));
    if (!card) return;
    const pile = game.pileOf(card);
    const idx = pile.cards.indexOf(card);
    const hold = () => {
      if (!geometry.isColumn(pile)) return;
      press.phase = 'hold';
      this.picker.showColumn(pile, idx);
    };
    const timer = window.setTimeout(hold, LONG_PRESS_MS);
    /** @type {Press} */
    const press = { down, pile, idx, phase: 'tap', travel: 0, timer };
    this.#press = press;
    if (!isSecondTap(down)) marks.showParents(pile, idx);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    const { clientX, clientY } = press.down;
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    press.travel = Math.max(press.travel, distance);
    if (press.travel < TAP_PX || press.phase === 'drag') return;
    clearTimeout(press.timer);
    if (press.phase === 'hold' && !this.picker.game.canPick(press.pile, press.idx)) return;
    press.phase = 'drag';
    this.picker.overlay.close();
  }

  /** @param {PointerEvent} up */
  #onUp(up) {
    const press = this.#press;
    if (press?.down.pointerId !== up.pointerId) return;
    const isSlip = press.travel < SLIP.px && up.timeStamp - press.down.timeStamp < SLIP.ms;
    const { game, geometry } = this.picker;
    const stock = stockWithWaste(game);
    if (press.phase === 'drag' && !isSlip) this.#drop(press, up);
    else if (press.phase === 'hold') this.cancel();
    else if (stock && contains(geometry.boxOf(stock, -1), geometry.pointOf(press.down)))
      this.#turn(stock);
    else if (isSecondTap(press.down)) this.cancel();
    else this.#tap(press, up);
  }

  /**
   * A stock that deals to a waste takes every tap, however quick, even under a moving card. A stock
   * that deals on the columns never comes here, as a second row by mistake could lose the game.
   * @param {Pile} stock
   */
  #turn(stock) {
    this.cancel();
    if (stock.empty) this.picker.game.tapEmpty(stock);
    else this.picker.tap(stock, stock.size - 1);
  }

  /** @param {Press} press @param {PointerEvent} up */
  #tap(press, up) {
    const { picker } = this;
    const { game, geometry } = picker;
    // If the card is only passing under the finger, the player meant the one that will rest there.
    const isPassing = isMoving(geometry.elementOf(press.pile, press.idx));
    const { pile, idx } = (isPassing && geometry.cardAt(geometry.pointOf(press.down))) || press;
    const isRenderersTap = press.phase === 'tap' && pile === press.pile && idx === press.idx;
    const [isSqueezed, asks] = [geometry.isSqueezed(pile, idx), this.asksWhere()];
    if (isRenderersTap && !isSqueezed && !(asks && picker.hasChoice(pile, idx))) {
      this.#end(up);
      // The renderer gets this release after us, so wait to see whether it makes a move.
      const [reason, { moves }] = [picker.guide.phrases.refusedTap(pile, idx), game];
      setTimeout(() => reason && game.moves === moves && picker.refuse(reason));
      return;
    }
    this.cancel();
    if (isSqueezed) picker.showColumn(pile, idx);
    else if (asks) picker.play(pile, idx);
    else picker.tap(pile, idx);
  }

  /**
   * We judge the drop, because the renderer does not know that we have spread the columns.
   * @param {Press} press @param {PointerEvent} up
   */
  #drop({ down, pile, idx }, up) {
    const { game, geometry } = this.picker;
    const { phrases } = this.picker.guide;
    this.cancel();
    if (!game.canPick(pile, idx)) return this.picker.refuse(phrases.refusedTap(pile, idx));
    const card = geometry.boxOf(pile, idx);
    card.x += up.clientX - down.clientX;
    card.y += up.clientY - down.clientY;
    const to = dropTarget(geometry, pile, idx, card, geometry.pointOf(up));
    if (to === pile) return;
    if (to && game.canDrop(pile, idx, to)) game.drop(pile, idx, to);
    else
      this.picker.refuse(to ? phrases.refusedDrop(pile, idx, to) : phrases.needs(pile.cards[idx]));
  }

  /** @param {PointerEvent} event */
  #end({ pointerId }) {
    if (this.#press?.down.pointerId !== pointerId) return;
    clearTimeout(this.#press.timer);
    this.#press = null;
    this.picker.marks.fadeParents();
  }
}
