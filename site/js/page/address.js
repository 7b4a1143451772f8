// Deal numbers in the URL and as people type them.

import { MAX_SEED } from '../rng.js';

/** @param {string} text @returns {number | null} */
export function parseDeal(text) {
  const digits = text.normalize('NFKC').trim().replace(/^#/, '');
  const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
  return deal >= 1 && deal <= MAX_SEED ? deal : null;
}

export const askedDeal = () => new URLSearchParams(location.search).get('deal');

/** @param {number} deal A link for others, without whatever else this visit's URL carries. */
export const linkTo = (deal) => `${location.href.split(/[?#]/)[0]}?deal=${deal}`;

/** @param {number | null} deal */
export function showInAddress(deal) {
  const url = new URL(location.href);
  if (deal === null) url.searchParams.delete('deal');
  else url.searchParams.set('deal', String(deal));
  try {
    if (url.href !== location.href) history.replaceState(null, '', url);
  } catch {
    // A sandboxed frame may not change its URL.
  }
}
