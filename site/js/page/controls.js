// Connects the page's buttons and keys to the app.

import { primeAudio } from '../sound.js';
import { App } from './app.js';
import { connectArticle } from './article.js';
import { connectCoach } from './coach.js';
import { connectDialogs } from './dialogs.js';
import { all, onClick } from './dom.js';
import { keepOffline } from './offline.js';
import { showFigures } from './readouts.js';
import { connectSettings } from './settings.js';
import { connectShortcuts } from './shortcuts.js';
import { showText } from './words.js';

/**
 * @param {import('./main.js').Dealer} dealer
 * @param {import('./play.js').Start} start The game that is on the table already.
 * @param {import('./words.js').Text} text
 */
export function connect(dealer, start, text) {
  showText(dealer, text);
  const { hasScore, hasAutoCollect } = dealer.Cls.meta;
  const has = { score: hasScore, collect: hasAutoCollect, solver: dealer.parts };
  for (const [name, isThere] of Object.entries(has)) {
    for (const element of isThere ? [] : all(`[data-needs="${name}"]`))
      element.classList.add('hidden');
  }
  const app = new App(dealer);
  app.linkTo = connectArticle(app).linkTo;

  for (const id of ['btn-undo', 'dead-undo']) onClick(id, () => app.undo());
  for (const id of ['btn-restart', 'win-again']) onClick(id, () => app.restart());
  for (const id of ['btn-new', 'dead-new', 'win-new']) onClick(id, () => app.newDeal());
  onClick('btn-redo', () => app.play.redoMove());
  onClick('btn-hint', () => app.hint());
  onClick('btn-collect', () => app.play.collect());
  connectSettings(app);
  connectDialogs(app);
  connectShortcuts(() => app.aids?.cursor.focus());

  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => primeAudio(), { capture: true });
  }
  // Safari zooms on a double tap even where `touch-action` forbids it.
  document.addEventListener('dblclick', (event) => event.preventDefault());
  document.addEventListener('visibilitychange', () => app.onVisibilityChange());
  addEventListener('pagehide', () => app.onVisibilityChange());

  app.start(start);
  connectCoach(app);
  setInterval(() => showFigures(app.play, 'hud'), 250);

  Object.assign(window, {
    __sol: {
      renderer: dealer.renderer,
      get game() {
        return app.play.game;
      },
    },
  });

  // Where service workers are not allowed, as on plain HTTP, only offline play is lost.
  keepOffline(dealer.site, text.lang).catch(() => {});
}
