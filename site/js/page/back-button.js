// Lets the browser's Back close a dialog, a review or the lesson before it leaves the page.
//
// The first of them to open adds one entry to the history. Closing it by other means leaves that entry
// there, as going back by script could cross with a reload. Back from it with nothing open goes on back.

const [BELOW, ABOVE] = ['yukon-module:below', 'yukon-module:above'];

/**
 * @param {() => boolean} closeTopmost Says whether anything was open.
 * @param {() => void} showAddress Called as each entry becomes the present one.
 * @returns {() => void} Call it when something opens.
 */
export function watchBackButton(closeTopmost, showAddress) {
  // A frame shares its history with the article around it, whose scripts may rely on that.
  if (window !== parent) return () => {};
  let wasAbove = history.state === ABOVE;
  addEventListener('popstate', () => {
    const hasGoneBack = wasAbove && history.state === BELOW;
    wasAbove = history.state === ABOVE;
    if (wasAbove || hasGoneBack) showAddress();
    if (hasGoneBack && !closeTopmost()) history.back();
  });
  return () => {
    try {
      if (history.state === ABOVE) return;
      history.replaceState(BELOW, '');
      history.pushState(ABOVE, '');
      wasAbove = true;
    } catch {
      // A sandbox may forbid it.
    }
  };
}
