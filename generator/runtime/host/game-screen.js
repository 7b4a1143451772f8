// What the collection app shows around the table: its dialogs, its toast and its dead-end bar.

/** Selectors for a dialog's box, and for the backdrop that exists while one is open. */
export const APP_DIALOG = { box: '.modal', backdrop: '.modal-backdrop' };

/** Hides the toast, unless it has gone on to say something else. @param {string} text */
export function hideToast(text) {
  const toast = document.getElementById('toast');
  if (toast?.textContent === text) toast.classList.remove('show');
}

/** The element with the words of the bar that the app shows when no move is left. */
export const deadEndLabel = () => document.querySelector('#deadend span');

export const isDeadEndShowing = () => deadEndLabel()?.closest('.hidden') === null;
