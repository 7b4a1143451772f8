// A position behaves the same however it was reached.

import { pilesOf } from '../board.js';
import { unlessMeant, unlessSame } from '../finding.js';
import { HISTORY_STEPS } from '../notation.js';
import { KING } from '../orders.js';
import { Session } from '../session.js';

/** @typedef {import('../session.js').Pile} Pile */
/** @typedef {import('../session.js').Card} Card */
/** @typedef {import('../session.js').Snapshot} Snapshot */
/** @typedef {{name: string, from: Pile, idx: number, step: string}} Way For an Ace to reach a column. */

const EVERY = 5;

/** @param {string} name As in a snapshot. */
const idOf = (name) => name.replace(/^-/, '');

/**
 * The opening deal, with these cards swapped into the top of the column and the Ace into its place.
 * @param {Session} session @param {Pile} column @param {Card[]} run @param {Card} ace @param {Way} way
 * @returns {Snapshot | undefined} Nothing if the other columns have too few cards to spare.
 */
function arranged({ game }, column, run, ace, way) {
  const snap = structuredClone(game.snapshot());
  /** @param {Pile} pile */
  const namesIn = (pile) => snap.p[game.piles.indexOf(pile)];
  const names = namesIn(column);
  // The run takes the place of the face-up cards, so that its leaving uncovers any face-down one.
  const start = names.filter((name) => name[0] === '-').length;
  const others = pilesOf(game, 'tableau').filter((pile) => pile !== column && pile !== way.from);
  const spare = others.map(namesIn);
  while (names.length < start + run.length) {
    spare.sort((a, b) => b.length - a.length);
    if (!(spare[0]?.length > 1)) return undefined;
    names.push(idOf(String(spare[0].shift())));
  }
  /** @param {Card} card @param {string[]} into @param {number} idx Each place keeps its face. */
  const swap = ({ id }, into, idx) => {
    const source = /** @type {string[]} */ (snap.p.find((each) => each.map(idOf).includes(id)));
    const [at, other] = [source.map(idOf).indexOf(id), idOf(into[idx])];
    source[at] = (source[at][0] === '-' ? '-' : '') + other;
    into[idx] = (into[idx][0] === '-' ? '-' : '') + id;
  };
  for (const [i, card] of run.entries()) swap(card, names, names.length - run.length + i);
  swap(ace, namesIn(way.from), way.idx);
  return snap;
}

/**
 * What finishing a run in that way does, beyond what the same step does to cards that are no run.
 * @param {Session} session @param {Pile} column @param {Card[]} suit From King to Ace. @param {Way} way
 */
function effectOf(session, column, suit, way) {
  const [king, queen, ...rest] = suit.slice(0, -1);
  const [ace, { game }] = [suit[KING - 1], session];
  const [finished, control] = [
    [king, queen, ...rest],
    [queen, king, ...rest],
  ].map((run) => {
    const [snap, putBack] = [arranged(session, column, run, ace, way), session.bookmark()];
    if (!snap) return undefined;
    session.restore(snap);
    session.perform(way.step);
    const hasMoved = game.pileOf(ace) !== way.from;
    const seen = { cards: column.size, isUp: column.top?.faceUp, state: session.state };
    putBack();
    return hasMoved ? seen : undefined;
  });
  if (!finished || !control) return undefined;
  return {
    'cards that leave': control.cards - finished.cards,
    'the top card is face up': finished.isUp,
    points: Number(finished.state.score) - Number(control.state.score),
    'the extra state changes': finished.state['extra state'] !== control.state['extra state'],
  };
}

/**
 * Random play hardly ever finishes a run by a deal, so each column is set up for that.
 * @param {Session} session At the deal.
 */
function* compareWaysToFinishRun(session) {
  const { game, notation } = session;
  const [stock] = pilesOf(game, 'stock');
  const columns = pilesOf(game, 'tableau');
  const suit = Array.from({ length: KING }, (_, i) =>
    game.cards.find(({ rank, suit }) => rank === KING - i && suit === game.cards[0].suit),
  ).filter((card) => card !== undefined);
  if (!stock || suit.length < KING) return;
  const deal = `tap:${notation.pile(stock)}`;
  const dealt = session.after(deal, () => columns.map(({ top }) => top));
  for (const [index, column] of columns.entries()) {
    const idx = stock.cards.indexOf(/** @type {Card} */ (dealt[index]));
    const from = columns.find((pile) => pile !== column && pile.top?.faceUp);
    if (idx < 0 || !from) continue;
    const drag = `${notation.card(suit[KING - 1])}>${notation.pile(column)}`;
    const [byDrag, byDeal] = [
      { name: 'a drag', from, idx: from.size - 1, step: drag },
      { name: 'a deal', from: stock, idx, step: deal },
    ].map((way) => effectOf(session, column, suit, way));
    if (!byDrag || !byDeal) continue;
    const message = 'A run that a deal completes is treated unlike one that a drag completes';
    const [difference] = unlessSame(message, byDrag, byDeal);
    if (!difference) continue;
    const actual = `${difference.actual}, when the deal puts an Ace on King to Two in column ${index + 1}`;
    yield unlessMeant('deals-differ', { ...difference, actual });
    return;
  }
}

/** @type {import('../run.js').Check} */
export function samePosition(session) {
  let steps = 0;
  return {
    atStart: () => compareWaysToFinishRun(new Session(session.subject, session.deal)),
    beforeStep(step) {
      const { game, subject, deal } = session;
      // Turning the waste over is rare, and is where a count outside the snapshot tends to show.
      const isDue =
        ++steps % EVERY === 0 || (step === 'tap:stock' && pilesOf(game, 'stock')[0]?.empty);
      if (!isDue || game.won || game.selected || HISTORY_STEPS.includes(step)) return undefined;
      const twin = new Session(subject, deal);
      twin.restore(JSON.parse(JSON.stringify(game.snapshot())));
      twin.game.moves = game.moves;
      const message = 'A position that is loaded differs from the same one reached by play';
      const before = [...unlessSame(message, session.showing, twin.showing)];
      // Where a tap or Collect sends a card may depend on the last hint, or on earlier positions.
      const isDefinite = step.includes('>') || step.startsWith('tap:stock') || step === 'deal';
      if (before.length > 0 || !isDefinite) return () => before;
      twin.perform(step);
      return () =>
        unlessSame(
          'A step does one thing in a position that is loaded, and another after play',
          { ...session.state, won: session.game.won },
          { ...twin.state, won: twin.game.won },
        );
    },
  };
}
