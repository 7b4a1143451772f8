// Starts the page.

import { primeAudio } from '../sound.js';
import { askedDeal } from './address.js';
import { App } from './app.js';
import { connectDialogs } from './dialogs.js';
import { onClick } from './dom.js';
import { showFigures } from './readouts.js';
import { connectShortcuts } from './shortcuts.js';

const app = new App();

for (const id of ['btn-undo', 'dead-undo']) onClick(id, () => app.undo());
for (const id of ['btn-restart', 'win-again']) onClick(id, () => app.restart());
for (const id of ['btn-new', 'dead-new', 'win-new']) onClick(id, () => app.newDeal());
onClick('btn-redo', () => app.play.redoMove());
onClick('btn-hint', () => app.renderer.showHint(app.play.game.advise().move));
onClick('btn-collect', () => app.play.collect());
connectDialogs(app);
connectShortcuts(() => app.aids?.cursor.focus());

for (const type of ['pointerdown', 'keydown']) {
  addEventListener(type, () => primeAudio(), { capture: true });
}
// Safari zooms on a double tap even where `touch-action` forbids it.
document.addEventListener('dblclick', (event) => event.preventDefault());
document.addEventListener('visibilitychange', () => app.onVisibilityChange());
addEventListener('pagehide', () => app.onVisibilityChange());

app.start(askedDeal());
setInterval(() => showFigures(app.play, 'hud'), 250);

Object.assign(window, {
  __sol: {
    renderer: app.renderer,
    get game() {
      return app.play.game;
    },
  },
});

// Where service workers are not allowed, as on plain HTTP, only offline play is lost.
Promise.resolve()
  .then(() => navigator.serviceWorker.register('sw.js'))
  .catch(() => {});
