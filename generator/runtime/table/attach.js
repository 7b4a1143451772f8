// Adds our aids to a table that the host's renderer draws: art, wider spacing in the columns, an enlarged
// view of a column, highlights, keys and speech. The page and the collection both use it.

import { CARDS_AND_OUTLINES, isDragging, observeDrawing } from '../host/renderer.js';
import { arrivalsSince } from './changes.js';
import { Cursor } from './cursor.js';
import { loadStyles } from './elements.js';
import { drawFaces } from './faces.js';
import { Geometry } from './geometry.js';
import { Gestures } from './gestures.js';
import { Picker } from './picker.js';
import { showRewards } from './rewards.js';
import { forgetLastTap, guardSecondTap, watchTaps } from './second-tap.js';

/** @type {AbortController | undefined} Aborting it removes the aids that were attached last. */
let current;

/**
 * Call after the renderer's `setGame`. The aids last until the table is given another game.
 * @param {HTMLElement} table
 * @param {import('../../engine.js').Game} game
 * @param {import('./guide.js').Guide} guide
 * @param {{asksWhere?: () => boolean, onRefuse?: () => void, asText?: (message: string) => string}} [hooks]
 *   `asksWhere` says whether a tap on a card with several destinations asks for one. `onRefuse` is
 *   told of each refused move. `asText` gives what to speak for a message of the game's.
 */
export function attachTable(table, game, guide, hooks = {}) {
  const { asksWhere = () => false, onRefuse, asText = String } = hooks;
  current?.abort();
  const lifetime = new AbortController();
  const { signal } = lifetime;
  current = lifetime;
  loadStyles();
  watchTaps();
  guardSecondTap();

  const geometry = new Geometry(table, game);
  geometry.spread();
  guide.countColumnsBy?.((pile) => geometry.numberOf(pile));
  const picker = new Picker(geometry, guide, onRefuse);
  const { speech, marks, overlay } = picker;
  const gestures = new Gestures(picker, asksWhere, signal);
  const cursor = new Cursor(picker, signal);
  table.classList.add('has-aids');
  table.append(cursor.element, speech.element);
  for (const drawn of table.querySelectorAll(CARDS_AND_OUTLINES)) {
    drawn.setAttribute('aria-hidden', 'true');
  }

  const isAttached = () => speech.element.parentNode === table;
  const redraw = () => {
    if (!isAttached()) return lifetime.abort();
    if (!table.clientWidth || isDragging(table)) return;
    geometry.spread();
    cursor.draw();
    drawing.takeRecords(); // Our own changes must not cause another redraw.
  };
  const drawing = observeDrawing(table, redraw);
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

  /** @param {string} event @param {(data: any) => void} listener A game has no `off`. */
  const on = (event, listener) => game.on(event, (data) => signal.aborted || listener(data));
  const state = () => ({ snap: game.snapshot(), moves: game.moves, undos: game.undoStack.length });
  let before = state();
  on('change', () => {
    gestures.cancel();
    overlay.close();
    redraw();
    const isUndo = game.undoStack.length < before.undos;
    // Some games also emit `change` when a card is only selected, which is no move.
    if (isUndo || game.moves !== before.moves) {
      guardSecondTap();
      marks.showMoved(game.moves > 0 ? arrivalsSince(game, before.snap) : []);
      speech.announceChange(before.snap, isUndo);
      if (game.moves === before.moves + 1) showRewards(geometry, before.snap);
    }
    before = state();
  });
  on('message', (text) => speech.speak(asText(text)));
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
  drawFaces(geometry, signal);
  return { geometry, marks, cursor, gestures, overlay, isAttached, signal };
}
