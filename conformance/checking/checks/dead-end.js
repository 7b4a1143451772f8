import { failure, warning } from '../finding.js';

/** @typedef {import('../session.js').Session} Session */

/** @param {import('../session.js').Game} game @returns {number[]} Measures that only progress raises. */
function progressOf({ piles, won }) {
  /** @param {string[]} kinds */
  const cardsIn = (...kinds) =>
    piles.flatMap((pile) => (kinds.includes(pile.kind) ? pile.cards : []));
  const hidden = cardsIn('tableau', 'slot').filter((card) => !card.faceUp);
  return [cardsIn('foundation', 'done').length, -hidden.length, Number(won)];
}

/** @type {WeakMap<Session, number[]>} Putting back a card that was taken down is no progress. */
const records = new WeakMap();

/** @type {import('../run.js').Check} */
export const deadEnd = {
  *atState(session) {
    const { game } = session;
    const best = progressOf(game).map((now, i) => Math.max(now, records.get(session)?.[i] ?? now));
    records.set(session, best);
    if (game.won) {
      game.won = false; // As it is when the host asks.
      if (!session.call('hasMoves')) {
        yield warning('hasMoves() is false on the winning move, so the dead-end bar shows');
      }
      game.won = true;
      return;
    }
    if (session.call('hasMoves')) return;
    const goBack = session.bookmark();
    for (const step of session.legalSteps()) {
      session.perform(step);
      if (progressOf(game).some((now, i) => now > best[i])) {
        yield failure(
          'hasMoves() reports a false dead end',
          `true, as ${step} makes progress`,
          'false',
        );
      }
      goBack();
    }
  },
};
