// What version.js and the service worker add to the global scope.

declare global {
  var APP_VERSION: string;
  var APP_BUILD: number | string;
  function importScripts(...urls: string[]): void;
}

export {};
