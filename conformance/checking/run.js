// Plays scripts past one check at a time, and shrinks what it finds.

import { describeError, failure } from './breach.js';
import { cards } from './checks/cards.js';
import { deadEnd } from './checks/dead-end.js';
import { oneCommit, saves, undo } from './checks/history.js';
import { collect, hints, taps } from './checks/inputs.js';
import { laterHost } from './checks/later-host.js';
import { layout } from './checks/layout.js';
import { queries, staleGestures } from './checks/queries.js';
import { sameDeal } from './checks/same-deal.js';
import { chooseStep } from './player.js';
import { Session } from './session.js';
import { doing } from './watchdog.js';

/** @typedef {import('./session.js').Script} Script */
/** @typedef {import('./session.js').Subject} Subject */
/** @typedef {Iterable<import('./breach.js').Breach | undefined>} Breaches Blanks are pauses. */
/**
 * @typedef {object} Check
 * @property {(session: Session) => Breaches} [atStart]
 * @property {(session: Session) => Breaches} [atState]
 * @property {number} [every] Look at only one state in so many, and the last.
 * @property {(session: Session, step: string) => Breaches} [perform] Makes the step itself.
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
  'later-host': laterHost,
};
const SHRINK_STEPS = 4000;

/**
 * Random play from each script's end, or from its deal if it has no steps yet.
 * @param {Subject} subject @param {{seed: number, starts: Script[], length: number}} request
 */
export function* writeScripts(subject, { seed, starts, length }) {
  const random = subject.mulberry32(seed);
  const scripts = [];
  for (const { deal, steps: given } of starts) {
    /** @type {string[]} */
    const steps = [];
    doing.where = () => `deal ${deal}, after ${steps.length} steps`;
    const session = new Session(subject, deal);
    let throws = false;
    try {
      while (steps.length < given.length + length && !session.game.won) {
        steps.push(given[steps.length] ?? chooseStep(session, random));
        session.perform(steps[steps.length - 1]);
        yield;
      }
    } catch {
      throws = true;
    }
    scripts.push({ deal, steps, throws, isWon: session.game.won });
  }
  return scripts;
}

/**
 * The first occurrence of each fault, with the steps that lead to it.
 * @param {Subject} subject @param {Check} check @param {Script} script @param {number} every
 */
function* playPast(subject, check, { deal, steps }, every) {
  /** @type {Map<string, import('./breach.js').Breach & Script>} */
  const found = new Map();
  let made = 0;
  doing.where = () => `deal ${deal}, after ${made} steps`;
  /** @param {Breaches | undefined} breaches */
  function* note(breaches) {
    for (const breach of breaches ?? []) {
      if (breach && !found.has(breach.message)) {
        found.set(breach.message, { ...breach, deal, steps: steps.slice(0, made) });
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

/**
 * Leaves out ever smaller runs of steps for as long as the same fault shows.
 * @param {Subject} subject @param {Check} check @param {import('./breach.js').Breach & Script} best
 */
function* shrink(subject, check, best) {
  let budget = best.isWarning ? SHRINK_STEPS / 10 : SHRINK_STEPS;
  for (let size = best.steps.length; size > 0; size >>= 1) {
    for (let start = 0; start < best.steps.length && budget > 0; ) {
      const steps = best.steps.filter((_, index) => index < start || index >= start + size);
      const found = yield* playPast(subject, check, { deal: best.deal, steps }, check.every ?? 1);
      budget -= steps.length + 1;
      if (!found.has(best.message)) start += size;
      best = found.get(best.message) ?? best;
    }
  }
  return best;
}

/** @param {Subject} subject @param {{name: string, scripts: Script[]}} request */
export function* runCheck(subject, { name, scripts }) {
  const check = CHECKS[name];
  /** @type {Map<string, import('./breach.js').Breach & Script>} */
  const shortest = new Map();
  for (const script of scripts) {
    for (const [message, found] of yield* playPast(subject, check, script, check.every ?? 1)) {
      const known = shortest.get(message);
      if (!known || found.steps.length < known.steps.length) shortest.set(message, found);
    }
  }
  const breaches = [];
  for (const found of shortest.values()) breaches.push(yield* shrink(subject, check, found));
  return breaches;
}
