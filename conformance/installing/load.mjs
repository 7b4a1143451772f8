// Loads a collection's list of games, their help and its service worker, and says what they declare.

import { register } from 'node:module';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { createContext, runInContext } from 'node:vm';
import { initialize, read } from './overlay.mjs';

/** The host's folder, as a URL. */
let root = '';
/** @param {string} path */
const urlOf = (path) => new URL(path.split('?')[0], root).href;

/** @type {any} Takes any use that a fork's scripts make of the browser while they load. */
const anything = new Proxy(Object.bind(null), {
  get: (_, key) => (key === Symbol.toPrimitive ? () => '' : key === 'then' ? undefined : anything),
  apply: () => anything,
  construct: () => anything,
});
const BROWSER = ['document', 'location', 'navigator', 'localStorage', 'caches', 'addEventListener'];
const browser = Object.fromEntries(BROWSER.map((name) => [name, anything]));

/** @type {Map<string | undefined, unknown>} By id. A game's block warns rather than throw. */
const loadErrors = new Map();
console.warn = (text, error) =>
  loadErrors.set(/^The game (\S+) did not load/.exec(text)?.[1], error);

/** What is being loaded, to name in an error. */
let file = '';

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
  runInContext('ASSETS.forEach', scope);
  return String(scope.self.APP_BUILD);
}

/** @param {string} id @param {Record<string, any>} gameById */
async function tryGame(id, gameById) {
  const isLoading = read(urlOf('js/games/index.js')).includes(`'${id}'`);
  if (!isLoading) throw new Error('js/games/index.js does not list it');
  while (!gameById[id] && !loadErrors.has(id)) await yieldToEvents();
  if (loadErrors.has(id)) throw loadErrors.get(id);
  if (gameById[id].parts?.Session) await importFromHost(`js/games/${id}/worker.js`);
  const game = new gameById[id](1, {}).boot();
  game.hint();
  game.layout('portrait');
}

/** @param {unknown} error */
const briefly = (error) => `${error}`.split('\n')[0].replaceAll(root, '');

/** @param {string[]} ids */
async function declarations(ids) {
  for (const [name, value] of Object.entries({ ...browser, window: anything })) {
    if (!(name in globalThis)) Reflect.set(globalThis, name, value);
  }
  const { RULES } = await importFromHost('js/rules.js');
  const { GAMES, GAME_BY_ID } = await importFromHost('js/games/index.js');
  /** @type {Record<string, string>} */
  const faults = {};
  for (const id of ids) {
    await tryGame(id, GAME_BY_ID).catch((error) => Object.assign(faults, { [id]: briefly(error) }));
  }
  return {
    faults,
    listed: GAMES.map((/** @type {any} */ game) => game.meta.id),
    indexed: Object.keys(GAME_BY_ID),
    explained: Object.keys(RULES),
    build: runServiceWorker(),
  };
}

/**
 * `files` replace the host's own, by path. The games with those ids are also dealt.
 * @param {{host: string, files: Record<string, string | null>, ids: string[]}} given
 */
export async function load({ host, files, ids }) {
  root = pathToFileURL(`${host}/`).href;
  const data = Object.fromEntries(Object.keys(files).map((path) => [urlOf(path), files[path]]));
  initialize(data);
  register('./overlay.mjs', import.meta.url, { data });
  try {
    return await declarations(ids);
  } catch (error) {
    throw new Error(briefly(`${file}: ${error}`));
  }
}
