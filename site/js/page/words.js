// The page's own text.

import { Words } from '../runtime/session/words.js';

export const pageWords = new Words();

/** @param {string} key @param {Record<string, string | number>} [values] */
export const pageText = (key, values) => pageWords.say(key, values);
