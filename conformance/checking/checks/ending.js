import { describeError, failure, unlessSame, warning } from '../finding.js';
import { isCleared } from '../progress.js';

/** @typedef {import('../session.js').Session} Session */

const SECONDS = [0, 1, 45, 600, 86400];

/** @param {Session} session What the host asks to show the win, and a player may still press. */
function* afterWinning(session) {
  const { game, state } = session;
  for (const seconds of SECONDS) {
    const bonus = session.call('winBonus', seconds);
    if (!Number.isFinite(bonus)) {
      yield failure('winBonus() gives no number', 'a finite number', `${bonus} for ${seconds} s`);
    }
  }
  for (const name of ['subtitle', 'serialize']) session.call(name);
  try {
    for (const name of ['hint', 'hints']) if (name in game) session.call(name);
  } catch (error) {
    yield warning('A hint throws once the game is won', 'no hint', describeError(error));
  }
  for (const pile of game.piles) for (const name of ['badge', 'runStart']) session.call(name, pile);
  yield* unlessSame('The game changes after it is won', state, session.state);
}

/** @type {WeakMap<Session, string[]>} */
const lines = new WeakMap();

/** @type {import('../run.js').Check} */
export const ending = {
  *atStart(session) {
    if (session.call('isWon')) yield failure('isWon() is true before the first move', false, true);
  },
  *perform(session, step) {
    const wasWon = session.game.won;
    const line = [...(lines.get(session) ?? []), step];
    lines.set(session, line);
    session.perform(step);
    const { game, state } = session;
    if (wasWon) return;
    if (!game.won) {
      if (session.call('isWon')) yield failure('isWon() is true, but no commit has won the game');
      else if (isCleared(game)) yield failure('The table is cleared, but isWon() is false');
      return;
    }
    yield* afterWinning(session);
    for (const again of ['restart', ...line]) session.perform(again);
    const message = 'After Restart, the same moves do not win in the same way';
    yield* unlessSame(
      message,
      { ...state, won: true },
      { ...session.state, won: session.game.won },
    );
  },
};
