// Connects the page's buttons and keys to the state.

import { primeAudio } from '../sound.js';
import { asked } from './address.js';
import { App } from './app.js';
import { watchBackButton } from './back-button.js';
import { connectCoach } from './coach.js';
import { closeDialogs, connectDialogs, isDialogOpen, openDialog } from './dialogs.js';
import { all, onClick } from './dom.js';
import { pointCanonicalAtLanguage } from './language.js';
import { connectMenu } from './menu.js';
import { keepOffline } from './offline.js';
import { showFigures } from './readouts.js';
import { connectScripts } from './scripting.js';
import { connectSettings } from './settings.js';
import { connectShortcuts } from './shortcuts.js';
import { watchSight } from './sight.js';
import { sessionOf } from './state/replay.js';
import { pageText, showText, words } from './words.js';

/**
 * @param {import('./main.js').Page} page @param {import('./words.js').Text} text
 * @param {import('./state/play.js').Play} shown On the table. Another tab may since have moved on.
 */
export async function connect(page, text, shown) {
  const { state } = page;
  const { Cls, parts } = state.dealer;
  const plain = parts
    ? undefined
    : await import('../../../generator/runtime/session/plain-session.js');
  showText(page, text);
  pointCanonicalAtLanguage();
  const has = { score: Cls.meta.hasScore, collect: Cls.meta.hasAutoCollect, solver: parts };
  for (const [name, isThere] of Object.entries(has)) {
    for (const element of isThere ? [] : all(`[data-needs="${name}"]`))
      element.classList.add('hidden');
  }
  if (shown !== state.play) page.showGame();
  const app = new App(page, ({ game }) =>
    plain ? new plain.PlainSession(game, words) : /** @type {App['session']} */ (sessionOf(game)),
  );

  for (const id of ['btn-undo', 'dead-undo']) onClick(id, () => state.undo());
  for (const id of ['btn-restart', 'win-again']) onClick(id, () => state.restart());
  for (const id of ['btn-new', 'dead-new', 'win-new']) onClick(id, () => state.newDeal());
  onClick('btn-redo', () => state.play.redo());
  onClick('btn-hint', () => app.hint());
  onClick('btn-collect', () => state.play.collect());
  connectSettings(app);
  connectMenu(page);
  onClick('btn-pause', () => openDialog('pause'));
  const closeTopmost = () => {
    const overlay = app.aids?.overlay;
    const wasOpen = isDialogOpen() || overlay?.isOpen || state.isInReview;
    if (isDialogOpen()) closeDialogs();
    else if (overlay?.isOpen) overlay.close();
    else app.endReview();
    if (state.isInReview) app.onCover();
    return wasOpen;
  };
  app.onCover = watchBackButton(closeTopmost, page.keepSeat);
  addEventListener('focusin', () => app.aids?.overlay.isOpen && app.onCover());
  connectDialogs((isOpen) => {
    state.pause('dialog', isOpen);
    if (isOpen) app.onCover();
    else if (!state.isInReview) app.aids?.cursor.focus();
  });
  connectShortcuts(state.play.game, () => app.aids?.cursor.focus());
  const takeCalls = connectScripts(app);

  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => primeAudio(), { capture: true });
  }
  // The renderer prevents a press's default, which is what would give a frame the keyboard.
  addEventListener('pointerdown', () => document.hasFocus() || window.focus(), { capture: true });
  // Safari zooms on a double tap even where `touch-action` forbids it.
  document.addEventListener('dblclick', (event) => event.preventDefault());

  app.start();
  watchSight(state);
  const game = asked('game');
  if (game && game.trim().toLowerCase() !== Cls.meta.id.toLowerCase()) {
    app.notice.say(pageText('unknownGame', { text: game.slice(0, 24) }));
  }
  if (page.options.unknown && asked('options') !== null) {
    const text = `${Cls.meta.id} ${page.options.unknown}`.slice(0, 40);
    app.notice.say(pageText('unknownGame', { text }));
  }
  connectCoach(app);
  setInterval(() => showFigures(state.play, 'hud'), 250);
  setTimeout(() => state.record.copyBetweenStorages());

  Object.assign(window, {
    __sol: {
      renderer: page.renderer,
      get game() {
        return state.play.game;
      },
    },
  });

  takeCalls();

  // Where service workers are not allowed, as on plain HTTP, only offline play is lost.
  keepOffline(page.site, text.lang).catch(() => {});
}
