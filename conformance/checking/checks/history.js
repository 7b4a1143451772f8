import { failure, unlessSame, warning } from '../finding.js';
import { HISTORY_STEPS } from '../notation.js';
import { stateOf } from '../session.js';

/** @type {import('../run.js').Check} */
export const oneCommit = {
  *perform(session, step) {
    const { game, state: before, events } = session;
    // The host's own commit is watched, since a game may wrap it to add to every move.
    let host = game;
    while ('commit' in Object.getPrototypeOf(host)) host = Object.getPrototypeOf(host);
    const { commit } = host;
    const home = game.piles.filter((pile) => pile.kind === 'foundation');
    const homeBefore = home.flatMap((pile) => pile.cards).length;
    /** @type {Record<string, unknown>[]} The state before and after each commit. */
    const edges = [];
    host.commit = function (change, action) {
      // Host 1.0.6 tries moves out.
      if (this !== game || game.replaying) return commit.call(this, change, action);
      edges.push(session.state);
      commit.call(
        game,
        () => {
          change();
          edges.push(session.state);
        },
        action,
      );
    };
    try {
      session.perform(step);
    } finally {
      host.commit = commit;
    }
    if (HISTORY_STEPS.includes(step)) return;
    const after = session.state;
    if (edges.length > 2) yield failure('One move makes several commits', 1, edges.length / 2);
    yield* unlessSame('The game changes outside a commit', before, edges[0] ?? after);
    yield* unlessSame('The game changes after the commit', edges.at(-1) ?? after, after);
    if (edges.length > 0 && session.events === events) yield failure('A move emits no change');
    if (game.meta?.hasScore === false && after.score !== before.score) {
      yield warning('A move changes the score, but meta.hasScore hides it');
    }
    const changed = Object.keys(after).filter((name) => after[name] !== before[name]);
    const isAmongHome = changed.every(
      (n) => n === 'score' || home.some(({ id }) => n === `pile ${id}`),
    );
    const isSameCount = home.flatMap((pile) => pile.cards).length === homeBefore;
    if (isAmongHome && isSameCount && game.score > Number(before.score)) {
      yield warning('Moving a card between foundations earns points', before.score, game.score);
    }
  },
};

/**
 * The state, and what follows from it, so that anything kept outside the snapshot shows too.
 * @param {import('../session.js').Session} session
 */
function showingOf(session) {
  const badges = session.game.piles.map((pile) => session.call('badge', pile)).join(' ');
  return { ...session.state, badges, 'legal moves': session.legalSteps().join(' ') };
}

/** @type {WeakMap<object, Record<string, unknown>>} */
const starts = new WeakMap();

/** @type {import('../run.js').Check} */
export const undo = {
  every: 25,
  *atState(session) {
    const { game } = session;
    const start = starts.get(session) ?? showingOf(session);
    starts.set(session, start);
    if (game.moves === 0) return;
    const goBack = session.bookmark();
    session.call('restart');
    const counts = { moves: game.moves, won: game.won, 'undo steps': game.undoStack.length };
    const expected = { ...start, moves: 0, won: false, 'undo steps': 0 };
    const actual = { ...showingOf(session), ...counts };
    yield* unlessSame('Restart does not restore the deal', expected, actual);
    goBack();
  },
  *perform(session, step) {
    const { game } = session;
    const [before, moves] = [showingOf(session), game.moves];
    session.perform(step);
    if (HISTORY_STEPS.includes(step) || game.moves === moves || game.won) return;
    const goBack = session.bookmark();
    for (let made = game.moves - moves; made > 0; made--) session.call('undo');
    yield* unlessSame('Undo does not restore the position', before, showingOf(session));
    goBack();
  },
};

/** @type {import('../run.js').Check} */
export const saves = {
  every: 10,
  *atState(session) {
    const { Game, Cls } = session.subject;
    const save = JSON.parse(JSON.stringify(session.call('serialize')));
    if (!Array.isArray(save.actions)) {
      yield failure('A move is not logged', 'commit(fn, action)', 'a commit with no action');
      return;
    }
    const loaded = Game.deserialize(Cls, save);
    if (!loaded.logComplete) {
      yield failure('A save does not replay', 'its log leads to its position', 'the fallback');
    }
    /** @param {import('../session.js').Game} game */
    const recordOf = (game) => ({ ...stateOf(game), deal: game.dealNumber, won: game.won });
    yield* unlessSame('A save loads as another game', recordOf(session.game), recordOf(loaded));
  },
};
