// Plays the build that js/page/offline.js has kept, when the server cannot be reached. Whenever the
// server answers, its answer is shown. This script is the same for every build, so it does no harm
// for a CDN to keep it.

const worker = /** @type {any} */ (self); // The type checker is set up for pages.
const SCOPE = worker.registration.scope;
/** A cache's name is this, and then its build's folder. */
const FAMILY = `yukon-module ${SCOPE} `;
/** These never change at one URL. */
const LASTING = /^([0-9a-f]{12}\/|rescue\.js\?)/;
/** An entry in a cache, which says that the server was last seen with another page. */
const OUTDATED = `${SCOPE}outdated`;
const PATIENCE_MS = 1500;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** @param {string} url */
async function findKept(url) {
  for (const cacheName of (await ownCaches()).reverse()) {
    const response = await caches.match(url, { cacheName });
    if (response) return { cacheName, response };
  }
}

let lastChange = Promise.resolve();

/**
 * Opening a cache creates it, so a write that overlapped the deletion would bring it back.
 * @param {() => Promise<unknown>} change
 */
function changeCaches(change) {
  const ignore = () => {};
  lastChange = lastChange.then(change).then(ignore, ignore);
  return lastChange;
}

/** @param {Response} response */
const isDown = ({ status }) => status >= 500 || status === 408 || status === 429;

/** The owner has removed the game, or put something else at its address. */
async function retireIfGone() {
  const script = await fetch(worker.location.href, { cache: 'no-cache', redirect: 'manual' });
  const isScript = script.ok && /script/.test(`${script.headers.get('Content-Type')}`);
  if (isScript || isDown(script)) return;
  // In this order, a worker that is stopped midway tries again on the next visit.
  await changeCaches(async () => {
    for (const name of await ownCaches()) await caches.delete(name);
    await worker.registration.unregister();
  });
}

/** @param {string} cacheName @param {Response} served */
async function noteIfOutdated(cacheName, served) {
  const isSame = (await served.text()).includes(cacheName.slice(FAMILY.length));
  if (isDown(served)) return;
  await changeCaches(async () => {
    if (!(await caches.has(cacheName))) return;
    const cache = await caches.open(cacheName);
    await (isSame ? cache.delete(OUTDATED) : cache.put(OUTDATED, new Response()));
  });
}

/** @param {any} event */
async function respondWithPage(event) {
  const kept = await findKept(SCOPE);
  const served = fetch(event.request, { cache: 'no-cache' });
  if (!kept) return served;
  const { cacheName, response } = kept;
  event.waitUntil(served.then((page) => noteIfOutdated(cacheName, page.clone())).catch(() => {}));
  const answer = served.then(
    (page) => (isDown(page) ? response : page),
    () => response,
  );
  // Or a player whose link is always slow would never get the new page.
  if (await caches.match(OUTDATED, { cacheName })) return answer;
  return Promise.race([
    answer,
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, response)),
  ]);
}

worker.addEventListener('install', () => worker.skipWaiting());

worker.addEventListener('activate', (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener('fetch', (/** @type {any} */ event) => {
  const { url, method, mode } = event.request;
  if (method !== 'GET' || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length);
  if (mode === 'navigate') event.waitUntil(retireIfGone().catch(() => {}));
  if (LASTING.test(path)) {
    event.respondWith(findKept(url).then((kept) => kept?.response ?? fetch(event.request)));
  } else if (mode === 'navigate' && /^(index\.html)?([?#]|$)/.test(path)) {
    event.respondWith(respondWithPage(event));
  }
});
