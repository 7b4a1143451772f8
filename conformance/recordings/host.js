// The host under test. This folder is run from beside a host's js/, wherever that host is.

/** @param {string} name */
export const importCore = (name) => import(new URL(`../js/${name}.js`, import.meta.url).href);

/** @type {typeof import('../../upstream/stand-in/js/engine.js')} */
export const { Game } = await importCore('engine');

/** @type {typeof import('../../upstream/stand-in/js/cards.js')} */
export const { isRed, makeDeck } = await importCore('cards');

/** @type {typeof import('../../upstream/stand-in/js/rng.js')} */
export const { mulberry32, shuffle } = await importCore('rng');

/**
 * What `observe` gives for each line, or the error it throws, so that one error hides no other.
 * @template Line
 * @param {Line[]} lines @param {(line: Line) => object} observe
 */
export function observeEach(lines, observe) {
  return lines.map((line) => {
    try {
      return observe(line);
    } catch (error) {
      return { error: String(error) };
    }
  });
}
