// Deal numbers, and the text in which a deal's winning line is saved. Neither may ever change.

import { DECK } from './cards.js';
import { HOME, TABLE } from './places.js';

/** @typedef {import('./moves.js').Move} Move */

export const MAX_DEAL = 2 ** 31 - 1;

/** The host's random number generator, which gives values in [0, 1). @param {number} seed */
export const mulberry32 = (seed) => () => {
  seed = (seed + 0x6d2b79f5) | 0;
  let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
};

/** @param {() => number} random */
export const randomDeal = (random) => 1 + Math.floor(random() * MAX_DEAL);

/** @template T @param {T[]} items They are shuffled in place. @param {() => number} random */
export function shuffle(items, random) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/**
 * @param {import('./rules.js').Rules} rules @param {number} number
 * @returns {import('./types.js').Board}
 */
export function deal(rules, number) {
  const deck = shuffle([...rules.cards], mulberry32(number)).reverse();
  const { faceDown, faceUp } = rules.values;
  const columns = faceUp.map((up, column) => deck.splice(0, faceDown[column] + up));
  const piles = rules.sidePiles.map(({ name, dealt = 0, isStock }) => {
    const cards = deck.splice(0, dealt);
    return [name, isStock ? cards.reverse() : cards];
  });
  return { columns, faceDown, piles: Object.fromEntries(piles) };
}

// A saved line has two characters for each move: the card, and what it lands on.
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz^_';
const MEANINGS = [...DECK, HOME, TABLE];

/** A card or place that is not in MEANINGS is written as the character code of its number plus this. */
const OTHER_LETTERS = 300;

/** @param {Move[]} line */
export const formatLine = (line) =>
  line
    .flatMap(({ card, onto }) => [card, onto])
    .map((it) => LETTERS[MEANINGS.indexOf(it)] ?? String.fromCharCode(OTHER_LETTERS + it))
    .join('');

/** @param {string} text @returns {Move[]} */
export const parseLine = (text) =>
  (text.match(/../g) ?? []).map((pair) => {
    const [card, onto] = [...pair].map(
      (it) => MEANINGS[LETTERS.indexOf(it)] ?? it.charCodeAt(0) - OTHER_LETTERS,
    );
    return { card, onto };
  });
