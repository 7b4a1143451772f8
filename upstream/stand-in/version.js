// Shared by the page and the service worker. APP_VERSION is shown; APP_BUILD names the cache.

self.APP_VERSION = '1.0.5';
self.APP_BUILD = 10;
