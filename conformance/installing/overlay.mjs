// Module hooks that show a host's files with some of them replaced, added or removed.

import { readFileSync } from 'node:fs';

/** @type {Record<string, string | null>} By URL. Null stands for no file. */
let overlay = {};

/** @param {typeof overlay} files */
export function initialize(files) {
  overlay = files;
}

/** @param {string} url */
export function read(url) {
  const source = overlay[url];
  if (source === null) throw new Error(`${url} is missing`);
  return source ?? readFileSync(new URL(url), 'utf8');
}

/**
 * As a browser resolves it: by the URL alone, whatever links lie on the way.
 * @type {import('node:module').ResolveHook}
 */
export function resolve(specifier, context, next) {
  if (!/^(\.\.?\/|file:)/.test(specifier)) return next(specifier, context);
  return { url: new URL(specifier, context.parentURL).href.split('?')[0], shortCircuit: true };
}

/** @type {import('node:module').LoadHook} */
export function load(url, context, next) {
  if (!url.startsWith('file:')) return next(url, context);
  const format = url.endsWith('.json') ? 'json' : 'module';
  return { format, source: read(url), shortCircuit: true };
}
