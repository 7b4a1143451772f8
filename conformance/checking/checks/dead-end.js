import { failure, warning } from '../finding.js';
import { progressOf } from '../progress.js';

/** @typedef {import('../session.js').Session} Session */

/**
 * Tries every drag and tap, then deals from the stock and tries again, until the deals run out or
 * come round.
 * @param {Session} session @param {() => boolean} hasProgressed
 * @returns {Generator<undefined, string>} The steps that make progress, or nothing.
 */
function* wayOn(session, hasProgressed) {
  const { game, notation } = session;
  const taps = game.piles.map((pile) => `tap:${notation.pile(pile)}`);
  const stock = game.piles.find((pile) => pile.kind === 'stock');
  const seen = new Set();
  for (let deals = 0; seen.size < seen.add(JSON.stringify(game.snapshot().p)).size; deals++) {
    const goBack = session.bookmark();
    for (const step of [...session.legalSteps(), ...taps]) {
      const { moves, selected } = game;
      session.perform(step);
      if (hasProgressed()) return deals > 0 ? `${step}, after ${deals} taps on the stock,` : step;
      if (game.moves !== moves || game.selected !== selected) goBack();
    }
    if (stock) session.perform(`tap:${notation.pile(stock)}`);
    yield;
  }
  return '';
}

/**
 * The heights reached, as putting back a card that was taken down is no progress; and the last dead
 * end, where random play tends to stay.
 * @type {WeakMap<Session, {best: number[], tried?: string}>}
 */
const records = new WeakMap();

/** @type {import('../run.js').Check} */
export const deadEnd = {
  *atState(session) {
    const { game, key } = session;
    const last = records.get(session);
    const best = progressOf(game).map((now, i) => Math.max(now, last?.best[i] ?? now));
    records.set(session, { best, tried: key });
    if (game.won) {
      game.won = false; // As it is when the host asks.
      if (!session.call('hasMoves')) {
        yield warning('hasMoves() is false on the winning move, so the dead-end bar shows');
      }
      game.won = true;
      return;
    }
    if (last?.tried === key || session.call('hasMoves')) return;
    const goBack = session.bookmark();
    const steps = yield* wayOn(session, () => progressOf(game).some((now, i) => now > best[i]));
    goBack();
    if (steps) {
      yield failure(
        'hasMoves() reports a false dead end',
        `true, as ${steps} makes progress`,
        false,
      );
    }
  },
};
