// Positions and moves as plain numbers, for the code that searches. It knows nothing of the host.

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

/** @typedef {{card: number, to: number}} Move `to` is a column's index, or HOME. */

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

/** @param {Position} position */
export const isWon = (position) => position.columns.every((column) => column.length === 0);

/**
 * Every legal move, column by column, then those that take a card back.
 * @param {PlayRules} rules
 * @param {Position} position
 * @returns {Move[]}
 */
export function legalMoves(rules, position) {
  const { columns, faceDown } = position;
  const home = homeCounts(position);
  /** @type {Move[]} */
  const moves = [];
  /** @type {(card: number, from: number) => void} */
  const addLandings = (card, from) => {
    for (let to = 0; to < columns.length; to++) {
      if (to !== from && fits(rules, card, columns[to].at(-1))) moves.push({ card, to });
    }
  };
  columns.forEach((column, from) => {
    const top = column.at(-1);
    if (top !== undefined && rankOf(top) === home[suitOf(top)] + 1) {
      moves.push({ card: top, to: HOME });
    }
    for (const card of column.slice(faceDown[from])) addLandings(card, from);
  });
  home.forEach((count, suit) => {
    if (rules.takeBack && count > 0) addLandings(suit * KING + count - 1, HOME);
  });
  return moves;
}

/**
 * The position after a legal move, with any uncovered card turned. `position` is not changed.
 * @param {Position} position
 * @param {Move} move
 * @returns {Position}
 */
export function play(position, { card, to }) {
  const columns = [...position.columns];
  const faceDown = [...position.faceDown];
  const from = columns.findIndex((column) => column.includes(card));
  let block = [card];
  if (from >= 0) {
    const index = columns[from].indexOf(card);
    block = columns[from].slice(index);
    columns[from] = columns[from].slice(0, index);
    if (index > 0 && faceDown[from] === index) faceDown[from]--;
  }
  if (to !== HOME) columns[to] = columns[to].concat(block);
  return { columns, faceDown };
}

const FIRST_MARK = 64; // Above every card, so a mark also separates two columns.

/**
 * A text that two positions share exactly when they differ at most in the order of their columns.
 * @param {Position} position
 */
export function keyOf({ columns, faceDown }) {
  return columns
    .map((column, index) => String.fromCharCode(FIRST_MARK + faceDown[index], ...column))
    .sort()
    .join('');
}

/** @param {string} key @returns {Position} */
export function positionOfKey(key) {
  /** @type {Position} */
  const position = { columns: [], faceDown: [] };
  for (const character of key) {
    const code = character.charCodeAt(0);
    if (code < FIRST_MARK) position.columns.at(-1)?.push(code);
    else {
      position.columns.push([]);
      position.faceDown.push(code - FIRST_MARK);
    }
  }
  return position;
}
