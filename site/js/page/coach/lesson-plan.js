// Finds a deal whose first few moves each show something about the rules.

import { rankOf } from '../../../../generator/runtime/rules/cards.js';
import { deal } from '../../../../generator/runtime/rules/deal.js';
import { legalMoves, play, turnsCard } from '../../../../generator/runtime/rules/moves.js';
import {
  DEAL,
  HOME,
  isSidePile,
  NOTHING,
  TABLE,
} from '../../../../generator/runtime/rules/places.js';

/** @typedef {import('../../../../generator/runtime/rules/position.js').Position} Position */
/** @typedef {import('../../../../generator/runtime/rules/moves.js').Move} Move */
/** @typedef {{topic: keyof typeof TOPICS, move: Move}} Step */

const MOST_STEPS = 4;
const MOST_DEALS = 1500;

/** @param {Position} position @param {number} card @param {number} onto */
const isBetweenColumns = ({ columnOf }, card, onto) => onto >= 0 && columnOf[card] >= 0;

/** Whether a move shows it, by the key of its text. @satisfies {Record<string, (position: Position, move: Move) => boolean>} */
const TOPICS = {
  lessonFit: (at, { card, onto }) =>
    isBetweenColumns(at, card, onto) &&
    at.over[card] === NOTHING &&
    rankOf(card) > 2 && // A lower card would do better to go home.
    rankOf(onto) === rankOf(card) + 1,
  lessonBlock: (at, { card, onto }) =>
    isBetweenColumns(at, card, onto) &&
    at.over[card] !== NOTHING &&
    !at.rules.fits(at.over[card], card),
  lessonSequence: (at, { card, onto }) =>
    isBetweenColumns(at, card, onto) && at.over[card] !== NOTHING,
  lessonUp: (at, { card, onto }) =>
    isBetweenColumns(at, card, onto) && rankOf(onto) === rankOf(card) - 1,
  lessonCell: (_, { card, onto }) => card >= 0 && isSidePile(onto),
  lessonFromSide: (at, { card, onto }) => onto >= 0 && isSidePile(at.under[card]),
  lessonDealColumns: (_, { onto }) => onto === DEAL.onto,
  lessonDealWaste: (_, { onto }) => onto === DEAL.onto,
  lessonHome: (_, { onto }) => onto === HOME,
  lessonTurn: turnsCard,
  lessonKing: (at, { card, onto }) => onto === TABLE && at.under[card] !== TABLE,
  lessonAny: (at, { card, onto }) =>
    onto === TABLE && at.under[card] !== TABLE && rankOf(card) < 13,
};

/** What sets these rules apart comes first. @param {Position['rules']} rules @returns {Step['topic'][]} */
function topicsFor({ values, goal }) {
  const parks = Boolean(values.cells) && values.cellsRefill !== false;
  const applies = {
    lessonFit: true,
    lessonBlock: !values.move,
    lessonSequence: values.move === 'sequence',
    lessonUp: values.direction === 'up-or-down',
    lessonCell: parks,
    lessonFromSide: Boolean(values.reserve || (values.cellsDealt && !parks)),
    lessonDealWaste: values.stock === 'waste',
    lessonHome: goal.takesSingleCards,
    lessonAny: values.empty === 'any',
    lessonDealColumns: values.stock === 'columns',
    lessonKing: values.empty === 'king',
    lessonTurn: values.faceDown.some(Boolean),
  };
  return /** @type {Step['topic'][]} */ (Object.keys(applies)).filter((topic) => applies[topic]);
}

/**
 * @param {Position} position @param {Step['topic'][]} topics
 * @returns {Step[]} As many as can be shown in that order.
 */
function stepsFrom(position, [topic, ...rest]) {
  /** @type {Step[]} */
  let best = [];
  for (const move of topic ? legalMoves(position) : []) {
    if (best.length > rest.length || !TOPICS[topic](position, move)) continue;
    const steps = [{ topic, move }, ...stepsFrom(play(position, move), rest)];
    if (steps.length > best.length) best = steps;
  }
  return best;
}

/** A topic that no early move shows gives way to the next. @param {Position['rules']} rules */
export function planLesson(rules) {
  let best = { deal: 1, steps: /** @type {Step[]} */ ([]) };
  for (const topics = topicsFor(rules); ; topics.splice(best.steps.length, 1)) {
    const wanted = topics.slice(0, MOST_STEPS);
    for (let number = 1; number <= MOST_DEALS && best.steps.length < wanted.length; number++) {
      const steps = stepsFrom(rules.positionOf(deal(rules, number)), wanted);
      if (steps.length > best.steps.length) best = { deal: number, steps };
    }
    if (best.steps.length >= wanted.length) return best;
  }
}
