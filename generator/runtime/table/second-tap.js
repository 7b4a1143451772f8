// Makes a double tap count as one action. If the first tap brings something new under the finger,
// such as a card or a dialog, the second is ignored. A tap elsewhere always counts, and so does a
// second one on the same button, or on a stock that deals to a waste.

import { cardIdOf, isStockWithWaste } from '../host/renderer.js';

const SOON_MS = 350;
const NEAR_PX = 24;

/** @typedef {Pick<PointerEvent, 'clientX' | 'clientY' | 'target' | 'timeStamp'>} Tap */

/** @type {Tap | null} The last tap that counted. Each ignored tap after it renews its time. */
let lastTap = null;
/** Whether something new has come up since that tap. */
let hasChanged = false;
/** @type {PointerEvent | null} The present or last press, if it was a second tap. */
let secondTap = null;
let isWatching = false;

/** Call when something else now lies where the player may just have tapped. */
export function guardSecondTap() {
  hasChanged = true;
}

/** Call when the player has done something else since, so that the next tap is a new action. */
export function forgetLastTap() {
  lastTap = null;
  secondTap = null;
}

/** Whether it is a second tap. On a card it may still become a drag. @param {PointerEvent} down */
export const isSecondTap = (down) => down === secondTap;

/** @param {PointerEvent} down */
function onPress(down) {
  const target = /** @type {Element} */ (down.target);
  const isSecond =
    hasChanged &&
    !isStockWithWaste(target) &&
    lastTap !== null &&
    down.timeStamp - lastTap.timeStamp < SOON_MS &&
    Math.hypot(down.clientX - lastTap.clientX, down.clientY - lastTap.clientY) < NEAR_PX &&
    !target.closest?.('button')?.contains(/** @type {Node} */ (lastTap.target));
  secondTap = isSecond ? down : null;
  if (!isSecond) hasChanged = false;
  else if (!cardIdOf(target)) down.stopPropagation();
}

/** @param {MouseEvent} click */
function onClick(click) {
  if (!secondTap) return;
  secondTap = null;
  click.preventDefault();
  click.stopPropagation();
}

export function watchTaps() {
  if (isWatching) return;
  isWatching = true;
  /** @param {PointerEvent} up */
  const onRelease = (up) => {
    const released = secondTap;
    const { clientX, clientY, target } = (released && lastTap) || up;
    lastTap = { clientX, clientY, target, timeStamp: up.timeStamp };
    // An ignored tap may have no click, and a later click must not be ignored in its place.
    if (released) setTimeout(() => secondTap === released && forgetLastTap(), SOON_MS);
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', forgetLastTap, true);
}
