// Loads a module as though its folder were the chosen host's js/games, wherever it really lies.

import { existsSync } from 'node:fs';

const CORE = ['engine', 'cards', 'rng', 'render', 'sound'].map((name) => `${name}.js`);

/** @type {{games: string, hostScripts: string}} Folder URLs. */
let folders;

/** @param {typeof folders} data */
export function initialize(data) {
  folders = data;
}

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, next) {
  if (!specifier.startsWith('.') || !context.parentURL) return next(specifier, context);
  const url = new URL(specifier, context.parentURL);
  const scripts = new URL('..', folders.games).href;
  const core = CORE.find((name) => url.href === scripts + name);
  if (core) return next(folders.hostScripts + core, context);
  const inHost = url.href.replace(folders.games, `${folders.hostScripts}games/`);
  return next(!existsSync(url) && existsSync(new URL(inHost)) ? inHost : specifier, context);
}

/** @type {import('node:module').LoadHook} A lone file has no package.json to say what it is. */
export function load(url, context, next) {
  const isScript = url.startsWith('file:') && !url.endsWith('.json');
  return next(url, isScript ? { ...context, format: 'module' } : context);
}
