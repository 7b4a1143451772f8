// Watches the renderer's gestures. It keeps plain taps and the dragging itself; drops, long presses
// and taps that need a closer look are taken over here.

import { dropTarget } from './drops.js';
import { holds } from './geometry.js';
import { isSecondTap } from './second-tap.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/**
 * @typedef {object} Press
 * @property {PointerEvent} down
 * @property {Pile} pile
 * @property {number} idx
 * @property {'tap' | 'hold' | 'drag'} stage A hold may still become a drag.
 * @property {number} travel The furthest that it has been from its start.
 * @property {number} timer
 */

const TAP_PX = 8; // The renderer's own limit.
/** A hurried tap may slide this far. */
const SLIP = { px: 16, ms: 300 };
const LONG_PRESS_MS = 450;

/** @param {import('../../engine.js').Game} game */
const turningStock = ({ piles }) =>
  piles.some(({ kind }) => kind === 'waste')
    ? piles.find(({ kind }) => kind === 'stock')
    : undefined;

export class Gestures {
  /** @type {Press | null} */
  #press = null;

  /**
   * @param {import('./picker.js').Picker} picker
   * @param {() => boolean} asksWhere Whether a tap on a card with a choice should ask.
   * @param {AbortSignal} signal
   */
  constructor(picker, asksWhere, signal) {
    this.picker = picker;
    this.asksWhere = asksWhere;
    const { table } = picker.geometry;
    const first = { capture: true, signal };
    table.addEventListener('pointerdown', (event) => this.#onDown(event), first);
    table.addEventListener('contextmenu', (event) => event.preventDefault(), first);
    // Unless the table seems clickable, a touch near its edge is given to the nearest button.
    table.addEventListener('click', () => {}, first);
    window.addEventListener('pointermove', (event) => this.#onMove(event), first);
    window.addEventListener('pointerup', (event) => this.#onUp(event), first);
    window.addEventListener('pointercancel', (event) => this.#end(event), first);
    // The release may never arrive, and the renderer would then wait for it for good.
    document.addEventListener('visibilitychange', () => this.cancel(), { signal });
  }

  /** Ends the renderer's gesture with no move. */
  cancel() {
    const { pointerId } = this.#press?.down ?? {};
    if (this.#press) window.dispatchEvent(new PointerEvent('pointercancel', { pointerId }));
  }

  /** @param {PointerEvent} down */
  #onDown(down) {
    const { game, geometry, marks } = this.picker;
    if (this.#press || down.button !== 0 || game.won) return;
    const element = /** @type {Element} */ (down.target).closest('.card');
    const card = game.cardById.get(element?.getAttribute('data-id') ?? '');
    if (!card) return;
    const pile = game.pileOf(card);
    const idx = pile.cards.indexOf(card);
    const hold = () => {
      if (!geometry.isColumn(pile)) return;
      press.stage = 'hold';
      this.picker.showColumn(pile, idx);
    };
    /** @type {Press} */
    const press = {
      down,
      pile,
      idx,
      stage: 'tap',
      travel: 0,
      timer: window.setTimeout(hold, LONG_PRESS_MS),
    };
    this.#press = press;
    if (!isSecondTap(down)) marks.showParents(pile, idx);
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    const { clientX, clientY } = press.down;
    press.travel = Math.max(
      press.travel,
      Math.hypot(event.clientX - clientX, event.clientY - clientY),
    );
    if (press.travel < TAP_PX || press.stage === 'drag') return;
    clearTimeout(press.timer);
    if (press.stage === 'hold' && !this.picker.game.canPick(press.pile, press.idx)) return;
    press.stage = 'drag';
    this.picker.close();
  }

  /** @param {PointerEvent} up */
  #onUp(up) {
    const press = this.#press;
    if (press?.down.pointerId !== up.pointerId) return;
    const isSlip = press.travel < SLIP.px && up.timeStamp - press.down.timeStamp < SLIP.ms;
    const { game, geometry } = this.picker;
    const stock = turningStock(game);
    if (press.stage === 'drag' && !isSlip) this.#drop(press, up);
    else if (press.stage === 'hold') this.cancel();
    else if (stock && holds(geometry.boxOf(stock, -1), geometry.pointOf(press.down)))
      this.#turn(stock);
    else if (isSecondTap(press.down)) this.cancel();
    else this.#tap(press, up);
  }

  /**
   * A stock that turns on to a waste takes every tap, however quick, and whichever card is flying
   * past it. One that deals on the columns does not, as a second row could cost the game.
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
    // A card that is only flying past the finger was not the one meant.
    const animations = geometry.elementOf(press.pile, press.idx).getAnimations();
    const isFlying = animations.some((animation) => animation instanceof CSSTransition);
    const { pile, idx } = (isFlying && geometry.cardAt(geometry.pointOf(press.down))) || press;
    const isRenderersTap = press.stage === 'tap' && pile === press.pile && idx === press.idx;
    const [isSqueezed, asks] = [geometry.isSqueezed(pile, idx), this.asksWhere()];
    if (isRenderersTap && !isSqueezed && !(asks && picker.hasChoice(pile, idx))) {
      this.#end(up);
      // The renderer has yet to see this release.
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
   * The renderer would judge the drop by where it drew the cards, not by where they show.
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
