// Plays a module of the Yukon family through the host's contract alone, and reports what it shows,
// for the reference engine to judge.

import { boardOf, loadBoard, pilesOf } from './board.js';
import { begin, doing } from './doing.js';
import { describeError } from './finding.js';
import { optionsFor, Session } from './session.js';

/** @typedef {import('./session.js').Subject} Subject */
/** @typedef {import('./board.js').Board} Board */

/**
 * @param {Subject} subject
 * @param {{deals: number[], typed: boolean}} request Typed deals go through `fromDeal`.
 */
export function openings(subject, { deals, typed }) {
  const { Cls } = subject;
  const boards = [];
  for (const deal of deals) {
    doing.where = () => `deal ${deal}`;
    begin('boot');
    const options = optionsFor(subject);
    boards.push(boardOf((typed ? Cls.fromDeal(deal, options) : new Cls(deal, options)).boot()));
  }
  return { boards };
}

/** @param {Session} session */
function viewOf(session) {
  const { game } = session;
  const canDeal = pilesOf(game, 'stock').length > 0 && session.wouldMove('deal');
  const legal = [...session.legalSteps(), ...(canDeal ? ['deal'] : [])];
  const hasMoves = Boolean(session.call('hasMoves'));
  const isWon = Boolean(session.call('isWon'));
  const score = game.score + (isWon ? session.call('winBonus', 60) : 0);
  return { board: boardOf(game), legal, score, isWon, hasMoves };
}

/**
 * What the module shows at the start and after each step. An exception ends the list.
 * @param {Subject} subject
 * @param {{deal: number, board: Board | null, steps: string[]}} request
 */
export function observe(subject, { deal, board, steps }) {
  const views = [];
  doing.where = () => `deal ${deal}, after ${views.length} steps`;
  try {
    const session = new Session(subject, deal);
    doing.call = 'restore';
    if (board) loadBoard(session.game, board);
    views.push(viewOf(session));
    for (const step of steps) {
      session.perform(step);
      views.push(viewOf(session));
    }
  } catch (error) {
    return { views, error: `${doing.call}() throws ${describeError(error)}` };
  }
  return { views, error: null };
}
