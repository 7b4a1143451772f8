// What is legal, and what a move does. All code that searches or advises asks here.

import { bottomOf, DEAL, HOME, NOTHING, TABLE } from './places.js';

/** @typedef {import('./position.js').Position} Position */
/** @typedef {{card: number, onto: number}} Move `onto` is a card, or a place from places.js. */
/** @typedef {(card: number, onto: number) => void} Visit */

/** Whether its pile lets it be played. @param {Position} position @param {number} card */
export const canLift = (position, card) =>
  position.rules.partAt(position.under[card]).offers(position, card);

/**
 * The one test of legality. The functions that list moves only choose which moves to ask about.
 * @param {Position} position @param {number} card @param {number} onto
 */
export function allows(position, card, onto) {
  const { rules } = position;
  if (onto === DEAL.onto) return rules.sideParts.some((part) => part.canDeal(position));
  return rules.partAt(onto).takes(position, card, onto) && canLift(position, card);
}

/** @param {Position} position @param {Move} move */
export const isLegal = (position, { card, onto }) => allows(position, card, onto);

/**
 * Visits every legal move, without making an object of each. Yukon's grades depend on the order.
 * @param {Position} position @param {Visit} visit
 */
export function forEachLegalMove(position, visit) {
  const { rules, tops, over, under } = position;
  for (let column = 0; column < tops.length; column++) {
    const top = tops[column];
    if (top === TABLE) continue;
    if (allows(position, top, HOME)) visit(top, HOME);
    const children = rules.children[top];
    for (let i = 0; i < children.length; i++) {
      if (allows(position, children[i], top)) visit(children[i], top);
    }
  }
  for (let column = position.namedColumns; column >= 0; column--) {
    const onto = column === position.namedColumns ? TABLE : bottomOf(column);
    if (tops[position.columnFor(onto)] !== TABLE) continue;
    for (const card of rules.columns.heads) if (allows(position, card, onto)) visit(card, onto);
  }
  if (rules.sideParts.length === 0) return;
  for (const part of rules.sideParts) {
    for (const card of part.offered(position)) if (allows(position, card, HOME)) visit(card, HOME);
    for (const { place } of part.declares.onlyGives ? [] : part.piles) {
      for (let card = 0; card < over.length; card++) {
        const isOnTop = over[card] === NOTHING && (under[card] !== HOME || rules.values.takeBack);
        if (isOnTop && allows(position, card, place)) visit(card, place);
      }
    }
  }
  if (allows(position, DEAL.card, DEAL.onto)) visit(DEAL.card, DEAL.onto);
}

/** Visits a card's legal moves. @param {Position} position @param {number} card @param {Visit} visit */
export function forEachMoveOf(position, card, visit) {
  const { rules } = position;
  const consider = (/** @type {number} */ onto) =>
    allows(position, card, onto) && visit(card, onto);
  consider(HOME);
  consider(TABLE);
  for (let column = 0; column < position.namedColumns; column++) consider(bottomOf(column));
  for (const { place } of rules.sidePiles) consider(place);
  for (const parent of rules.parents[card]) consider(parent);
}

/** @param {Position} position */
export function legalMoves(position) {
  /** @type {Move[]} */
  const moves = [];
  forEachLegalMove(position, (card, onto) => moves.push({ card, onto }));
  return moves;
}

/** @param {Position} position @param {Move} move */
export const turnsCard = ({ under, isHidden }, { card }) =>
  under[card] >= 0 && isHidden[under[card]] === 1;

/** Whether it could be put back where it lies. @param {Position} position @param {number} card */
export const isSettled = (position, card) =>
  position.rules.partAt(position.under[card]).isSettled(position, card);

/** @param {Position} position It is mutated. @param {Move} move It must be legal. */
export function playInPlace(position, { card, onto }) {
  const { activeParts } = position.rules;
  if (card >= 0) position.put(card, onto);
  for (let i = 0; i < activeParts.length; i++) activeParts[i].afterMove(position, onto);
  position.nameColumns();
  return position;
}

/** @param {Position} position @param {Move} move It must be legal. @returns {Position} A copy. */
export const play = (position, move) => playInPlace(position.copy(), move);
