// Cards, rules and positions as plain numbers, for the code that searches. It knows nothing of the host.

/**
 * @typedef {object} PlayRules
 * @property {'alternate-colour' | 'same-suit' | 'other-suit' | 'any-suit'} build
 * @property {'down' | 'up-or-down'} direction
 * @property {'king' | 'any'} empty What may enter an empty column.
 * @property {boolean} takeBack Whether a card may leave a foundation.
 */

/**
 * @typedef {PlayRules & {faceDown: number[], faceUp: number[], foundationPoints: number,
 *   revealPoints: number}} GameRules
 */

/**
 * A card is 13 × suit + rank − 1, with the suits in the order S, H, D, C.
 * Cards in no column are home.
 * @typedef {object} Position
 * @property {number[][]} columns Bottom card first.
 * @property {number[]} faceDown How many cards at the bottom of each column are hidden.
 */

export const HOME = -1;
export const DECK_SIZE = 52;
export const KING = 13;

/** @param {number} card */
export const suitOf = (card) => Math.floor(card / KING);

/** @param {number} card */
export const rankOf = (card) => (card % KING) + 1;

/** @param {number} card */
export const isRed = (card) => suitOf(card) === 1 || suitOf(card) === 2;

/** @type {Record<PlayRules['build'], (card: number, top: number) => boolean>} */
const SUITS_MATCH = {
  'alternate-colour': (card, top) => isRed(card) !== isRed(top),
  'same-suit': (card, top) => suitOf(card) === suitOf(top),
  'other-suit': (card, top) => suitOf(card) !== suitOf(top),
  'any-suit': () => true,
};

/**
 * Whether `card` may be put on a column that ends in `top`, or on an empty one if there is none.
 * @param {PlayRules} rules
 * @param {number} card
 * @param {number | undefined} top
 */
export function fits(rules, card, top) {
  if (top === undefined) return rules.empty === 'any' || rankOf(card) === KING;
  const step = rankOf(top) - rankOf(card);
  const ranksMatch = step === 1 || (step === -1 && rules.direction === 'up-or-down');
  return ranksMatch && SUITS_MATCH[rules.build](card, top);
}

/**
 * How many cards of each suit are home.
 * @param {Position} position
 */
export function homeCounts(position) {
  const counts = [KING, KING, KING, KING];
  for (const column of position.columns) for (const card of column) counts[suitOf(card)]--;
  return counts;
}
