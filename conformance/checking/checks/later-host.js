import { failure, warning } from '../finding.js';
import { HOST_OPTIONS } from '../options.js';

const NEW_MEMBERS = [
  'legalMoves',
  'usefulMoves',
  'moveValue',
  'positionKey',
  'visitedKeys',
  'peek',
  'liftStart',
];
const GONE = /\bthis\.(lastMove|isReverseOfLast)\b|\bsuper\.(rateMove|isReverseOfLast|hints?)\b/;
/** The host's own games ship with their version, so they need not run on the other. */
const HOST_GAMES = Object.keys(HOST_OPTIONS);

/** @type {typeof failure} */
const caution = (...details) => warning('one-host-version', ...details);

/** @param {import('../session.js').Session} session The members that the module itself defines. */
function ownMembers({ game, subject }) {
  /** @type {PropertyDescriptorMap} */
  let members = {};
  for (let level = game; level !== subject.Game.prototype; level = Object.getPrototypeOf(level)) {
    members = { ...Object.getOwnPropertyDescriptors(level), ...members };
  }
  return members;
}

/** @param {import('../session.js').Game} game */
const plainFields = (game) =>
  Object.entries(game).filter(([, value]) =>
    ['number', 'boolean', 'string'].includes(typeof value),
  );

/** @type {import('../run.js').Check} */
export const laterHost = (session) => ({
  *atStart() {
    const { game, subject } = session;
    const members = ownMembers(session);
    const report = HOST_GAMES.includes(game.meta?.id) ? caution : failure;
    for (const name of NEW_MEMBERS.filter((member) => member in members)) {
      // Only a game written for 1.0.6 can mean these two as overrides.
      const isTuning = name in subject.Game.prototype && ['moveValue', 'liftStart'].includes(name);
      if (isTuning && typeof members[name].value === 'function') continue;
      yield report(`The name ${name} belongs to the base class in 1.0.6`, 'another name');
    }
    for (const [name, { value, get }] of Object.entries(members)) {
      const code = name !== 'constructor' && typeof value === 'function' ? value : get;
      const [use] = GONE.exec(String(code)) ?? [];
      if (!use) continue;
      const mayThrow = !/lastMove|super\.hint$/.test(use) || 'hints' in members;
      yield (mayThrow ? report : caution)(`${name}() uses ${use}, which differs in 1.0.6`);
    }
    if ('hint' in members && !('hints' in members)) {
      yield caution('1.0.6 never calls hint(), so it will show its own hints', 'hints() too');
    }
    if ('hints' in members && !('hint' in members) && !('hints' in subject.Game.prototype)) {
      yield caution('1.0.5 never calls hints(), so it will show its own hints', 'hint() too');
    }

    const [drop] = session.legalDrops();
    if (!drop) return;
    const [before, goBack] = [new Map(plainFields(game)), session.bookmark()];
    session.perform(session.notation.drag(drop));
    goBack();
    for (const [name, value] of plainFields(game)) {
      if (!before.has(name) || Object.is(before.get(name), value)) continue;
      const message = `A move changes ${name} outside the snapshot, and 1.0.6 tries moves out`;
      yield caution(message, before.get(name), value);
    }
  },
});
