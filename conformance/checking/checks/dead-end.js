import { failure, warning } from '../finding.js';
import { progressOf } from '../progress.js';

/** @typedef {import('../session.js').Session} Session */

/**
 * Tries every drag and tap, then deals from the stock and tries again, until the deals run out or
 * come round.
 * @param {Session} session @param {() => boolean} hasProgressed
 * @returns {string} The steps that make progress, or nothing.
 */
function wayOn(session, hasProgressed) {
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
  }
  return '';
}

/** @param {Session} session Whether no drag is legal, and no tap does anything. */
function isFrozen(session) {
  const { game, notation } = session;
  const { moves, selected } = game;
  /** @param {import('../session.js').Pile} pile */
  const acts = (pile) =>
    session.after(
      `tap:${notation.pile(pile)}`,
      () => game.moves > moves || game.selected !== selected,
    );
  return session.legalDrops().length === 0 && !game.piles.some(acts);
}

/** @type {import('../run.js').Check} */
export function deadEnd(session) {
  /** The heights reached, as putting back a card that was taken down is no progress. */
  let best = progressOf(session.game);
  /** Random play tends to stay at a dead end. */
  let lastKey = '';
  return {
    *atState() {
      const { game, key } = session;
      best = progressOf(game).map((now, i) => Math.max(now, best[i]));
      const isNew = key !== lastKey;
      lastKey = key;
      if (game.won) {
        game.won = false; // As it is when the host asks.
        const hasMoves = session.call('hasMoves');
        game.won = true;
        const message = 'hasMoves() is false on the winning move, so the dead-end bar shows';
        if (!hasMoves) yield warning('dead-ends', message);
        return;
      }
      if (!isNew) return;
      if (session.ask('hasMoves')) {
        if (isFrozen(session))
          yield warning('dead-ends', 'hasMoves() is true, though nothing can move');
        return;
      }
      const putBack = session.bookmark();
      const steps = wayOn(session, () => progressOf(game).some((now, i) => now > best[i]));
      putBack();
      if (steps) {
        const expected = `true, as ${steps} makes progress`;
        yield failure('hasMoves() reports a false dead end', expected, false);
      }
    },
  };
}
