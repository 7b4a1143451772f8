// A deal as people ask for it: in an address, in an attribute or in the menu's field.

import { isDate } from '../record/format.js';
import { dayAfter } from './dates.js';

/** @param {string | null} text */
const tidied = (text) => (text ?? '').normalize('NFKC').trim().replace(/^#/, '').toLowerCase();

/** @param {string | null} text @param {number} maxDeal @returns {number | null} */
export function parseDeal(text, maxDeal) {
  const deal = /^\d+$/.test(tidied(text)) ? Number(tidied(text)) : 0;
  return deal >= 1 && deal <= maxDeal ? deal : null;
}

/** @param {string | null} text */
export const isToday = (text) => tidied(text) === 'daily';

/**
 * The date whose daily deal is meant. It may be tomorrow's, as a friend's link can come from a
 * place where that day has begun.
 * @param {string | null} text @param {string} today @returns {string | null}
 */
export function parseDay(text, today) {
  const date = isToday(text) ? today : tidied(text);
  return isDate(date) && date <= dayAfter(today, 1) ? date : null;
}
