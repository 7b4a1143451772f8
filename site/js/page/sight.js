// Stops the clock whenever the player cannot see the table.

import { findTable } from '../../../generator/runtime/host/stylesheet.js';

/** @param {import('./state/state.js').State} state */
export function watchSight(state) {
  const followTab = () => {
    state.pause('hidden', document.hidden);
    // A page that the browser kept for its Back button has heard nothing from other tabs.
    if (!document.hidden) state.catchUp();
  };
  followTab();
  document.addEventListener('visibilitychange', followTab);
  addEventListener('pageshow', followTab);
  addEventListener('pagehide', () => state.pause('hidden', true));

  // In a frame, this tells of the article's scrolling too, and of the frame's not being displayed.
  const observer = new IntersectionObserver((entries) =>
    state.pause('outOfSight', !entries.at(-1)?.isIntersecting),
  );
  observer.observe(findTable());
}
