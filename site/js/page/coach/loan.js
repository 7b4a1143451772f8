// What the review and the lesson share: the table with a game of their own, between their own bars.

import { findTable } from '../../../../generator/runtime/host/stylesheet.js';
import { attachTable } from '../../../../generator/runtime/table/attach.js';
import { create } from '../../../../generator/runtime/table/elements.js';
import { keyName } from '../../../../generator/runtime/table/keys.js';
import { isDialogOpen } from '../dialogs.js';
import { byId } from '../dom.js';
import { pageText } from '../words.js';

/** @typedef {import('../../../../generator/runtime/session/session.js').SessionGame} SessionGame */

/** @param {string} id @param {string} sign @param {string} key Of its text. */
export const barButton = (id, sign, key) =>
  create(
    'button',
    { id },
    create('b', { 'aria-hidden': 'true' }, sign),
    create('span', {}, pageText(key)),
  );

/** @param {string} text */
export function say(text) {
  if (byId('review-text').textContent !== text) byId('review-text').textContent = text;
}

/**
 * @param {import('../app.js').App} app @param {number} deal
 * @param {object} parts
 * @param {string} parts.name The key of the text that names the buttons.
 * @param {HTMLElement[]} parts.buttons @param {HTMLElement} [parts.strip] It goes below the table.
 * @param {(action: import('../../engine.js').Action, make: () => void) => void} parts.onMove Hears
 *   of each move that the player tries. None is made unless it calls `make`.
 */
export function borrowTable(app, deal, { name, buttons, strip, onMove }) {
  const signal = app.lendTable();
  const close = create('button', { id: 'review-close', 'aria-label': pageText('close') }, '×');
  close.onclick = () => app.endReview();
  const bars = [
    create(
      'header',
      { id: 'review-head' },
      create('p', { id: 'review-text', role: 'status' }),
      close,
    ),
    create(
      'nav',
      { id: 'review-controls', class: 'controls', 'aria-label': pageText(name) },
      ...buttons,
    ),
  ];
  byId('page').append(...bars);
  if (strip) byId('board').append(strip);
  byId('page').classList.add('is-reviewing');
  signal.addEventListener('abort', () => {
    for (const part of [...bars, strip]) part?.remove();
    byId('page').classList.remove('is-reviewing');
  });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (keyName(event) !== 'escape' || event.defaultPrevented || isDialogOpen()) return;
    event.preventDefault();
    app.endReview();
  };
  document.addEventListener('keydown', onKey, { signal });

  class Lent extends app.state.dealer.Cls {
    /** @param {() => void} change @param {import('../../engine.js').Action} action */
    commit(change, action) {
      this.emit('change'); // A dragged card goes back.
      onMove(action, () => super.commit(change, action));
    }
  }
  const game = /** @type {SessionGame} */ (new Lent(deal, { kind: 'numbered' }).boot());
  game.on('message', say);
  app.page.renderer.setGame(game, { deal: false });
  const asksWhere = () => app.page.preferences.values.asksWhere;
  return { game, signal, aids: attachTable(findTable(), game, game.session, { asksWhere }) };
}
