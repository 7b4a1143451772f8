// Loads a collection's four registration files, and writes what they declare to a JSON file.
//
//   node load.mjs HOST ANSWER.json [ID]
//
// With an id, it also deals that game and loads its worker's imports.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createContext, runInContext } from 'node:vm';

const [host, answerFile, id] = process.argv.slice(2);

/** @type {any} Takes any use that a fork's scripts make of the browser while they load. */
const anything = new Proxy(() => {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => '' : key === 'then' ? undefined : anything),
  apply: () => anything,
  construct: () => anything,
});
const BROWSER = ['document', 'location', 'navigator', 'localStorage', 'caches', 'addEventListener'];
const browser = Object.fromEntries(BROWSER.map((name) => [name, anything]));

let file = '';

/** @param {string} name */
function importFromHost(name) {
  file = name;
  return import(pathToFileURL(join(host, name)).href);
}

function runServiceWorker() {
  const scope = createContext({
    ...browser,
    registration: anything,
    clients: anything,
    URL,
    console,
  });
  /** @param {string} name */
  const run = (name) => {
    file = join(name.split('?')[0]);
    runInContext(readFileSync(join(host, file), 'utf8'), scope);
    file = 'sw.js';
  };
  scope.self = runInContext('globalThis', scope);
  scope.importScripts = (/** @type {string[]} */ ...names) => names.forEach(run);
  run('sw.js');
  return runInContext('({ assets: [...ASSETS], build: String(self.APP_BUILD) })', scope);
}

async function load() {
  for (const [name, value] of Object.entries({ ...browser, window: anything })) {
    if (!(name in globalThis)) Reflect.set(globalThis, name, value);
  }
  const { RULES } = await importFromHost('js/rules.js');
  const { GAMES, GAME_BY_ID } = await importFromHost('js/games/index.js');
  const listed = GAMES.map((/** @type {any} */ game) => game.meta.id);
  const declared = { listed, indexed: Object.keys(GAME_BY_ID), explained: Object.keys(RULES) };
  if (id) {
    await importFromHost(`js/games/${id}/worker.js`);
    file = `js/games/${id}.js`;
    const game = new GAME_BY_ID[id](1, {}).boot();
    game.hints();
    game.layout('portrait');
  }
  return { ...declared, ...runServiceWorker() };
}

const answer = await load().catch((error) => ({ error: `${file}: ${error}`.split('\n')[0] }));
writeFileSync(answerFile, JSON.stringify(answer));
process.exit();
