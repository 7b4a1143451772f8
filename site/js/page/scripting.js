// What the owner's scripts hear of the game, and what their calls do. They run on this page, or in
// the article around its <yukon-game>.

/** The buttons that methods press, by the methods' names. */
const BUTTONS = {
  undo: 'undo',
  redo: 'redo',
  hint: 'hint',
  collect: 'collect',
  restart: 'restart',
  openMenu: 'menu',
};

/**
 * Call before the app starts, so that its first event is heard.
 * @param {import('./app.js').App} app
 * @returns {() => void} Lets the page's own scripts make their calls, once the app has started.
 */
export function connectScripts(app) {
  const { state, interruption } = app;
  const { article } = app.page.place;
  app.onEvent = (type) => {
    const { attempt, score, moves, elapsed } = state.play;
    const [game, seconds] = [state.dealer.Cls.meta.id, Math.floor(elapsed / 1000)];
    const detail = { game, deal: attempt.deal, score, moves, seconds };
    article?.tell(type, detail);
    document.dispatchEvent(new CustomEvent(`yukon:${type}`, { detail, bubbles: true }));
  };

  // One after another, as a daily deal takes a moment to find.
  let calls = Promise.resolve();
  /** @param {() => unknown} action */
  const inTurn = (action) => {
    const next = async () => {
      app.endReview();
      await action();
    };
    calls = calls.then(next).catch(console.error);
  };

  /** @type {Record<string, (value?: unknown) => void>} */
  const methods = {
    newDeal: (deal) => inTurn(() => state.open(deal === undefined ? null : String(deal))),
    pause: () => interruption.pause(true),
    resume: () => interruption.pause(false),
    mute: (isOn = true) => interruption.mute(Boolean(isOn)),
  };
  for (const [name, button] of Object.entries(BUTTONS)) {
    methods[name] = () => inTurn(() => document.getElementById(`btn-${button}`)?.click());
    article?.on(button, methods[name]);
  }
  article?.on('deal', methods.newDeal);
  article?.on('paused', (isPaused) => interruption.pause(isPaused));
  article?.on('muted', methods.mute);
  article?.on('hidden', (isHidden) => state.pause('hiddenByArticle', isHidden));

  /** @type {(name: string, value: unknown) => void} */
  const obey = (name, value) => methods[name](value);
  return () => dispatchEvent(new CustomEvent('yukon-module:ready', { detail: obey }));
}
