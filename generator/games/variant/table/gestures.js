// Watches the renderer's gestures, and takes over those that should open the picker.

import { cardSize, isSqueezed, placeOf } from './elements.js';

/** @typedef {import('../../../engine.js').Pile} Pile */
/** @typedef {{down: PointerEvent, pile: Pile, idx: number, hasMoved: boolean, timer: number}} Press */

const TAP_PX = 8; // The renderer's own limit.
const LONG_PRESS_MS = 450;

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
    const first = { capture: true, signal };
    picker.table.addEventListener('pointerdown', (event) => this.#onDown(event), first);
    picker.table.addEventListener('contextmenu', (event) => event.preventDefault(), first);
    // Unless the table seems clickable, a touch near its edge is given to the nearest button.
    picker.table.addEventListener('click', () => {}, first);
    window.addEventListener('pointermove', (event) => this.#onMove(event), first);
    window.addEventListener('pointerup', (event) => this.#onUp(event), first);
    window.addEventListener('pointercancel', (event) => this.#end(event), first);
    // The release may never arrive, and the renderer would then wait for it for good.
    document.addEventListener('visibilitychange', () => this.cancel(), { signal });
  }

  /** Ends the renderer's gesture with no move, as the cards under it may no longer be the same. */
  cancel() {
    const { down } = this.#press ?? {};
    if (!down) return;
    this.#end(down);
    window.dispatchEvent(new PointerEvent('pointercancel', { pointerId: down.pointerId }));
  }

  /** @param {PointerEvent} down */
  #onDown(down) {
    const { game } = this.picker;
    if (this.#press || down.button !== 0 || game.won) return;
    const element = /** @type {Element} */ (down.target).closest('.card');
    const card = game.cardById.get(element?.getAttribute('data-id') ?? '');
    if (!card) return;
    const pile = game.pileOf(card);
    const idx = pile.cards.indexOf(card);
    const timer = window.setTimeout(() => {
      if (pile.kind !== 'tableau') return;
      this.cancel();
      this.picker.showColumn(pile, idx);
    }, LONG_PRESS_MS);
    this.#press = { down, pile, idx, hasMoved: false, timer };
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const press = this.#press;
    if (press?.down.pointerId !== event.pointerId) return;
    const { clientX, clientY } = press.down;
    press.hasMoved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) >= TAP_PX;
    if (press.hasMoved) clearTimeout(press.timer);
  }

  /** @param {PointerEvent} up */
  #onUp(up) {
    const { picker } = this;
    const press = this.#press;
    if (press?.down.pointerId !== up.pointerId) return;
    const { pile, idx, hasMoved } = press;
    if (!hasMoved && isSqueezed(picker.table, pile, idx)) {
      this.cancel();
      picker.showColumn(pile, idx);
    } else if (!hasMoved && this.asksWhere() && picker.choicesFor(pile, idx).length > 0) {
      this.cancel();
      picker.play(pile, idx);
    } else {
      this.#end(up);
      this.#explainIfRefused(press, up);
    }
  }

  /** @param {Press} press @param {PointerEvent} up */
  #explainIfRefused({ pile, idx, hasMoved }, up) {
    const { game } = this.picker;
    const target = hasMoved ? this.#pileAt(up) : null;
    const dragReason = target ? game.blockReason(pile, idx, target) : '';
    const reason = hasMoved ? dragReason : game.tapBlockReason(pile, idx);
    const { moves } = game;
    // The renderer has yet to see this release.
    setTimeout(() => reason && game.moves === moves && this.picker.refuse(reason));
  }

  /** @param {PointerEvent} event */
  #pileAt({ clientX, clientY }) {
    const { table, game } = this.picker;
    const { left, top } = table.getBoundingClientRect();
    const { width, height } = cardSize(table);
    return game.piles.find((pile) => {
      const { x, y } = placeOf(table, pile, -1);
      const [across, down] = [clientX - left - x, clientY - top - y];
      const reach = pile.kind === 'tableau' ? Infinity : height;
      return across >= 0 && across <= width && down >= 0 && down <= reach;
    });
  }

  /** @param {PointerEvent} event */
  #end({ pointerId }) {
    if (this.#press?.down.pointerId !== pointerId) return;
    clearTimeout(this.#press.timer);
    this.#press = null;
  }
}
