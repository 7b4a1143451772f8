import { failure, warning } from '../finding.js';

/** @typedef {import('../session.js').Session} Session */

const HINTS_FOLLOWED = 60;

/** @type {(message: string, expected?: string, actual?: string) => import('../finding.js').Finding} */
const weak = (...details) => warning('weak-hints', ...details);

/** @param {Session} session @param {any} hint */
function* judgeHint(session, hint) {
  const { game, notation } = session;
  const { from, idx, to, pile } = hint ?? {};
  const named = [from, to, pile].filter((value) => value !== undefined && value !== null);
  if (typeof hint !== 'object' || named.some((value) => !game.piles.includes(value))) {
    const actual = String(named[0] ?? hint);
    yield failure('A hint has the wrong shape', "null, or this game's Pile objects", actual);
  } else if (from && to && !session.isLegal({ from, idx, to })) {
    yield failure('A hint is an illegal move', 'a legal move', notation.drag({ from, idx, to }));
  } else if (from && !from.cards[idx]) {
    yield failure('A hint names no card', 'an index that holds one', `${from.id}, index ${idx}`);
  } else if (from && !to) yield weak('A hint has no destination');
  else if (pile?.empty && !session.wouldMove(`tap:${notation.pile(pile)}`)) {
    yield weak('A hint points at an empty pile', '', pile.id);
  }
}

/** @type {import('../run.js').Check} */
export const hints = (session) => ({
  every: 7,
  *atStart() {
    const putBack = session.bookmark();
    const seen = new Set();
    while (seen.size < HINTS_FOLLOWED && !session.game.won) {
      const { from, idx, to } = session.ask('hint') ?? {};
      seen.add(session.key);
      if (!from?.cards || !to || !session.perform(session.notation.drag({ from, idx, to }))) break;
      if (seen.has(session.key)) {
        yield weak('Hints go round in circles', '', `a position recurs after ${seen.size} hints`);
        break;
      }
    }
    putBack();
  },
  *atState() {
    if (session.game.won) return;
    const hint = session.ask('hint') ?? null;
    yield* judgeHint(session, hint);
    if (!hint && session.ask('hasMoves')) yield weak('There is no hint, yet hasMoves() is true');
    const list = 'hints' in session.game ? session.ask('hints') : [];
    if (!Array.isArray(list)) yield failure('hints() gives no array', 'an array', typeof list);
    else for (const listed of list) yield* judgeHint(session, listed);
  },
});
