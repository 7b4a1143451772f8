// The series of deals that a date seeds, of which one is its daily deal. Its order may never change.

import { mulberry32, randomDeal } from '../rules/deal.js';

/** Russian Spider has a deal in about 1,700, so fewer would leave it days without one. */
export const MOST_CANDIDATES = 24000;

/** @param {string} date As in 2026-12-31. @returns {() => number} Gives the next deal. */
export function candidatesOf(date) {
  const random = mulberry32(Number(date.replaceAll('-', '')));
  return () => randomDeal(random);
}

/** Whether the deal is in that date's series at all. @param {string} date @param {number} deal */
export function isDailyCandidate(date, deal) {
  const next = candidatesOf(date);
  for (let tried = 0; tried < MOST_CANDIDATES; tried++) if (next() === deal) return true;
  return false;
}
