// Keeps the page playable offline. It touches only its own files and its own caches.

// `yukon build` fills these two in.
const BUILD = '';
/** @type {string[]} */
const ASSETS = [];

const worker = /** @type {any} */ (self); // The type checker is set up for pages.
const SCOPE = worker.registration.scope;
const FAMILY = `yukon-module ${SCOPE} `;
const CACHE = FAMILY + BUILD;
const INDEX = `${SCOPE}index.html`;
const URLS = ASSETS.map((name) => SCOPE + name);
const PATIENCE_MS = 1500;

/** Once the server has another build, all files come from there, so that two are never mixed. */
let isOutdated = false;

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(URLS.map((url) => new Request(url, { cache: 'no-cache' })));
}

async function dropOldCaches() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function checkBuild() {
  try {
    const options = { cache: /** @type {const} */ ('no-cache') };
    const response = await fetch(SCOPE, { ...options, signal: AbortSignal.timeout(PATIENCE_MS) });
    isOutdated = response.ok && !(await response.text()).includes(BUILD);
  } catch {
    isOutdated = false;
  }
}

/** @param {string} url @param {Request} request */
async function respond(url, request) {
  if (url === INDEX) await checkBuild();
  const cached = await caches.match(url, { cacheName: CACHE });
  // A server may redirect index.html, and a page load refuses a redirected response.
  if (cached && !isOutdated) return new Response(cached.body, cached);
  return fetch(request, { cache: 'no-cache' });
}

worker.addEventListener('install', (/** @type {any} */ event) => {
  event.waitUntil(fillCache().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(dropOldCaches()));

worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const [path] = event.request.url.split(/[?#]/);
  const url = path === SCOPE ? INDEX : path;
  if (event.request.method !== 'GET' || !URLS.includes(url)) return;
  event.respondWith(respond(url, event.request));
  // A collection on the same origin deletes every other cache when it updates.
  if (url === INDEX) event.waitUntil(caches.has(CACHE).then((has) => (has ? null : fillCache())));
});
