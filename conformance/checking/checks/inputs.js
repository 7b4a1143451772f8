import { failure, warning } from '../finding.js';

/** @typedef {import('../session.js').Session} Session */

const HINTS_FOLLOWED = 60;

/** @param {Session} session */
const legalActions = (session) =>
  new Set(session.legalDrops().map(({ from, idx, to }) => `${from.id} ${idx} ${to.id}`));

/**
 * Makes a step, and holds any plain move that it logs against `canPick` and `canDrop`.
 * @param {Session} session @param {string} step @param {string} name @param {Set<string>} legal
 */
function* tryStep(session, step, name, legal) {
  const { game, key } = session;
  const [{ moves }, logged] = [game, game.actions.length];
  const answer = session.perform(step);
  const hasMoved = game.moves !== moves || session.key !== key;
  const { t, f, i, to } = (game.actions.length === logged + 1 && game.actions[logged]) || { t: '' };
  if (t === 'move' && !legal.has(`${f} ${i} ${to}`)) {
    const actual = `${step} moves ${f}, index ${i}, to ${to}`;
    yield failure(`${name} makes an illegal move`, 'what canPick() and canDrop() allow', actual);
  }
  if (hasMoved && !answer) yield failure(`${name} moves but returns false`, 'true', step);
  return { answer, hasMoved };
}

/** @type {import('../run.js').Check} */
export const taps = {
  every: 9,
  *atState(session) {
    const { game, notation } = session;
    const [goBack, legal] = [session.bookmark(), legalActions(session)];
    const steps = game.piles.flatMap((pile) =>
      pile.kind === 'tableau' && pile.top
        ? pile.cards.map((card) => `tap:${notation.card(card)}`)
        : `tap:${notation.pile(pile)}`,
    );
    const playable = new Set(
      (game.won ? [] : session.legalDrops())
        .filter(({ from, to }) => from.kind === 'tableau' && (to.top || to.kind === 'foundation'))
        .map(({ from, idx }) => `tap:${notation.card(from.cards[idx])}`),
    );
    for (const step of steps) {
      const { answer, hasMoved } = yield* tryStep(session, step, 'A tap', legal);
      if (answer || hasMoved) goBack();
      else if (playable.has(step))
        yield warning('A tap does nothing, though its card can move', '', step);
    }
  },
};

/** @type {WeakSet<Session>} The games in which Collect has been seen to move a card. */
const collecting = new WeakSet();

/** @type {import('../run.js').Check} */
export const collect = {
  *atState(session) {
    const { game } = session;
    const isOffered = game.meta?.hasAutoCollect;
    if (game.won && isOffered && !collecting.has(session)) {
      yield warning('Collect moves nothing in a whole game, yet meta.hasAutoCollect is true');
    }
    if (collecting.has(session) && game.moves % 3 > 0) return;
    const goBack = session.bookmark();
    const limit = 10 * game.cards.length;
    for (let count = 0; !game.won; count++) {
      const step = yield* tryStep(session, 'collect', 'Collect', legalActions(session));
      if (!step.answer) break;
      collecting.add(session);
      if (isOffered === false) yield warning('Collect works, but meta.hasAutoCollect hides it');
      if (!step.hasMoved || count === limit) {
        const actual = step.hasMoved ? `true ${limit} times` : 'true with no move';
        yield failure('Collect never ends', 'false once nothing is left to collect', actual);
        break;
      }
    }
    goBack();
  },
};

/** @param {Session} session @param {any} hint */
function* judgeHint(session, hint) {
  const { from, idx, to, pile } = hint ?? {};
  const named = [from, to, pile].filter((value) => value !== undefined && value !== null);
  if (typeof hint !== 'object' || named.some((value) => !session.game.piles.includes(value))) {
    yield failure(
      'A hint has the wrong shape',
      "null, or this game's Pile objects",
      String(named[0] ?? hint),
    );
  } else if (from && to && !session.isLegal({ from, idx, to })) {
    yield failure(
      'A hint is an illegal move',
      'a legal move',
      session.notation.drag({ from, idx, to }),
    );
  } else if (from && !from.cards[idx]) {
    yield failure('A hint names no card', 'an index that holds one', `${from.id}, index ${idx}`);
  } else if (from && !to) yield warning('A hint has no destination');
  else if (pile?.empty && !session.wouldMove(`tap:${session.notation.pile(pile)}`))
    yield warning('A hint points at an empty pile', '', pile.id);
}

/** @type {import('../run.js').Check} */
export const hints = {
  every: 7,
  *atStart(session) {
    const goBack = session.bookmark();
    const seen = new Set();
    while (seen.size < HINTS_FOLLOWED && !session.game.won) {
      const { from, idx, to } = session.call('hint') ?? {};
      seen.add(session.key);
      if (!from?.cards || !to || !session.perform(session.notation.drag({ from, idx, to }))) break;
      if (seen.has(session.key)) {
        yield warning(
          'Hints go round in circles',
          '',
          `a position recurs after ${seen.size} hints`,
        );
        break;
      }
      yield;
    }
    goBack();
  },
  *atState(session) {
    if (session.game.won) return;
    const hint = session.call('hint') ?? null;
    yield* judgeHint(session, hint);
    if (!hint && session.call('hasMoves'))
      yield warning('There is no hint, yet hasMoves() is true');
    const list = 'hints' in session.game ? session.call('hints') : [];
    if (!Array.isArray(list)) yield failure('hints() gives no array', 'an array', typeof list);
    else for (const listed of list) yield* judgeHint(session, listed);
  },
};
