// Starts the page, once it is sure that the browser can run it and holds the files of one build.
//
// A file has the same URL in every build, so a browser's cache may hold the last one's. This script
// is the exception: index.html names it with the build's id. It is a classic script in older syntax,
// so that a browser too old for the game can still be told so.

{
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {import('./site.js').Site} */
  const build = JSON.parse(byId('build').innerHTML);
  /** Holds the id of the build that the browser's cache was last brought in line with. */
  const CACHED_BUILD = `yukon-module cached ${new URL('.', location.href).pathname}`;
  /** @param {string} rel */
  const linked = (rel) =>
    Array.from(document.querySelectorAll(`link[rel=${rel}]`), (link) =>
      String(link.getAttribute('href')),
    );
  const reload = () => new Promise(() => location.reload());

  /** @param {'too-old' | 'not-loaded'} id */
  const complain = (id) => byId(id).classList.add('is-showing');

  /** @param {(storage: Storage) => string | null | void} use Storage may be blocked or full. */
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch (_) {
      return null;
    }
  };

  /** @param {string} id */
  const noteCached = (id) => withStorage((storage) => storage.setItem(CACHED_BUILD, id));

  /** @param {PerformanceEntry | undefined} entry Whether the server sent the whole file just now. */
  const wasDownloaded = (entry) =>
    entry instanceof PerformanceResourceTiming && entry.transferSize > entry.encodedBodySize;

  const mayHoldOtherBuild = () => {
    const cached = withStorage((storage) => storage.getItem(CACHED_BUILD));
    if (cached) return cached !== build.id;
    // With no record, a downloaded stylesheet shows that the cache had nothing of the site.
    return !wasDownloaded(
      performance.getEntriesByName(new URL(linked('stylesheet')[0], location.href).href)[0],
    );
  };

  /** @param {string} path @returns {Promise<number>} Its Adler-32 checksum. */
  const download = async (path) => {
    let [low, high] = [1, 0];
    for (const byte of new Uint8Array(
      await (await fetch(path, { cache: 'reload' })).arrayBuffer(),
    )) {
      low = (low + byte) % 65521;
      high = (high + low) % 65521;
    }
    return high * 65536 + low;
  };

  /** If some are not this build's, as in mid-upload, the next load fetches them again. */
  const refreshFiles = async () => {
    const paths = build.files.concat(build.rest, linked('modulepreload'), linked('stylesheet'));
    const checksums = await Promise.all(Array.from(new Set(paths)).map(download));
    const isWhole = checksums.reduce((sum, each) => sum + each) === build.checksum;
    noteCached(isWhole ? build.id : 'unknown');
  };

  /** A followed link may bring up a cached index.html whose scripts have since been replaced. */
  const mayBeOutdated = () => {
    const [visit] = performance.getEntriesByType('navigation');
    const isCached = visit instanceof PerformanceNavigationTiming && visit.transferSize === 0;
    return isCached && visit.type !== 'reload' && visit.workerStart === 0;
  };

  const isOutdated = () =>
    fetch(location.href, { cache: 'no-cache' })
      .then(async (response) => response.ok && !(await response.text()).includes(build.id))
      .catch(() => false);

  /** @param {unknown} error */
  const fail = (error) => {
    console.error(error);
    noteCached('unknown');
    complain('not-loaded');
  };

  /** @param {string} href All are asked for at once, not one import after another. */
  const preload = (href) =>
    new Promise((onload, onerror) => {
      const isSheet = href.endsWith('.css');
      const link = { rel: isSheet ? 'stylesheet' : 'modulepreload', href, onload, onerror };
      // The owner's stylesheet stays last.
      document.head.insertBefore(
        Object.assign(document.createElement('link'), link),
        byId('brand'),
      );
      if (!isSheet) onload(null);
    });

  const start = async () => {
    const isRefreshed = history.state === build.id;
    if (isRefreshed) history.replaceState(null, '');
    else if (mayBeOutdated() && (await isOutdated())) return reload();
    else if (mayHoldOtherBuild()) {
      // The browser has already taken the first modules from its cache, and keeps them for this load.
      await refreshFiles();
      history.replaceState(build.id, '');
      return reload();
    } else noteCached(build.id);
    const asked = String(new URLSearchParams(location.search).get('game')).trim().toLowerCase();
    const game = build.games.find(({ id }) => id.toLowerCase() === asked) || build.games[0];
    game.modules.forEach(preload);
    const { main } = await import('./main.js');
    await main(build, game.file, preload);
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
  if (!('at' in Array.prototype && 'HTMLDialogElement' in window)) complain('too-old');
  else loadAfter(start().catch(fail));
}
