// What the host's stylesheet expects of a page that uses it.

export const TABLE_COLOURS = ['green', 'blue', 'gray', 'purple'];
export const BACK_COLOURS = ['blue', 'red', 'black', 'green'];

/** The element that the cards are drawn in. */
export const findTable = () => /** @type {HTMLElement} */ (document.getElementById('table'));

/** @param {{table: string, back: string, hand: string, bigFont: boolean, timer: boolean}} settings */
export function applyTheme({ table, back, hand, bigFont, timer }) {
  Object.assign(document.documentElement.dataset, { table, back });
  document.body.classList.toggle('hand-left', hand === 'left');
  document.body.classList.toggle('big-font', bigFont);
  document.body.classList.toggle('no-timer', !timer);
}
