// Adds the column view, the keyboard and the screen reader's voice to a table, without touching
// the renderer. The page and the collection both use it.

import { Cursor } from './cursor.js';
import { create } from './elements.js';
import { Gestures } from './gestures.js';
import { Picker } from './picker.js';
import { spokenChange, spokenMove } from './speech.js';

const STYLESHEET = new URL('./table.css', import.meta.url).href;

/** @type {(() => void) | undefined} */
let detachLast;

/**
 * Call after the renderer's `setGame`. It lasts until the table is given another game.
 * @param {HTMLElement} table
 * @param {import('../../variant.js').Variant} game
 * @param {{asksWhere?: () => boolean, onRefuse?: () => void, onDetach?: () => void}} [hooks]
 */
export function attachTable(table, game, { asksWhere = () => false, onRefuse, onDetach } = {}) {
  detachLast?.();
  const lifetime = new AbortController();
  const voice = create('div', { class: 'table-voice', 'aria-live': 'polite' });
  /** @param {string} text */
  const speak = (text) => voice.replaceChildren(create('span', {}, text));
  const picker = new Picker(table, game, (reason) => {
    game.emit('message', reason);
    onRefuse?.();
  });
  const gestures = new Gestures(picker, asksWhere, lifetime.signal);
  const cursor = new Cursor(picker, speak);

  if (![...document.querySelectorAll('link')].some((link) => link.href === STYLESHEET)) {
    document.head.append(create('link', { rel: 'stylesheet', href: STYLESHEET }));
  }
  table.append(cursor.element, voice);
  for (const drawn of table.querySelectorAll('.card, .pile')) {
    drawn.setAttribute('aria-hidden', 'true');
  }

  /** @param {string} event @param {() => void} listener The host has no way to stop listening. */
  const on = (event, listener) => game.on(event, () => lifetime.signal.aborted || listener());
  const redraw = () => requestAnimationFrame(() => lifetime.signal.aborted || cursor.draw());
  let before = game.snapshot();
  on('change', () => {
    gestures.cancel();
    picker.sheet.close();
    speak(spokenChange(game, before));
    before = game.snapshot();
    cursor.draw();
    redraw();
  });
  on('advice', () => {
    const move = game.hintedMove;
    picker.sheet.close();
    if (!move) return;
    cursor.moveTo(move.from, move.idx);
    speak(spokenMove(game, move.from, move.idx, move.to));
  });

  let size = '';
  const sizes = new ResizeObserver(() => {
    const now = `${table.clientWidth} ${table.clientHeight}`;
    if (size && size !== now) gestures.cancel();
    size = now;
    picker.sheet.rearrange();
    redraw();
  });
  const children = new MutationObserver(() => voice.parentNode === table || detach());
  sizes.observe(table);
  children.observe(table, { childList: true });

  function detach() {
    if (lifetime.signal.aborted) return;
    gestures.cancel();
    lifetime.abort();
    sizes.disconnect();
    children.disconnect();
    onDetach?.();
  }
  detachLast = detach;
  cursor.draw();
  return { cursor, isAttached: () => voice.parentNode === table };
}
