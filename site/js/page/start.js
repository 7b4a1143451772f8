// Starts the page, once it is sure that the browser can run it. It is a classic script in older
// syntax, so that a browser too old for the game can still be told so.

{
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {import('./site.js').Site} */
  const site = JSON.parse(String(byId('build').textContent));

  /** @param {string} path In the build's folder. */
  const urlOf = (path) => new URL(`${site.folder}/${path}`, location.href).href;

  /** @param {string} path All are asked for at once, not one import after another. */
  const preload = (path) =>
    new Promise((onload, onerror) => {
      const isSheet = path.endsWith('.css');
      const rel = isSheet ? 'stylesheet' : 'modulepreload';
      const link = { rel, href: urlOf(path), onload, onerror };
      // The owner's styles stay last.
      byId('build').before(Object.assign(document.createElement('link'), link));
      if (!isSheet) onload(null);
    });

  const start = async () => {
    const asked = String(new URLSearchParams(location.search).get('game')).trim().toLowerCase();
    const game = site.games.find(({ id }) => id.toLowerCase() === asked) || site.games[0];
    game.modules.forEach(preload);
    // The first card does not wait for these. Asked for now, they follow it with no pause.
    const rest = Promise.all(site.rest.map(preload));
    // In a sandbox, a classic script cannot import by a relative path.
    const { main } = await import(urlOf('js/page/main.js'));
    await main(site, game, rest, preload);
  };

  /** @param {unknown} error rescue.js takes over. If that is missing too, the plain message shows. */
  const fail = (error) => {
    console.error(error);
    byId('not-loaded').classList.add('is-waiting');
    dispatchEvent(new CustomEvent('yukon-module:failed', { detail: String(error) }));
  };

  /**
   * Holds back the window's load event, by which scripts around the page expect a game. A frame
   * whose document is still open does that.
   * @param {Promise<unknown>} work
   */
  const loadAfter = (work) => {
    const frame = Object.assign(document.createElement('iframe'), { hidden: true });
    document.head.append(frame);
    if (frame.contentDocument) frame.contentDocument.open();
    work.then(() => frame.remove());
  };

  byId('not-loaded').classList.remove('is-waiting');
  byId('not-loaded').hidden = true;
  if (!('at' in Array.prototype && 'HTMLDialogElement' in window)) {
    byId('too-old').classList.add('is-showing');
  } else if (!document.documentElement.classList.contains('has-failed')) {
    loadAfter(start().catch(fail));
  }
}
