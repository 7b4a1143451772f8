// Plays a module of the Yukon family through the host's contract alone, and reports what it shows,
// for the reference engine to judge.

import { boardOf, loadBoard, nameOf, pilesOf } from './board.js';
import { describeError } from './breach.js';
import { Session } from './session.js';
import { doing } from './watchdog.js';

/** @typedef {import('./session.js').Subject} Subject */
/** @typedef {import('./board.js').Board} Board */

/**
 * @param {Subject} subject
 * @param {{deals: number[], typed: boolean}} request Typed deals go through `fromDeal`.
 */
export function* openings({ Cls }, { deals, typed }) {
  const boards = [];
  for (const deal of deals) {
    Object.assign(doing, { call: 'boot', where: () => `deal ${deal}` });
    boards.push(boardOf((typed ? Cls.fromDeal(deal, {}) : new Cls(deal, {})).boot()));
    yield;
  }
  return boards;
}

/** @param {Session} session @param {string} move @returns {string} It, as a step of session.js. */
function stepFor(session, move) {
  const { game } = session;
  const [name, target] = move.split('>');
  const card = game.cards.find((candidate) => nameOf(candidate) === name);
  if (!card) return move;
  const from = game.pileOf(card);
  const takesIt = (/** @type {import('./session.js').Pile} */ to) =>
    session.isLegal({ from, idx: from.cards.indexOf(card), to });
  const columns = pilesOf(game, 'tableau');
  const to =
    target === 'F' ? pilesOf(game, 'foundation').find(takesIt) : columns[Number(target) - 1];
  return `${card.id}>${to?.id}`;
}

/** @param {Session} session */
function viewOf(session) {
  const { game } = session;
  const legal = session.legalDrops().map(({ from, idx, to }) => {
    const number = pilesOf(game, to.kind).indexOf(to) + 1;
    return `${nameOf(from.cards[idx])}>${to.kind === 'foundation' ? 'F' : ''}${number}`;
  });
  const hasMoves = Boolean(session.call('hasMoves'));
  const isWon = Boolean(session.call('isWon'));
  const score = game.score + (isWon ? session.call('winBonus', 60) : 0);
  return { ...boardOf(game), legal, score, isWon, hasMoves };
}

/**
 * What the module shows at the start and after each move. An exception ends the list.
 * @param {Subject} subject
 * @param {{deal: number, board: Board | null, moves: string[]}} request
 */
export function* observe(subject, { deal, board, moves }) {
  const views = [];
  /** @type {string[]} */
  const steps = [];
  doing.where = () => `deal ${deal}, after ${steps.length} moves`;
  try {
    const session = new Session(subject, deal);
    doing.call = 'restore';
    if (board) loadBoard(session.game, board);
    views.push(viewOf(session));
    for (const move of moves) {
      steps.push(stepFor(session, move));
      if (move === 'reload') {
        const save = JSON.parse(JSON.stringify(session.call('serialize')));
        session.game = subject.Game.deserialize(subject.Cls, save);
      } else session.perform(steps[steps.length - 1]);
      views.push(viewOf(session));
      yield;
    }
  } catch (error) {
    return { views, steps, error: `${doing.call}() throws ${describeError(error)}` };
  }
  return { views, steps, error: null };
}
