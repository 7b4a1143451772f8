// Keeps the page playable offline. It touches only its own files and its own caches.

const worker = /** @type {any} */ (self); // The type checker is set up for pages.
const SCOPE = worker.registration.scope;
const FAMILY = `yukon-module ${SCOPE} `;
const CACHE = FAMILY + BUILD;
const PATIENCE_MS = 1500;

const PATHS = Object.keys(FILES);
const TEXTS = PATHS.filter((path) => path.startsWith('js/text/'));

/** @param {string} path Of several languages, only those that the player has used are kept. */
const isText = (path) => TEXTS.length > 1 && TEXTS.includes(path);

/** @param {string} path Throws unless the server has this build's. */
async function fetchChecked(path) {
  const response = await fetch(SCOPE + path, { cache: 'reload' });
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  const isOurs = new DataView(digest).getUint32(0) === Number.parseInt(FILES[path], 16);
  if (!isOurs) throw new Error(`${path} is of another build`);
  return response;
}

/** @param {string} path */
async function keep(path) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(SCOPE + path))) await cache.put(SCOPE + path, await fetchChecked(path));
}

/** Once the server has another build, all files come from there, so that two are never mixed. */
let isOutdated = false;

/** A server may redirect index.html, and a page load refuses a redirected response. */
const unredirected = (/** @type {Response} */ response) => new Response(response.body, response);

/** The server's page and its build. A maintenance page or a login has no build. */
async function fetchPage() {
  const response = await fetch(SCOPE, { cache: 'no-cache' });
  const mark = /name="?build"? content="?(\w+)/.exec(await response.clone().text());
  return { response, build: response.ok ? mark?.[1] : undefined };
}

/** Keeps nothing unless every file is this build's, so a half-published site is never kept. */
async function fillCache() {
  const { response, build } = await fetchPage();
  if (build !== BUILD) throw new Error('The server has another build');
  const cache = await caches.open(CACHE);
  const inUse = await Promise.all(PATHS.map((path) => !isText(path) || caches.match(SCOPE + path)));
  const paths = PATHS.filter((_, index) => inUse[index]);
  const files = await Promise.all(paths.map(fetchChecked));
  await Promise.all(files.map((file, index) => cache.put(SCOPE + paths[index], file)));
  await cache.put(SCOPE, unredirected(response));
}

async function dropOldCaches() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {any} event */
async function respondWithPage(event) {
  const cached = await caches.match(SCOPE, { cacheName: CACHE });
  if (!cached) {
    // A collection on the same origin deletes every other cache when it updates.
    isOutdated = true;
    event.waitUntil(fillCache().catch(() => {}));
    return fetch(event.request, { cache: 'no-cache' });
  }
  /** @type {Promise<null>} */
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const served = await Promise.race([fetchPage().catch(() => null), patience]);
  isOutdated = Boolean(served?.build) && served?.build !== BUILD;
  return served && isOutdated ? unredirected(served.response) : cached;
}

/** @param {string} url @param {Request} request */
async function respondWithFile(url, request) {
  const cached = !isOutdated && (await caches.match(url, { cacheName: CACHE }));
  return cached ? unredirected(cached) : fetch(request, { cache: 'no-cache' });
}

worker.addEventListener('install', (/** @type {any} */ event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(dropOldCaches()));

worker.addEventListener('message', (/** @type {any} */ event) => {
  if (isText(event.data)) event.waitUntil(keep(event.data).catch(() => {}));
});

worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== 'GET' || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length);
  if (Object.hasOwn(FILES, path)) event.respondWith(respondWithFile(url, event.request));
  else if (event.request.mode === 'navigate' && ['', 'index.html'].includes(path)) {
    event.respondWith(respondWithPage(event));
  }
});
