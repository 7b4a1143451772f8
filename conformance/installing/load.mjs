// Loads a collection's four registration files, and writes what they declare to a JSON file.
//
//   node load.mjs ANSWER.json < {host, files, id}
//
// `files` replace the host's own, by path. With an id, it also deals that game and loads its worker.

import { readFileSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { initialize, read } from './overlay.mjs';

const { host, files, id } = JSON.parse(readFileSync(0, 'utf8'));
const root = pathToFileURL(`${host}/`).href;
/** @param {string} path */
const urlOf = (path) => new URL(path.split('?')[0], root).href;
const data = Object.fromEntries(Object.keys(files).map((path) => [urlOf(path), files[path]]));
initialize(data);
register('./overlay.mjs', import.meta.url, { data });

/** @type {any} Takes any use that a fork's scripts make of the browser while they load. */
const anything = new Proxy(Object.bind(null), {
  get: (_, key) => (key === Symbol.toPrimitive ? () => '' : key === 'then' ? undefined : anything),
  apply: () => anything,
  construct: () => anything,
});
const BROWSER = ['document', 'location', 'navigator', 'localStorage', 'caches', 'addEventListener'];
const browser = Object.fromEntries(BROWSER.map((name) => [name, anything]));

let file = '';
/** @type {unknown} The game's block warns, where anything else would throw. */
let complaint;
console.warn = (text, error) => {
  if (text === `The game ${id} did not load.`) complaint = error;
};

/** @param {string} name */
function importFromHost(name) {
  file = name;
  return import(urlOf(name));
}

/** @returns {string} The build that names the service worker's cache. */
function runServiceWorker() {
  const workerOnly = { registration: anything, clients: anything, Request: anything };
  const scope = createContext({ ...browser, ...workerOnly, URL, console });
  /** @param {string} name */
  const run = (name) => {
    file = name;
    runInContext(read(urlOf(name)), scope);
    file = 'sw.js';
  };
  scope.self = runInContext('globalThis', scope);
  scope.importScripts = (/** @type {string[]} */ ...names) => names.forEach(run);
  run('sw.js');
  return String(scope.self.APP_BUILD);
}

/** @param {Record<string, any>} gameById */
async function tryGame(gameById) {
  while (!gameById[id] && !complaint) await yieldToEvents();
  if (complaint) throw complaint;
  await importFromHost(`js/games/${id}/worker.js`);
  file = `js/games/${id}.js`;
  const game = new gameById[id](1, {}).boot();
  game.hints();
  game.layout('portrait');
}

async function load() {
  for (const [name, value] of Object.entries({ ...browser, window: anything })) {
    if (!(name in globalThis)) Reflect.set(globalThis, name, value);
  }
  const { RULES } = await importFromHost('js/rules.js');
  const { GAMES, GAME_BY_ID } = await importFromHost('js/games/index.js');
  if (id) await tryGame(GAME_BY_ID);
  return {
    listed: GAMES.map((/** @type {any} */ game) => game.meta.id),
    indexed: Object.keys(GAME_BY_ID),
    explained: Object.keys(RULES),
    build: runServiceWorker(),
  };
}

const answer = await load().catch((error) => ({
  error: `${file}: ${error}`.split('\n')[0].replaceAll(root, ''),
}));
writeFileSync(process.argv[2], JSON.stringify(answer));
process.exit();
