// A stock stays as it was dealt: its cards face the same way, and come in the same order.

import { nameOf, pilesOf } from '../board.js';
import { failure, unlessMeant, warning } from '../finding.js';
import { HISTORY_STEPS } from '../notation.js';

/** @typedef {import('../session.js').Card} Card */
/** @typedef {import('../session.js').Pile} Pile */

/** @param {Card[]} cards Bottom first. */
const drawn = (cards) => [...cards].reverse().slice(0, 6).map(nameOf).join(' ');

/** @param {number[]} places */
const ascends = (places) => places.every((place, i) => !i || place > places[i - 1]);

/** @param {Pile} stock @param {Card[]} dealt Its cards on the deal. */
function* judgeOrder({ cards }, dealt) {
  const places = cards.map((card) => dealt.indexOf(card));
  // Cards from the table may be gathered into the stock in any order.
  if (places.includes(-1) || ascends(places)) return;
  const details = [drawn(dealt.filter((card) => cards.includes(card))), drawn(cards)];
  yield places.length > 3 && ascends([...places].reverse())
    ? unlessMeant('stock-order', failure('The stock comes back in reverse order', ...details))
    : warning('stock-order', "The stock's cards change their order", ...details);
}

/** @param {import('../session.js').Session} session @param {Pile} stock @returns {import('../run.js').Watcher} */
function watcherOf(session, stock) {
  const dealt = [...stock.cards];
  const mayShow = { top: stock.top?.faceUp, covered: dealt.slice(0, -1).some((it) => it.faceUp) };
  const columns = pilesOf(session.game, 'tableau');
  const [waste] = pilesOf(session.game, 'waste');
  return {
    *atStart() {
      if (mayShow.covered) yield warning('open-stock', 'The stock is dealt face up');
      const isPlayable = stock.top && session.call('canPick', stock, stock.size - 1);
      const tap = `tap:${session.notation.pile(stock)}`;
      const acts = () => session.after(tap, (answer) => answer || session.messages.length > 0);
      // Some stocks deal only once a move has made room.
      const waits = () => {
        const steps = session.legalSteps();
        return steps.length === 0 || steps.some((step) => session.after(step, acts));
      };
      if (stock.top && !isPlayable && !acts() && !waits()) {
        yield warning('idle-taps', 'A tap on the stock does nothing');
      }
    },
    beforeStep(step) {
      const [size, discarded] = [stock.size, [...(waste?.cards ?? [])]];
      const tops = columns.map(({ top }) => top);
      return function* () {
        const shows = stock.cards.filter(
          (card) => card.faceUp && !(card === stock.top ? mayShow.top : mayShow.covered),
        );
        if (shows.length > 0) {
          const finding = failure('Cards lie face up in the stock', 'as dealt', drawn(shows));
          yield unlessMeant('open-stock', finding);
        }
        yield* judgeOrder(stock, dealt);
        const isDeal = stock.size < size && !HISTORY_STEPS.includes(step) && !step.includes('>');
        const skipped = columns.filter(({ top }, i) => top && top === tops[i]);
        const given = columns.filter(({ cards }, i) => tops[i] && cards.at(-2) === tops[i]).length;
        if (isDeal && given > 1 && skipped.length > 0 && !stock.empty) {
          const names = `columns ${skipped.map((it) => session.notation.pile(it)).join(', ')}`;
          yield warning(
            'uneven-deals',
            'A deal skips columns, though the stock has cards',
            '',
            names,
          );
        }
        if (stock.size <= size || HISTORY_STEPS.includes(step)) return;
        // Turning the waste over may draw at once, but then it draws the waste's lowest cards.
        const left = discarded.filter((card) => waste.cards.includes(card));
        if (left.length < discarded.length && left.some((card, i) => card !== discarded[i])) {
          yield warning(
            'stock-order',
            'Turning the waste over leaves cards behind',
            '',
            drawn(left),
          );
        }
      };
    },
  };
}

/** @type {import('../run.js').Check} */
export function stock(session) {
  const { game } = session;
  const watchers = pilesOf(game, 'stock').map((pile) => watcherOf(session, pile));
  return {
    atStart: () => watchers.flatMap((each) => [...(each.atStart?.() ?? [])]),
    beforeStep(step) {
      // A reload makes other piles and cards.
      if (session.game !== game || step === 'reload') return undefined;
      const afterwards = watchers.map((each) => each.beforeStep?.(step));
      return () => afterwards.flatMap((look) => [...(look?.() ?? [])]);
    },
  };
}
