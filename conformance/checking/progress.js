// What progress and an ending look like in any game, by the kinds of its piles.

/** @typedef {import('./session.js').Game} Game */

export const LAID_OUT = ['tableau', 'slot', 'cell'];
export const HOME = ['foundation', 'done'];
const TALON = ['stock', 'waste'];

/** @param {Game} game @param {string[]} kinds */
export const countCards = ({ piles }, kinds) =>
  piles.reduce((sum, pile) => sum + (kinds.includes(pile.kind) ? pile.size : 0), 0);

/** A lone foundation is a discard pile, as in Golf. @param {Game} game */
export const buildsFoundations = ({ piles }) =>
  piles.filter(({ kind }) => kind === 'foundation').length > 1;

/** @param {Game} game Whether no card is left to play. With no foundation, the waste is the goal. */
export function isCleared(game) {
  if (game.cards.length === 0 || countCards(game, LAID_OUT) + countCards(game, ['stock']) > 0) {
    return false;
  }
  return countCards(game, ['waste']) === 0 || !game.piles.some(({ kind }) => HOME.includes(kind));
}

/** @param {Game} game @returns {number[]} Measures that only progress takes to a new height. */
export function progressOf(game) {
  const laidOut = game.piles.flatMap((pile) => (LAID_OUT.includes(pile.kind) ? pile.cards : []));
  const hidden = laidOut.filter((card) => !card.faceUp).length;
  const won = Number(game.won);
  return [countCards(game, HOME), -hidden, -laidOut.length, -countCards(game, TALON), won];
}
