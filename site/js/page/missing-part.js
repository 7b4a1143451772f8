// Tells the player when a part that the page loads late, such as another language, did not come.

import { pageText } from './words.js';

/** @param {import('./app.js').App} app @param {string[]} paths The part's, in the build's folder. */
export async function reportMissingPart({ page, state, notice }, paths) {
  // This also replaces a "not found" in the browser's cache, which would outlast a reload.
  const answers = await Promise.all(
    paths.map((path) =>
      fetch(`${page.site.folder}/${path}`, { cache: 'reload' }).catch(() => null),
    ),
  );
  const text = pageText(answers.includes(null) ? 'notFetched' : 'partMissing');
  // A browser does not try a failed script again, so only a reload helps. It must not lose the game.
  const isKept = state.record.isSaved || page.place.article || state.play.game.moves === 0;
  const offer = { label: pageText('reload'), accept: () => location.reload() };
  notice.stand(text, isKept ? offer : undefined);
}
