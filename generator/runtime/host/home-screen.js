// The collection app's home screen, which has one tile for each game in its list.

const RETRY_MS = 100;

/** The element that holds the tiles. */
export const gameList = () => document.getElementById('game-list');

/** @param {number} index Of a game in the app's list. @returns {Element | undefined} */
export const gameTile = (index) => document.querySelectorAll('.gcard')[index];

/** @param {number} index @returns {HTMLElement[]} All that opens that game. The first resumes it. */
export const gameOpeners = (index) =>
  /** @type {HTMLElement[]} */ ([
    ...(gameTile(index)?.querySelectorAll('.gcard-main, button') ?? []),
  ]);

/** Has the app save the open game, if there is one, and draw the home screen. */
export const goHome = () => document.getElementById('btn-back')?.click();

/** Whether the home screen is showing. It is falsy in Node, which has no global `CSS`. */
export const isHomeShowing = () =>
  globalThis.CSS && document.querySelector('#home:not(.hidden) .gcard');

/** Has the app draw the tiles again, if they are showing. */
export async function redrawHome() {
  // Replacing a tile under a finger would swallow that tap.
  while (isHomeShowing() && gameList()?.matches(':active')) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (!isHomeShowing()) return;
  const buttons = () => [...(gameList()?.querySelectorAll('button') ?? [])];
  const focused = buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  goHome();
  buttons()[focused]?.focus();
}
