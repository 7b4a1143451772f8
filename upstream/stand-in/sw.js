// Stand-in host: cache first, never revalidating, and alone on its origin.

importScripts('./version.js');

const worker = /** @type {any} */ (self);
const CACHE = `solitaire-${self.APP_VERSION}-${self.APP_BUILD}`;
const ASSETS = [
  './',
  './index.html',
  './version.js',
  './css/style.css',
  './css/app.css',
  ...['app', 'cards', 'engine', 'render', 'rng', 'rules', 'sound'].map((name) => `./js/${name}.js`),
  ...['index', 'klondike', 'spider', 'freecell', 'pyramid', 'tripeaks'].map(
    (name) => `./js/games/${name}.js`,
  ),
];

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(ASSETS); // Through the HTTP cache, which may hold older files.
}

async function takeOver() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function fromCache(request) {
  const cache = await caches.open(CACHE);
  const cached = await cache.match(request, { ignoreSearch: true });
  if (cached) return cached;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone());
  return response;
}

worker.addEventListener('install', (/** @type {any} */ event) => event.waitUntil(fillCache()));
worker.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener('message', () => worker.skipWaiting());
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { origin, hostname } = new URL(event.request.url);
  const isBypassed = origin !== location.origin || ['localhost', '127.0.0.1'].includes(hostname);
  if (!isBypassed) event.respondWith(fromCache(event.request));
});
