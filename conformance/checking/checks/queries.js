import { describeError, failure, unlessSame, warning } from '../finding.js';
import { stateOf } from '../session.js';

/** @typedef {import('../session.js').Session} Session */

/** @param {Session} session */
function recordOf({ game, events }) {
  const { moves, won, undoStack, actions, options } = game;
  const logs = { 'undo steps': undoStack.length, 'logged actions': actions.length };
  return { ...stateOf(game), ...logs, moves, won, events, options: JSON.stringify(options) };
}

/** @param {Session} session @returns {Record<string, () => unknown>} */
function questionsFor(session) {
  const { piles } = session.game;
  /** @param {string} method @param {unknown[]} values */
  const ask = (method, ...values) => method in session.game && session.call(method, ...values);
  return {
    'canPick() or canDrop()': () => session.askForDrops(),
    'autoTarget()': () => session.legalDrops().map(({ from, idx }) => ask('autoTarget', from, idx)),
    'hasMoves()': () => session.ask('hasMoves'),
    'hint()': () => session.ask('hint'),
    'hints()': () => 'hints' in session.game && session.ask('hints'),
    'isWon()': () => ask('isWon'),
    'layout()': () => [ask('layout', 'portrait'), ask('layout', 'landscape')],
    'serialize()': () => ask('serialize'),
    'subtitle() or winBonus()': () => [ask('subtitle'), ask('winBonus', 60)],
    'badge() or runStart()': () => piles.map((pile) => [ask('badge', pile), ask('runStart', pile)]),
  };
}

/** @type {import('../run.js').Check} */
export const queries = (session) => ({
  every: 7,
  *atState() {
    if (session.game.won) return;
    const goBack = session.bookmark();
    let before = recordOf(session);
    for (const [name, question] of Object.entries(questionsFor(session))) {
      question();
      const changes = [...unlessSame(`${name} changes the game`, before, recordOf(session))];
      if (changes.length === 0) continue;
      yield* changes;
      goBack();
      before = recordOf(session);
    }
  },
});

/** @type {import('../run.js').Check} Undo or Collect may act between a press and its release. */
export const staleGestures = (session) => ({
  every: 7,
  *atState() {
    const { piles, won } = session.game;
    for (const from of won ? [] : piles.filter((pile) => pile.kind !== 'stock')) {
      const hidden = [...from.cards.keys()].filter((idx) => !from.cards[idx].faceUp);
      for (const idx of hidden) {
        const place = `${from.id}, index ${idx}`;
        if (session.call('canPick', from, idx)) {
          yield failure('canPick() accepts a face-down card', 'false', `true for ${place}`);
        } else if (piles.some((to) => to !== from && session.call('canDrop', from, idx, to))) {
          yield warning(
            'lax-gestures',
            'canDrop() accepts a face-down card',
            'false',
            `true for ${place}`,
          );
        }
      }
      try {
        if (piles.some((to) => to !== from && session.call('canDrop', from, from.size, to))) {
          yield warning(
            'lax-gestures',
            'canDrop() accepts an index with no card',
            'false',
            `true for ${from.id}`,
          );
        }
      } catch (error) {
        yield warning(
          'lax-gestures',
          'canDrop() throws for an index with no card',
          'false',
          describeError(error),
        );
      }
    }
  },
});
