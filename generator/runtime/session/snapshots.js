// Converts between the host's piles and snapshots, and the boards and moves of the rules.

import { DECK_SIZE, KING, rankOf, SUITS, suitOf } from '../rules/cards.js';
import { bottomOf, DEAL, HOME, isSidePile, TABLE } from '../rules/places.js';

/** @typedef {import('./session-types.js').SessionGame} Game */
/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {import('../../cards.js').Card} Card */
/** @typedef {import('../rules/moves.js').Move} Move */
/** @typedef {{from: Pile, idx: number, to: Pile}} PileMove A deal goes from the stock to itself. */

/** @param {string} name As in a snapshot: H7_0, or -H7_0 if it is face down. */
function numberNamed(name) {
  const [, suit, rank, deck] = /** @type {string[]} */ (/(\w)(\d+)_(\d)/.exec(name));
  return DECK_SIZE * Number(deck) + KING * SUITS.indexOf(suit) + Number(rank) - 1;
}

/** @param {Card} card */
export const numberOf = (card) => numberNamed(card.id);

/** @param {Game} game @param {number} card */
export const cardOf = (game, card) =>
  /** @type {Card} */ (
    game.cardById.get(`${SUITS[suitOf(card)]}${rankOf(card)}_${Number(card >= DECK_SIZE)}`)
  );

/** `meta` names a pile for which the host has no kind. @param {Pile} pile @returns {string} */
const nameOf = ({ kind, meta }) => meta.name ?? kind;

/** @param {Game} game @param {string | undefined} name */
const pilesNamed = (game, name) => game.piles.filter((pile) => nameOf(pile) === name);

/** Its description in the rules, if it is a side pile. @param {Game} game @param {Pile} pile */
export const sidePileOf = (game, pile) =>
  game.session.rules.sidePiles.find(({ name }) => name === nameOf(pile));

/**
 * @param {Game} game @param {import('../../engine.js').Snapshot} snap
 * @returns {import('../rules/types.js').Board}
 */
export function boardOf(game, snap) {
  const named = (/** @type {string} */ name) =>
    snap.p.filter((_, i) => nameOf(game.piles[i]) === name);
  const { sidePiles } = game.session.rules;
  return {
    columns: named('tableau').map((names) => names.map(numberNamed)),
    faceDown: named('tableau').map((names) => names.filter((name) => name[0] === '-').length),
    piles: Object.fromEntries(
      sidePiles.map(({ name }) => [name, named(name).flat().map(numberNamed)]),
    ),
    pass: snap.x?.pass ?? 1,
  };
}

/** That card, or its copy if it is buried at home. @param {Game} game @param {number} number */
function takeable(game, number) {
  const card = cardOf(game, number);
  const pile = card && game.pileOf(card);
  const isBuried = pile?.kind === 'foundation' && pile.top !== card;
  return isBuried ? cardOf(game, (number + DECK_SIZE) % game.cards.length) : card;
}

/**
 * The piles that a move names. Whether the game allows it is for `perform` to say, as a saved line
 * may come from other rules.
 * @param {Game} game @param {Move} move @returns {PileMove}
 */
export function pileMoveOf(game, { card, onto }) {
  const [stock] = pilesNamed(game, 'stock');
  if (onto === DEAL.onto && stock)
    return { from: stock, idx: Math.max(0, stock.size - 1), to: stock };
  const moved = takeable(game, card);
  const from = moved ? game.pileOf(moved) : game.piles[0];
  const idx = from.cards.indexOf(moved);
  const columns = pilesNamed(game, 'tableau');
  let to;
  if (onto >= 0) to = columns.find(({ top }) => top && numberOf(top) === onto);
  else if (onto === HOME || isSidePile(onto)) {
    const name = onto === HOME ? 'foundation' : game.session.rules.sidePileAt(onto)?.name;
    to = pilesNamed(game, name).find((pile) => game.canDrop(from, idx, pile));
  } else to = columns[game.session.position.columnFor(onto)];
  return { from, idx, to: to ?? from };
}

/** @param {Game} game @param {PileMove} move @returns {Move} */
export function moveOf(game, { from, idx, to }) {
  if (from.kind === 'stock') return DEAL;
  const [card, column] = [numberOf(from.cards[idx]), pilesNamed(game, 'tableau').indexOf(to)];
  if (column < 0) return { card, onto: sidePileOf(game, to)?.place ?? HOME };
  if (to.top) return { card, onto: numberOf(to.top) };
  return { card, onto: column < game.session.position.namedColumns ? bottomOf(column) : TABLE };
}

/** @param {Game} game @param {PileMove} move @returns {boolean} Whether it was legal. */
export function perform(game, { from, idx, to }) {
  if (from.kind === 'stock' && to === from) return game.tapEmpty(from);
  const isLegal = game.canDrop(from, idx, to);
  if (isLegal) game.drop(from, idx, to);
  return isLegal;
}
