// What a check reports.

import { pathToFileURL } from 'node:url';
import { doing } from './doing.js';
import { Hang } from './watchdog.js';

/**
 * @typedef {object} Finding
 * @property {string} message The same wherever it shows, so that it can be shrunk.
 * @property {string} expected
 * @property {string} actual
 * @property {boolean} isWarning
 * @property {string} exception By listing this in `meta.exceptions`, a module says that it means it.
 * @property {boolean} spoilsGame Whether all that could be found later would follow from it.
 * @property {string} [call] The hook that threw.
 */

/** How the URLs of the checks' own code begin: its folders, and the script that Node was started on. */
export const OURS = ['.', '../searching/', pathToFileURL(process.argv[1])].map(
  (path) => new URL(path, import.meta.url).href,
);

/** @param {unknown} value */
function show(value) {
  try {
    return String(typeof value === 'object' ? JSON.stringify(value) : value).slice(0, 600);
  } catch {
    return 'a value that is not JSON';
  }
}

/** @param {string} message @param {unknown} [expected] @param {unknown} [actual] @returns {Finding} */
export const failure = (message, expected = '', actual = '') => ({
  message,
  expected: show(expected),
  actual: show(actual),
  isWarning: false,
  exception: '',
  spoilsGame: false,
});

/** @param {string} exception @param {Finding} finding @returns {Finding} */
export const unlessMeant = (exception, finding) => ({ ...finding, exception });

/** @param {string} exception @param {Parameters<typeof failure>} details @returns {Finding} */
export const warning = (exception, ...details) => ({
  ...failure(...details),
  isWarning: true,
  exception,
});

/** @param {Finding} finding @returns {Finding} */
export const spoiling = (finding) => ({ ...finding, spoilsGame: true });

/** @param {unknown} error The error, and the place in the module that it came from. */
export function describeError(error) {
  if (error instanceof Hang) return error.message;
  if (!(error instanceof Error)) return show(error);
  const frames = String(error.stack).match(/file:\S+:\d+(?=:\d+)/g) ?? [];
  const frame = frames.find((url) => !OURS.some((start) => url.startsWith(start)));
  return `${error.name}: ${show(error.message)}${frame ? ` (${frame.split('/').at(-1)})` : ''}`;
}

/** @param {unknown} error From the call in hand. @returns {Finding} */
export function thrown(error) {
  // That is the machine's doing, which bridge.py tells by this text.
  if (String(error).includes('Array buffer allocation failed')) throw error;
  const { call } = doing;
  return { ...failure(`${call}() throws`, 'no exception', describeError(error)), call };
}

/**
 * A failure that shows only the parts in which two records differ, if any do.
 * @param {string} message
 * @param {Record<string, unknown>} expected @param {Record<string, unknown>} actual
 */
export function* unlessSame(message, expected, actual) {
  const names = Object.keys({ ...expected, ...actual }).filter((n) => expected[n] !== actual[n]);
  /** @param {Record<string, unknown>} record */
  const listed = (record) =>
    names
      .slice(0, 4)
      .map((name) => `${name}: ${record[name]}`)
      .join('; ');
  if (names.length > 0) yield failure(message, listed(expected), listed(actual));
}
