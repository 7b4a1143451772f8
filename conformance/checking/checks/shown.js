import { failure, spoiling, warning } from '../finding.js';
import { NEVER_MEANT, SELDOM_MEANT } from '../stray-words.js';

/** @typedef {import('../session.js').Session} Session */

const META_TEXTS = ['name', 'en', 'desc', 'dealNote'];

/** @param {Session} session */
function* judgeFigures({ game }) {
  if (!Number.isFinite(game.score)) {
    const actual = typeof game.score === 'string' ? `the text "${game.score}"` : game.score;
    yield spoiling(failure('The score is not a number', 'a finite number', actual));
  } else if (!Number.isInteger(game.score)) {
    yield warning('odd-text', 'The score is not a whole number', '', game.score);
  }
  const keys = /** @type {string[]} */ ([]);
  JSON.stringify(game.extraState(), (key, value) => {
    if (Number.isNaN(value)) keys.push(key);
    return value;
  });
  if (keys.length > 0) yield spoiling(failure('The extra state holds NaN', 'numbers', keys.join()));
}

/** @type {import('../run.js').Check} */
export const figures = (session) => ({
  atStart: () => judgeFigures(session),
  beforeStep: () => () => judgeFigures(session),
});

/** @param {string} subject @param {unknown} value As the host would make it text. */
function* judgeText(subject, value) {
  const text = String(value).replace(/<[^<>]*>/g, '');
  const [never, seldom] = [NEVER_MEANT, SELDOM_MEANT].map((words) => words.exec(text)?.[0]);
  if (never) yield failure(`${subject} reads "${never}"`, 'text for a player', text);
  else if (seldom) yield warning('odd-text', `${subject} reads "${seldom}"`, '', text);
}

/** @param {Session} session The reasons that host 1.0.6 asks for. */
function* judgeReasons(session) {
  const { game } = session;
  /** @param {string} hook @param {unknown[]} given */
  const judge = (hook, ...given) =>
    hook in game ? judgeText(`${hook}()`, session.call(hook, ...given) ?? '') : [];
  for (const from of 'blockReason' in game ? game.piles : []) {
    const pickable = [...from.cards.keys()].filter((idx) => session.call('canPick', from, idx));
    for (const idx of new Set([...pickable.slice(0, 1), ...pickable.slice(-1)])) {
      const refused = game.piles.filter((to) => to !== from && !session.isLegal({ from, idx, to }));
      for (const to of refused) yield* judge('blockReason', from, idx, to);
      if (!session.call('autoTarget', from, idx)) yield* judge('tapBlockReason', from, idx);
    }
  }
  if (game.meta?.hasAutoCollect && !session.wouldMove('collect'))
    yield* judge('collectBlockReason');
  if (!session.ask('hasMoves')) yield* judge('deadEndReason');
}

/** @type {import('../run.js').Check} */
export function shown(session) {
  let states = 0;
  return {
    *atStart() {
      const { game } = session;
      for (const field of META_TEXTS)
        yield* judgeText(`meta.${field}`, Reflect.get(game.meta ?? {}, field) ?? '');
      yield* judgeText("The deal's number", game.dealNumber);
      for (const { label } of game.piles) yield* judgeText("A pile's label", label ?? '');
      for (const orient of ['portrait', 'landscape']) {
        for (const { id } of session.call('layout', orient)?.extras ?? []) {
          yield* judgeText('A panel', session.call('extraHtml', id));
        }
      }
    },
    *atState() {
      const { game, notation } = session;
      yield* judgeText('The subtitle', session.call('subtitle') ?? '');
      for (const pile of game.piles) yield* judgeText('A badge', session.call('badge', pile) ?? '');
      if (!game.won && states % 7 === 0) {
        // These are when a game has something to say.
        session.ask('hint');
        for (const pile of game.piles) session.after(`tap:${notation.pile(pile)}`, () => {});
      }
      if (!game.won && states++ % 21 === 0) yield* judgeReasons(session);
      for (const message of session.messages.splice(0)) yield* judgeText('A message', message);
    },
  };
}
