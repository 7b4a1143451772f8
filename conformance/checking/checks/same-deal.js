import { failure, unlessSame, warning } from '../finding.js';
import { optionsFor, Session, stateOf } from '../session.js';

const A_YEAR_AND_A_BIT_MS = 31719991237;

/**
 * Boots a game while the clock is elsewhere, and notes which unseeded sources it asks.
 * @param {import('../session.js').Subject} subject @param {number} deal
 */
function bootElsewhen(subject, deal) {
  const asked = new Set();
  const { random } = Math;
  const RealDate = Date;
  /** @param {string} source @param {number} value */
  const spy = (source, value) => {
    asked.add(source);
    return value;
  };
  const now = () => spy('the clock', RealDate.now() + A_YEAR_AND_A_BIT_MS);
  Math.random = () => spy('Math.random', random());
  // Node 18 refuses a plain assignment.
  Object.defineProperty(performance, 'now', { value: now, configurable: true });
  globalThis.Date = new Proxy(RealDate, {
    construct: (_, given) => Reflect.construct(RealDate, given.length > 0 ? given : [now()]),
    get: (_, key) => (key === 'now' ? now : Reflect.get(RealDate, key)),
  });
  try {
    return { again: new Session(subject, deal), asked };
  } finally {
    Math.random = random;
    Reflect.deleteProperty(performance, 'now');
    globalThis.Date = RealDate;
  }
}

/** @type {import('../run.js').Check} */
export const sameDeal = (session) => ({
  *atStart() {
    const { subject, deal, game, state } = session;
    const { again, asked } = bootElsewhen(subject, deal);
    yield* unlessSame('The same seed gives another deal', state, again.state);
    if (asked.has('Math.random')) yield failure('Dealing uses Math.random', 'only this.rng');
    if (asked.has('the clock'))
      yield warning('reads-clock', 'Dealing reads the clock', 'only this.rng');

    const others = [1, 2, 3, 4, 5].map((step) => new Session(subject, ((deal + step) % 1e9) + 1));
    if (others.every((other) => other.key === again.key)) {
      yield failure('Every seed gives the same deal', 'a shuffle by this.rng');
    }
    const isShared = game.cards.some((card) => others[0].game.cards.includes(card));
    if (isShared) yield failure('Two games share their cards', 'a new deck from each init()');

    const typed = subject.Cls.fromDeal(game.dealNumber, optionsFor(subject)).boot();
    yield* unlessSame('fromDeal(dealNumber) gives another deal', state, stateOf(typed));
    /** @param {import('../session.js').Game} each */
    const given = (each) =>
      Object.fromEntries(
        Object.keys(subject.options).map((key) => [key, { ...each.options }[key]]),
      );
    yield* unlessSame('fromDeal() drops its options', given(game), given(typed));
  },
});
