// The page's side of its service worker.

/** @param {import('./site.js').Site} site @param {string} lang In use, and so worth keeping. */
export async function keepOffline(site, lang) {
  if (site.hasWorker) {
    await navigator.serviceWorker.register('sw.js');
    (await navigator.serviceWorker.ready).active?.postMessage(`js/text/${lang}.js`);
    return;
  }
  // An earlier build may have had one. That of a site around this page is not ours to remove.
  const scope = new URL('.', location.href).href;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.scope !== scope) return;
  await registration.unregister();
  for (const name of await caches.keys()) {
    if (name.startsWith(`yukon-module ${scope} `)) await caches.delete(name);
  }
}
