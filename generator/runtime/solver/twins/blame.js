// Narrows a dead position's proof to few places, so that it holds for many other states.

import { Reason } from './loss.js';
import { ALL_PLACES, EMPTY_COLUMNS, lowestBit, placeOf } from './pairs.js';

/**
 * Drops each bar, then each place's limit, and puts back those without which the game goes on.
 * The places used last are dropped first, which lets the search jump furthest back.
 * @param {import('./outlook.js').Outlook} outlook Stuck, with every place counted.
 * @param {{action: number}[]} path The actions that led here.
 */
export function blame(outlook, path) {
  const reason = new Reason();
  for (const bar of outlook.bars) {
    if (!outlook.barred.has(bar.action)) continue;
    outlook.barred.toggle(bar.action);
    if (outlook.getsStuck(ALL_PLACES)) continue;
    outlook.barred.toggle(bar.action);
    reason.include(bar);
  }
  let untested = ALL_PLACES & ~reason.counted;
  for (let step = path.length - 1; untested & outlook.full; step--) {
    const place = step >= 0 ? placeOf(path[step].action) : firstPlace(untested & outlook.full);
    if (!(untested & place)) continue;
    untested &= ~place;
    if (outlook.full & place && !outlook.getsStuck(reason.counted | untested)) {
      reason.counted |= place;
    }
  }
  return reason;
}

/** @param {number} places */
function firstPlace(places) {
  const place = 1 << lowestBit(places);
  return place & EMPTY_COLUMNS ? EMPTY_COLUMNS : place;
}
