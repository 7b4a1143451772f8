// Writes scripts for any game, and plays them past one check at a time.

import { cards } from './checks/cards.js';
import { deadEnd } from './checks/dead-end.js';
import { ending } from './checks/ending.js';
import { oneCommit, saves, undo } from './checks/history.js';
import { collect, hints, taps } from './checks/inputs.js';
import { laterHost } from './checks/later-host.js';
import { layout } from './checks/layout.js';
import { queries, staleGestures } from './checks/queries.js';
import { sameDeal } from './checks/same-deal.js';
import { describeError, failure } from './finding.js';
import { chooseStep } from './player.js';
import { isCleared } from './progress.js';
import { Session } from './session.js';
import { doing } from './watchdog.js';

/** @typedef {import('./session.js').Script} Script */
/** @typedef {import('./session.js').Subject} Subject */
/** @typedef {import('./finding.js').Finding} Finding */
/** @typedef {Iterable<Finding | undefined>} Findings Undefined lets the watchdog check the time. */
/**
 * @typedef {object} Check
 * @property {(session: Session) => Findings} [atStart]
 * @property {(session: Session) => Findings} [atState]
 * @property {number} [every] Look at only one state in so many, and the last.
 * @property {(session: Session, step: string) => Findings} [perform] Makes the step itself.
 */

/** @type {Record<string, Check>} */
const CHECKS = {
  runs: {},
  'same-deal': sameDeal,
  cards,
  layout,
  queries,
  'stale-gestures': staleGestures,
  'one-commit': oneCommit,
  undo,
  saves,
  taps,
  hints,
  collect,
  'dead-end': deadEnd,
  ending,
  'later-host': laterHost,
};

/** @param {Subject} subject @param {Script} script */
export function* respell(subject, { deal, steps }) {
  doing.where = () => `deal ${deal}`;
  const { notation } = new Session(subject, deal);
  yield;
  return { steps: steps.map((step) => notation.respell(step)) };
}

/**
 * Random play from each script's end, or from its deal if it has no steps yet.
 * @param {Subject} subject @param {{seed: number, starts: Script[], length: number}} request
 */
export function* writeScripts(subject, { seed, starts, length }) {
  const random = subject.mulberry32(seed);
  const games = [];
  for (const { deal, steps: given } of starts) {
    /** @type {string[]} */
    const steps = [];
    doing.where = () => `deal ${deal}, after ${steps.length} steps`;
    const session = new Session(subject, deal);
    let throws = false;
    try {
      while (
        steps.length < given.length + length &&
        !session.game.won &&
        !isCleared(session.game)
      ) {
        steps.push(given[steps.length] ?? chooseStep(session, random));
        session.perform(steps[steps.length - 1]);
        yield;
      }
    } catch {
      throws = true;
    }
    games.push({ script: { deal, steps }, throws, isWon: Boolean(session.game.won) });
  }
  return { games };
}

/**
 * The first finding with each message, and the steps that lead to it.
 * @param {Subject} subject @param {Check} check @param {Script} script
 */
function* playPast(subject, check, { deal, steps }) {
  const { every = 1 } = check;
  /** @type {Map<string, [Finding, Script]>} */
  const found = new Map();
  let made = 0;
  doing.where = () => `deal ${deal}, after ${made} steps`;
  /** @param {Findings | undefined} findings */
  function* note(findings) {
    for (const finding of findings ?? []) {
      if (finding && !found.has(finding.message)) {
        found.set(finding.message, [finding, { deal, steps: steps.slice(0, made) }]);
      }
      yield;
    }
  }
  try {
    const session = new Session(subject, deal);
    yield* note(check.atStart?.(session));
    while (check.atState || check.perform || !check.atStart) {
      if (made % every === 0 || made === steps.length) yield* note(check.atState?.(session));
      if (check === CHECKS.runs) session.legalDrops();
      if (made === steps.length) break;
      const step = steps[made++];
      if (check.perform) yield* note(check.perform(session, step));
      else session.perform(step);
      yield;
    }
  } catch (error) {
    yield* note([failure(`${doing.call}() throws`, 'no exception', describeError(error))]);
  }
  return found;
}

/** @param {Subject} subject @param {{name: string, scripts: Script[]}} request */
export function* runCheck(subject, { name, scripts }) {
  const check = CHECKS[name];
  /** @type {Map<string, [Finding, Script]>} */
  const shortest = new Map();
  for (const script of scripts) {
    for (const [message, found] of yield* playPast(subject, check, script)) {
      const known = shortest.get(message);
      if (!known || found[1].steps.length < known[1].steps.length) shortest.set(message, found);
    }
  }
  return { findings: [...shortest.values()] };
}
