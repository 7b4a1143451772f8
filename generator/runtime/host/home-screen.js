// The collection app's home screen, which has one tile for each game in its list.

const RETRY_MS = 100;

/** The element that holds the tiles. */
export const gameList = () => document.getElementById('game-list');

/** @param {number} index @returns {HTMLElement | null} The button that opens that tile's game. */
export const gameOpener = (index) =>
  document.querySelectorAll('.gcard')[index]?.querySelector('.gcard-main');

/** Whether the home screen is showing. It is falsy in Node, which has no global `CSS`. */
export const isHomeShowing = () =>
  globalThis.CSS && document.querySelector('#home:not(.hidden) .gcard');

/** Has the app draw the tiles again, which is all that its Back button does on the home screen. */
export async function redrawHome() {
  // Replacing a tile under a finger would swallow that tap.
  while (isHomeShowing() && gameList()?.matches(':active')) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (!isHomeShowing()) return;
  const buttons = () => [...(gameList()?.querySelectorAll('button') ?? [])];
  const focused = buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  document.getElementById('btn-back')?.click();
  buttons()[focused]?.focus();
}
