// Keeps this build for offline play, in a cache that sw.js reads.

import { textPath } from './language.js';

const SCOPE = new URL('.', location.href).href;
/** sw.js has the same. A cache's name is this, and then its build's folder. */
const FAMILY = `yukon-module ${SCOPE} `;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** @param {string[]} names */
async function deleteCaches(names) {
  for (const name of names) await caches.delete(name);
}

/** @param {string} url Throws if the server lacks it. Some answer for a missing file with a page. */
async function fetchWhole(url) {
  const isWhole = (/** @type {Response} */ response) =>
    response.ok &&
    (url.endsWith('.html') || !/html/.test(`${response.headers.get('Content-Type')}`));
  for (const cache of /** @type {const} */ (['force-cache', 'reload'])) {
    const response = await fetch(url, { cache });
    // Read at once, or it would hold its connection. A copy also forgets any redirect.
    const copy = new Response(await response.blob(), response);
    if (isWhole(response)) return copy;
  }
  throw new Error(`${url} is missing`);
}

/**
 * The page itself goes in last, so a cache that has it has a whole build.
 * @param {import('./site.js').Site} site @param {string} lang
 */
async function keepBuild(site, lang) {
  const cacheName = FAMILY + site.folder;
  const linked = [...document.querySelectorAll('link[href], script[src]')].map((element) =>
    String(Reflect.get(element, 'src') ?? Reflect.get(element, 'href')),
  );
  const folder = `${SCOPE}${site.folder}/`;
  const listed = [...site.files, textPath(lang)].map((path) => folder + path);
  const isOurs = (/** @type {string} */ url) =>
    [`${folder}js/`, `${folder}css/`, `${SCOPE}rescue.js`].some((start) => url.startsWith(start));
  const urls = [...new Set([...linked.filter(isOurs), ...listed])];
  const kept = await Promise.all(urls.map((url) => caches.match(url, { cacheName })));
  const missing = urls.filter((_, index) => !kept[index]);
  const files = await Promise.all(missing.map(fetchWhole));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((file, index) => cache.put(missing[index], file)));
  if (await cache.match(SCOPE)) {
    // Caches are listed oldest first. A later one may be a newer build's, which another tab fills.
    const names = await ownCaches();
    return deleteCaches(names.slice(0, Math.max(0, names.indexOf(cacheName))));
  }

  const page = await fetch(location.pathname, { cache: 'no-cache' });
  const text = await page.text();
  if (!page.ok || !text.includes(site.folder)) throw new Error('The server has another build');
  await cache.put(SCOPE, new Response(text, page));
  return deleteCaches((await ownCaches()).filter((name) => name !== cacheName));
}

/** An earlier build may have had one. Another site's at this address is not ours to remove. */
async function removeWorker() {
  const names = await ownCaches();
  const registration = await navigator.serviceWorker.getRegistration();
  if (names.length > 0 && registration?.scope === SCOPE) await registration.unregister();
  await deleteCaches(names);
}

/** @param {import('./site.js').Site} site @param {string} lang In use, and so worth keeping. */
export async function keepOffline(site, lang) {
  if (!site.worker) return removeWorker();
  await keepBuild(site, lang);
  await navigator.serviceWorker.register(site.worker);
}
