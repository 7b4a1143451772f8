// Putting a stored attempt back on a table, under rules that may have changed since.

import { playAction } from '../../../../generator/runtime/session/actions.js';
import { demand } from '../record/format.js';
import { parseActions, positionHash } from '../record/trail.js';

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../record/types.js').Progress} Progress */
/** @typedef {import('./types.js').GameClass} GameClass */

/**
 * @param {Game} game
 * @returns {import('../../../../generator/runtime/session/session.js').Session | undefined} Only ours have one.
 */
export const sessionOf = (game) =>
  /** @type {GameClass} */ (game.constructor).parts?.Session && Reflect.get(game, 'session');

/** @param {Game} game Whether it is won, or foundation moves alone would win it. */
export const isWinCertain = (game) =>
  game.isWon() || (game.moves > 0 && Boolean(sessionOf(game)?.canFinish()));

/**
 * @param {GameClass} Cls @param {Progress} progress @param {string} rules Those of `Cls`.
 * @returns {Game | number} The game if its moves still lead to the same position. Otherwise the
 *   number of the first move that these rules refuse, or 0 if it is the cards that differ.
 */
export function replay(Cls, progress, rules) {
  try {
    const made = parseActions(progress.trail).slice(0, progress.made);
    const options = structuredClone(progress.options);
    // A snapshot fits any game with the same piles, so it is used only under its own rules.
    const isOwn = progress.rules === rules || progress.rules === '';
    if (progress.snap && isOwn) return fromSnapshot(Cls, { ...progress, options }, made);
    const game = new Cls(progress.seed, options).boot();
    const refused = made.findIndex((action) => !playAction(game, action));
    if (refused >= 0) return refused + 1;
    game.moves = Math.max(game.moves, progress.hostMoves);
    return positionHash(game.snapshot()) === progress.position ? game : 0;
  } catch {
    return 0;
  }
}

/** @param {GameClass} Cls @param {Progress} progress @param {Game['actions']} made */
function fromSnapshot(Cls, { seed, options, hostMoves: moves, snap, undo }, made) {
  demand(snap);
  const log = undo ? { actions: null, undo: [...undo] } : { actions: made };
  const game = Cls.deserialize(Cls, { id: '', seed, options, moves, won: false, snap, ...log });
  const cards = game.piles.flatMap((pile) => pile.cards);
  demand(snap.p.length === game.piles.length && Number.isFinite(game.score));
  demand(cards.length === game.cards.length && new Set(cards).size === cards.length);
  game.won = game.isWon();
  return game;
}
