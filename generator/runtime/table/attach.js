// Adds spread columns, the column view, marks, keys and a screen reader's voice to a table, without
// touching the renderer. The page and the collection both use it.

import { arrivalsSince } from './changes.js';
import { Cursor } from './cursor.js';
import { loadStyles } from './elements.js';
import { Geometry } from './geometry.js';
import { Gestures } from './gestures.js';
import { Picker } from './picker.js';
import { forgetLastTap, guardSecondTap, watchTaps } from './second-tap.js';

/** @type {AbortController | undefined} One table has aids at a time. */
let current;

/**
 * Call after the renderer's `setGame`. It lasts until the table is given another game.
 * @param {HTMLElement} table
 * @param {import('../../engine.js').Game} game
 * @param {import('./guide.js').Guide} guide
 * @param {{asksWhere?: () => boolean, onRefuse?: () => void}} [hooks]
 */
export function attachTable(table, game, guide, { asksWhere = () => false, onRefuse } = {}) {
  current?.abort();
  const lifetime = new AbortController();
  const { signal } = lifetime;
  current = lifetime;
  loadStyles();
  watchTaps();
  guardSecondTap();

  const geometry = new Geometry(table, game);
  geometry.spread();
  guide.phrases.columnNumber = (pile) => geometry.inOrder('tableau').indexOf(pile) + 1;
  const picker = new Picker(geometry, guide, onRefuse);
  const { speech, marks, overlay } = picker;
  const gestures = new Gestures(picker, asksWhere, signal);
  const cursor = new Cursor(picker, signal);
  table.classList.add('has-aids');
  table.append(cursor.element, speech.element);
  for (const drawn of table.querySelectorAll('.card, .pile')) {
    drawn.setAttribute('aria-hidden', 'true');
  }

  const isAttached = () => speech.element.parentNode === table;
  const redraw = () => {
    if (!isAttached()) return lifetime.abort();
    if (!table.clientWidth || table.classList.contains('is-dragging')) return;
    geometry.spread();
    cursor.draw();
    drawing.takeRecords();
  };
  // The renderer tells nobody that it has drawn.
  const drawing = new MutationObserver(redraw);
  drawing.observe(table, { childList: true, subtree: true, attributeFilter: ['style'] });
  drawing.observe(document.body, { attributeFilter: ['class'] });
  let size = '';
  const sizes = new ResizeObserver(() => {
    const now = `${table.clientWidth} ${table.clientHeight}`;
    if (size && size !== now) gestures.cancel();
    size = now;
    redraw();
    overlay.rearrange();
  });
  sizes.observe(table);
  signal.addEventListener('abort', () => {
    table.classList.remove('has-aids');
    overlay.close();
    marks.showMoved([]);
    cursor.element.remove();
    speech.element.remove();
    sizes.disconnect();
    drawing.disconnect();
  });

  /** @param {string} event @param {(data: any) => void} listener The host cannot stop listening. */
  const on = (event, listener) => game.on(event, (data) => signal.aborted || listener(data));
  let before = { snap: game.snapshot(), moves: game.moves, undoable: game.undoStack.length };
  on('change', () => {
    gestures.cancel();
    overlay.close();
    redraw();
    const isUndo = game.undoStack.length < before.undoable;
    // Some games also tell of a card being selected.
    if (isUndo || game.moves !== before.moves) {
      guardSecondTap();
      marks.showMoved(game.moves > 0 ? arrivalsSince(game, before.snap) : []);
      speech.announceChange(before.snap, isUndo);
    }
    before = { snap: game.snapshot(), moves: game.moves, undoable: game.undoStack.length };
  });
  on('message', (text) => speech.speak(text));
  on('advice', () => {
    const move = guide.hint?.move ?? null;
    overlay.close();
    forgetLastTap();
    marks.showHint(move);
    if (!move) return;
    cursor.moveTo(move.from, move.idx);
    if (guide.hint?.verdict !== 'unknown' && move.from !== move.to) speech.announceHint(move);
  });

  redraw();
  marks.showMoved(arrivalsSince(game, game.undoStack.at(-1) ?? before.snap));
  speech.announceDeal();
  return { cursor, overlay, isAttached, signal };
}
