import { warning } from '../finding.js';
import { buildsFoundations } from '../progress.js';
import { tryStep } from './legal-steps.js';

/** @typedef {import('../session.js').Drop} Drop */

/** @param {Drop} drop Whether a player would expect a tap to find it. */
const isPlain = ({ from, to }) =>
  ['tableau', 'waste', 'cell'].includes(from.kind) && (to.top || to.kind === 'foundation');

/** @param {Drop} drop Whether it only moves a whole pile to an empty one of its kind. */
const isPointless = ({ from, idx, to }) => idx === 0 && to.empty && from.kind === to.kind;

/**
 * @param {Drop} drop A tap's. @param {Drop[]} others Of the same card.
 * @param {import('../session.js').Session} session
 */
function betterThan(drop, others, session) {
  /** @param {Drop} each */
  const goesHome = ({ from, to }) => to.kind === 'foundation' && from.kind !== 'foundation';
  const home = !goesHome(drop) && buildsFoundations(session.game) && others.find(goesHome);
  const better = home || (isPointless(drop) && others.find(isPlain));
  // A tap may follow the hint.
  return better && session.ask('hint')?.to !== drop.to ? better : undefined;
}

/** @type {import('../run.js').Check} */
export const taps = (session) => ({
  every: 9,
  *atState() {
    const { game, notation } = session;
    const putBack = session.bookmark();
    const legal = game.won ? [] : session.legalDrops();
    for (const pile of game.piles) {
      const places = pile.kind === 'tableau' && pile.top ? pile.cards.keys() : [pile.size - 1];
      for (const idx of places) {
        const isCard = pile.kind === 'tableau' && pile.top;
        const step = `tap:${isCard ? notation.card(pile.cards[idx]) : notation.pile(pile)}`;
        const own = legal.filter((it) => it.from === pile && it.idx === idx);
        const { answer, hasMoved, drop, isIdle } = yield* tryStep(session, step, 'A tap');
        putBack();
        if (isIdle)
          yield warning('idle-taps', 'A tap counts a move that changes nothing', '', step);
        if (!answer && !hasMoved && own.some(isPlain)) {
          yield warning('idle-taps', 'A tap does nothing, though its card can move', '', step);
        }
        const better = drop && betterThan(drop, own, session);
        if (drop && better) {
          const moves = [better, drop].map((it) => notation.drag(it));
          yield warning('idle-taps', 'A tap passes over a plainly better move', ...moves);
        }
      }
    }
  },
});
