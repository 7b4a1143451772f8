// The page's own text.

import { fill } from '../games/variant/phrases.js';
import { PAGE_TEXT } from './text.js';

/** @param {string} key @param {Record<string, string | number>} [values] */
export const pageText = (key, values) => fill(PAGE_TEXT[key], values);
