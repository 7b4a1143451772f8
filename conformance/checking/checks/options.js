import { unlessSame } from '../finding.js';
import { faultOfOptions, optionsOf } from '../options.js';
import { Session } from '../session.js';

/** @type {WeakMap<object, import('../options.js').Option[]>} */
const known = new WeakMap();

/** @param {Session} session */
const lookOf = (session) => ({ ...session.showing, subtitle: session.call('subtitle') });

/**
 * The collection gives a game no options, so it must then play as with each one's first value.
 * @type {import('../run.js').Check}
 */
export function options(session) {
  const { subject, deal } = session;
  const { Cls } = subject;
  if (!known.has(Cls)) known.set(Cls, faultOfOptions(Cls) ? [] : optionsOf(Cls));
  const absent = (known.get(Cls) ?? []).filter(({ key }) => !(key in subject.options));
  if (absent.length === 0) return {};
  const defaults = Object.fromEntries(absent.map(({ key, values }) => [key, values[0].value]));
  /** @type {Session | undefined} */
  let twin;
  function* compare() {
    if (!twin) return;
    const message = 'A game without an option differs from one with its first value';
    const differences = [...unlessSame(message, lookOf(twin), lookOf(session))];
    if (differences.length > 0) twin = undefined;
    yield* differences;
  }
  return {
    atStart() {
      twin = new Session({ ...subject, options: { ...defaults, ...subject.options } }, deal);
      // A deal that differs from itself is for another check to report.
      if (new Session(subject, deal).key !== session.key) twin = undefined;
      return compare();
    },
    beforeStep: (step) => () => {
      twin?.perform(step);
      return compare();
    },
  };
}
