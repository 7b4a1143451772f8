// What an article hears of the game in its <yukon-game>, and what its calls do.

const BUTTONS = ['undo', 'redo', 'hint', 'collect', 'restart', 'menu'];

/** @param {import('./app.js').App} app @param {import('./article.js').Article} article */
export function connectArticle(app, article) {
  const { state } = app;
  app.onEvent = (type) => {
    const { attempt, score, moves, elapsed } = state.play;
    article.tell(type, { deal: attempt.deal, score, moves, seconds: Math.floor(elapsed / 1000) });
  };
  article.on('hidden', (isHidden) => state.pause('hiddenByArticle', isHidden));

  // One after another, as a daily deal takes a moment to find.
  let calls = Promise.resolve();
  /** @param {string} type @param {(value: unknown) => unknown} obey */
  const onCall = (type, obey) =>
    article.on(type, (value) => {
      const next = async () => {
        app.endReview();
        await obey(value);
      };
      calls = calls.then(next).catch(console.error);
    });
  onCall('deal', (deal) => state.open(deal === undefined ? null : String(deal)));
  for (const name of BUTTONS) onCall(name, () => document.getElementById(`btn-${name}`)?.click());
}
