// Starts the page, once it is sure that the browser can run it and holds the files of one build.
//
// A file has the same URL in every build, so a browser's cache may hold the last one's. This script
// is the exception: index.html names it with the build's id. It is a classic script in older syntax,
// so that a browser too old for the game can still be told so.

{
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {{id: string, modules: string[], files: string[], checksum: number}} */
  const build = JSON.parse(byId('build').innerHTML);
  const folder = new URL('.', location.href).href;
  /** Holds the id of the build that the browser's cache was last brought in line with. */
  const CACHED_BUILD = `yukon-module cached ${new URL(folder).pathname}`;
  const sheets = Array.from(document.querySelectorAll('link')).filter((link) => link.sheet);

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

  /** @param {PerformanceEntry | undefined} entry Whether the server sent the whole file just now. */
  const wasDownloaded = (entry) =>
    entry instanceof PerformanceResourceTiming && entry.transferSize > entry.encodedBodySize;

  const mayHoldOtherBuild = () => {
    const cached = withStorage((storage) => storage.getItem(CACHED_BUILD));
    if (cached) return cached !== build.id;
    // With no record, a downloaded stylesheet shows that the cache had nothing of the site.
    return !wasDownloaded(performance.getEntriesByName(sheets[0].href)[0]);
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

  /** @returns {Promise<boolean>} False if some are not this build's, as in mid-upload. */
  const refreshFiles = async () => {
    const checksums = await Promise.all(build.files.map(download));
    for (const link of sheets) link.href += `?${build.id}`;
    return checksums.reduce((sum, each) => sum + each) === build.checksum;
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

  const fail = () => {
    withStorage((storage) => storage.setItem(CACHED_BUILD, 'unknown'));
    complain('not-loaded');
  };

  /** @param {boolean} isWhole If not, the next load fetches the files again. */
  const run = (isWhole) => {
    withStorage((storage) => storage.setItem(CACHED_BUILD, isWhole ? build.id : 'unknown'));
    for (const href of build.modules) {
      document.head.append(
        Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
      );
    }
    addEventListener('error', (event) => {
      if (!('__sol' in window) && event.filename.startsWith(folder)) fail();
    });
    const main = { type: 'module', src: build.modules[0], onerror: fail };
    document.head.append(Object.assign(document.createElement('script'), main));
  };

  const start = async () => {
    if (mayBeOutdated() && (await isOutdated())) return location.reload();
    run(!mayHoldOtherBuild() || (await refreshFiles()));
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
  else if (mayBeOutdated() || mayHoldOtherBuild()) loadAfter(start().catch(fail));
  else run(true);
}
