import { failure, unlessSame, warning } from '../finding.js';
import { HISTORY_STEPS } from '../notation.js';
import { stateOf } from '../session.js';

/** @typedef {import('../session.js').Game} Game */

/** @type {{game: Game, edges: Record<string, unknown>[]} | undefined} The step being watched. */
let watched;
const spied = new WeakSet();

/** The host's own commit is watched, since a game may wrap it. @param {Game} host Its prototype. */
function spyOnCommit(host) {
  if (spied.has(host)) return;
  spied.add(host);
  const { commit } = host;
  host.commit = function (change, action) {
    // Host 1.0.6 tries moves out.
    if (this !== watched?.game || this.replaying) return commit.call(this, change, action);
    const { edges } = watched;
    edges.push(stateOf(this));
    const watchedChange = () => {
      change();
      edges.push(stateOf(this));
    };
    commit.call(this, watchedChange, action);
  };
}

/** @type {import('../run.js').Check} */
export function oneCommit(session) {
  spyOnCommit(session.subject.Game.prototype);
  return {
    beforeStep(step) {
      if (HISTORY_STEPS.includes(step)) return undefined;
      const { game, state: before, events } = session;
      const home = game.piles.filter((pile) => pile.kind === 'foundation');
      const homeBefore = home.flatMap((pile) => pile.cards).length;
      /** @type {Record<string, unknown>[]} The state before and after each commit. */
      const edges = [];
      watched = { game, edges };
      return function* () {
        watched = undefined;
        const after = session.state;
        if (edges.length > 2) yield failure('One move makes several commits', 1, edges.length / 2);
        yield* unlessSame('The game changes outside a commit', before, edges[0] ?? after);
        yield* unlessSame('The game changes after the commit', edges.at(-1) ?? after, after);
        if (edges.length > 0 && session.events === events) yield failure('A move emits no change');
        if (game.meta?.hasScore === false && after.score !== before.score) {
          yield warning('odd-score', 'A move changes the score, but meta.hasScore hides it');
        }
        const changed = Object.keys(after).filter((name) => after[name] !== before[name]);
        const isAmongHome = changed.every(
          (name) => name === 'score' || home.some(({ id }) => name === `pile ${id}`),
        );
        const isSameCount = home.flatMap((pile) => pile.cards).length === homeBefore;
        if (isAmongHome && isSameCount && game.score > Number(before.score)) {
          const message = 'Moving a card between foundations earns points';
          yield warning('odd-score', message, before.score, game.score);
        }
      };
    },
  };
}

/** @type {import('../run.js').Check} */
export function undo(session) {
  /** @type {Record<string, unknown> | undefined} */
  let start;
  return {
    every: 25,
    *atState() {
      const { game } = session;
      start ??= session.showing;
      if (game.moves === 0) return;
      const expected = { ...start, moves: 0, won: false, 'undo steps': 0 };
      const actual = session.after('restart', () => {
        const { moves, won, undoStack } = game;
        return { ...session.showing, moves, won, 'undo steps': undoStack.length };
      });
      yield* unlessSame('Restart does not restore the deal', expected, actual);
    },
    beforeStep(step) {
      const { game, showing } = session;
      const { moves } = game;
      return function* () {
        if (HISTORY_STEPS.includes(step) || game.moves === moves || game.won) return;
        const putBack = session.bookmark();
        for (let made = game.moves - moves; made > 0; made--) session.perform('undo');
        yield* unlessSame('Undo does not restore the position', showing, session.showing);
        putBack();
      };
    },
  };
}

/** @type {import('../run.js').Check} */
export const saves = (session) => ({
  every: 10,
  *atState() {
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
    /** @param {Game} game */
    const recordOf = (game) => ({ ...stateOf(game), deal: game.dealNumber, won: game.won });
    yield* unlessSame('A save loads as another game', recordOf(session.game), recordOf(loaded));
  },
});
