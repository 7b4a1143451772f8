// Each kind of pile keeps its usual meaning. Moves are judged as soon as they are legal.

import { nameOf, pilesOf } from '../board.js';
import { failure, unlessMeant, warning } from '../finding.js';
import { areWholeRuns, isSequence, KING, rankStep } from '../orders.js';
import { buildsFoundations } from '../progress.js';

/** @typedef {import('../session.js').Session} Session */
/** @typedef {import('../session.js').Drop} Drop */
/** @typedef {import('../session.js').Pile} Pile */
/** @typedef {import('../finding.js').Finding} Finding */

/** @param {Drop} drop @param {Map<Pile, number>} starts The rank that each has been offered first. */
function* judgeFoundation({ from, idx, to }, starts) {
  const [card, { top }] = [from.cards[idx], to];
  const move = `${nameOf(card)} on ${top ? nameOf(top) : 'an empty one'}`;
  if (!top) {
    if (!starts.has(to)) starts.set(to, card.rank);
    if (starts.get(to) === card.rank) return;
    const expected = `only the rank ${starts.get(to)}`;
    yield warning('foundation-order', 'A foundation starts with several ranks', expected, move);
    return;
  }
  const [step, under] = [rankStep(card, top), to.cards.at(-2)];
  if (card.suit !== top.suit) {
    yield warning('foundation-suits', 'A foundation takes another suit', 'its own suit', move);
  }
  if (![1, KING - 1].includes(step) || (under && rankStep(top, under) !== step)) {
    yield warning('foundation-order', 'A foundation takes a card out of order', 'the next', move);
  }
}

/** @param {Session} session @param {Drop} drop @param {number} cellSize As dealt, or 1. */
function* judgeDrop(session, drop, cellSize) {
  const { from, idx, to } = drop;
  const block = from.cards.slice(idx);
  const step = session.notation.drag(drop);
  // A drop may send its cards elsewhere, as a pair does.
  const lands = (count = block.length) => {
    const { size } = to;
    return session.after(step, () => to.size >= size + count);
  };
  /** @param {string} exception @param {string} message @param {string} expected */
  const breach = (exception, message, expected) =>
    unlessMeant(exception, failure(message, expected, step));

  if (to.kind === 'cell' && to.size + block.length > cellSize && lands()) {
    yield breach('deep-cells', 'A cell takes several cards', 'one card');
  }
  if (to.kind === 'foundation' && block.length > 1 && !areWholeRuns(block) && lands()) {
    const message = 'A foundation takes a block of cards';
    const isTidy = isSequence([...to.cards, ...block]) || !buildsFoundations(session.game);
    yield {
      ...breach('foundation-blocks', message, 'one card, or a whole run'),
      isWarning: isTidy,
    };
  }
  if (block.length > 1 && ['foundation', 'cell'].includes(from.kind) && !areWholeRuns(block)) {
    yield breach('open-piles', `A covered card can leave a ${from.kind}`, 'only the top card');
  }
  /** @type {[boolean, string][]} */
  const oddities = [
    [block.length > 1 && from.kind === 'waste', 'A covered card can leave the waste'],
    [from.kind === 'done', 'A removed card can come back'],
    [from.kind === 'stock' && !block[0].faceUp, 'A face-down card can be dragged off the stock'],
    [to.kind === 'stock', 'The stock takes cards'],
    [
      to.kind === 'waste' &&
        !['stock', 'waste'].includes(from.kind) &&
        buildsFoundations(session.game),
      'The waste takes cards from the table',
    ],
    [to.kind === 'tableau' && to.top?.faceUp === false, 'A card can go on a face-down one'],
  ];
  for (const [isSo, message] of oddities) {
    if (isSo && lands(0)) yield warning('open-piles', message, '', step);
  }
}

/** @param {Session} session @param {boolean} isDealt Whether no step has been made. */
function* judgeFaces(session, isDealt) {
  const { game, notation } = session;
  for (const pile of game.piles) {
    const { kind, cards, top } = pile;
    const name = notation.pile(pile);
    if (kind === 'tableau' && cards.some((it, i) => !it.faceUp && cards[i - 1]?.faceUp)) {
      yield warning(
        'face-down-cards',
        'A face-down card lies on a face-up one',
        '',
        `pile ${name}`,
      );
    }
    if (!top || top.faceUp || !['tableau', 'waste', 'cell'].includes(kind)) continue;
    if (session.after(`tap:${name}`, () => top.faceUp)) continue;
    const message = `The top card of a ${kind === 'tableau' ? 'column' : kind} stays face down`;
    const finding = failure(
      message,
      'it turns, by itself or at a tap',
      `${nameOf(top)} in ${name}`,
    );
    yield { ...unlessMeant('face-down-cards', finding), isWarning: isDealt };
  }
}

/** @type {import('../run.js').Check} */
export function piles(session) {
  const cellSize = Math.max(1, ...pilesOf(session.game, 'cell').map(({ size }) => size));
  /** @type {Map<Pile, number>} */
  const starts = new Map();
  /** @type {Set<string> | undefined} What is so on the deal is more likely to be meant. */
  let asDealt;
  return {
    *atState() {
      const { game } = session;
      if (game.won) return;
      const faces = [...judgeFaces(session, !asDealt)];
      const known = asDealt ?? new Set();
      asDealt ??= new Set(faces.map(({ message }) => message));
      yield* faces.filter(({ message }) => !known.has(message));
      const builds = buildsFoundations(game);
      for (const drop of session.legalDrops()) {
        const { from, idx, to } = drop;
        yield* judgeDrop(session, drop, cellSize);
        if (builds && to.kind === 'foundation' && idx === from.size - 1)
          yield* judgeFoundation(drop, starts);
      }
    },
  };
}
