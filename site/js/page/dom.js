// Finding the page's elements.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} id @param {() => void} action */
export const onClick = (id, action) => byId(id).addEventListener('click', () => action());

/** @param {string} id @param {boolean} isEnabled */
export const enable = (id, isEnabled) => byId(id).toggleAttribute('disabled', !isEnabled);
