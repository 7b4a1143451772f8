// What the collection's game screen needs changed while our game is on it.

/**
 * Keeps the toast off the cards, and has the dead-end bar say which kind of dead end this is.
 * @param {HTMLElement} table @param {import('../../variant.js').Variant} game
 * @param {AbortSignal} signal Puts everything back.
 */
export function adaptScreen(table, game, signal) {
  const moveToast = (/** @type {boolean} */ isMoved) =>
    document.documentElement.classList.toggle('toast-on-top', isMoved);
  const bar = document.querySelector('#deadend span');
  const hostText = bar?.textContent ?? '';
  let ourText = '';
  const explain = () => {
    if (signal.aborted || !bar || bar.closest('.hidden')) return;
    ourText = game.deadEndText;
    bar.textContent = ourText;
  };
  // The table has no size while the home screen shows, and shrinks when the bar appears.
  const sizes = new ResizeObserver(() => {
    moveToast(table.clientWidth > 0);
    explain();
  });
  sizes.observe(table);
  game.on('change', () => queueMicrotask(explain));
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    moveToast(false);
    if (bar?.textContent === ourText) bar.textContent = hostText;
  });
}
