// What the checks of taps and of Collect share.

import { failure } from '../finding.js';

/**
 * Makes a step, and holds any plain move that it logs against `canPick` and `canDrop`.
 * @param {import('../session.js').Session} session @param {string} step @param {string} name
 */
export function* tryStep(session, step, name) {
  const { game, key } = session;
  const legal = session.legalDrops();
  const [{ moves }, logged] = [game, game.actions.length];
  const answer = session.perform(step);
  const hasMoved = game.moves !== moves || session.key !== key;
  const { t, f, i, to } = (game.actions.length === logged + 1 && game.actions[logged]) || { t: '' };
  const drop = legal.find((it) => it.from.id === f && it.idx === i && it.to.id === to);
  if (t === 'move' && !drop) {
    const actual = `${step} moves ${f}, index ${i}, to ${to}`;
    yield failure(`${name} makes an illegal move`, 'what canPick() and canDrop() allow', actual);
  }
  if (hasMoved && !answer) yield failure(`${name} moves but returns false`, 'true', step);
  return { answer, hasMoved, drop, isIdle: game.moves !== moves && session.key === key };
}
