// A double tap is one action. Whatever the first tap brings up under the finger, be it a card, the
// column view or a dialog, does not take the second. A tap anywhere else is never held up,
// nor is a second one on the same button, or on a stock that turns on to a waste.

const SOON_MS = 350;
const NEAR_PX = 24;

/** @param {PointerEvent} up */
const tapOf = ({ clientX, clientY, target, timeStamp }) => ({
  clientX,
  clientY,
  target,
  timeStamp,
});

/** @type {ReturnType<typeof tapOf> | null} The last tap that counted, timed by its last repeat. */
let lastTap = null;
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

/** @param {PointerEvent} down A card's press goes through, as it may yet become a drag. */
export const isSecondTap = (down) => down === secondTap;

/** @param {PointerEvent} down */
function onPress(down) {
  const target = /** @type {Element} */ (down.target);
  const isEmptyStock = target.closest?.('.kind-stock')?.parentNode?.querySelector('.kind-waste');
  const isSecond =
    hasChanged &&
    !isEmptyStock &&
    lastTap !== null &&
    down.timeStamp - lastTap.timeStamp < SOON_MS &&
    Math.hypot(down.clientX - lastTap.clientX, down.clientY - lastTap.clientY) < NEAR_PX &&
    !target.closest?.('button')?.contains(/** @type {Node} */ (lastTap.target));
  secondTap = isSecond ? down : null;
  if (!isSecond) hasChanged = false;
  else if (!target.closest('.card')) down.stopPropagation();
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
    lastTap = released && lastTap ? { ...lastTap, timeStamp: up.timeStamp } : tapOf(up);
    // Its click may never come, and a later one must not be taken for it.
    if (released) setTimeout(() => secondTap === released && forgetLastTap(), SOON_MS);
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', forgetLastTap, true);
}
