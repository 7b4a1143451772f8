// Plays one game past any number of checks, so that they all share its steps and its questions.

import { createHash } from 'node:crypto';
import { CHECKS } from './checks/all.js';
import { doing } from './doing.js';
import { thrown } from './finding.js';
import { players } from './player.js';
import { isCleared } from './progress.js';
import { Session } from './session.js';

/** @typedef {import('./session.js').Script} Script */
/** @typedef {import('./session.js').Subject} Subject */
/** @typedef {import('./finding.js').Finding} Finding */
/** @typedef {Iterable<Finding> | undefined} Findings */
/**
 * What a check does in one game. It leaves the game as it found it.
 * @typedef {object} Watcher
 * @property {() => Findings} [atStart]
 * @property {() => Findings} [atState]
 * @property {number} [every] `atState` looks at only one state in so many, and the last.
 * @property {(step: string) => (() => Findings) | undefined} [beforeStep] Returns what to do after it.
 */
/** @typedef {(session: Session) => Watcher} Check */

/** @param {Subject} subject @param {Script} script */
export function respell(subject, { deal, steps }) {
  doing.where = () => `deal ${deal}`;
  const { notation } = new Session(subject, deal);
  return { steps: steps.map((step) => notation.respell(step)) };
}

class Run {
  /** @type {string[]} */
  steps = [];
  /** @type {Map<string, {check: string, finding: Finding, steps: number}>} The first of each. */
  found = new Map();
  /** @type {Map<Watcher, (typeof CHECKS)[0]>} One that throws is taken out. */
  watchers = new Map();
  isSpoilt = false;

  /** @param {Subject} subject */
  constructor(subject) {
    this.exceptions = [Reflect.get(subject.Cls.meta ?? {}, 'exceptions')].flat();
  }

  /** @param {string} check @param {Finding} finding */
  note(check, finding) {
    if (finding.exception && this.exceptions.includes(finding.exception)) return;
    const key = `${check} ${finding.message}`;
    if (!this.found.has(key)) this.found.set(key, { check, finding, steps: this.steps.length });
    this.isSpoilt ||= finding.spoilsGame;
  }

  /** @param {Session} session @param {(watcher: Watcher) => Findings} look */
  watch(session, look) {
    /** @type {(() => void) | undefined} */
    let putBack;
    for (const [watcher, { name, isFirst }] of this.watchers) {
      if (this.isSpoilt) return;
      try {
        // The first checks must see a position that may be too broken to save.
        if (!isFirst) putBack ??= session.bookmark();
        for (const finding of look(watcher) ?? []) this.note(name, finding);
      } catch (error) {
        this.note(name, thrown(error));
        this.watchers.delete(watcher);
        putBack?.();
      }
    }
  }

  /** @param {Session} session @param {boolean} isLast */
  watchState(session, isLast) {
    const isDue = ({ every = 1 }) => isLast || this.steps.length % every === 0;
    this.watch(session, (watcher) => (isDue(watcher) ? watcher.atState?.() : undefined));
  }

  /** @param {Session} session @param {string} step */
  make(session, step) {
    /** @type {Map<Watcher, (() => Findings) | undefined>} */
    const afterwards = new Map();
    this.watch(session, (watcher) => void afterwards.set(watcher, watcher.beforeStep?.(step)));
    this.steps.push(step);
    session.perform(step);
    this.watch(session, (watcher) => afterwards.get(watcher)?.());
  }
}

/**
 * Plays the script's steps, and then those of a player, if one is named.
 * @param {Subject} subject
 * @param {Script & {checks: string[], player?: keyof typeof players | null, seed: number}} request
 */
export function play(subject, { deal, steps: given, checks, player, seed }) {
  const run = new Run(subject);
  const { steps } = run;
  doing.where = () => `deal ${deal}, after ${steps.length} steps`;
  const digest = createHash('md5');
  let isWon = false;
  try {
    const session = new Session(subject, deal);
    /** @param {typeof CHECKS} added */
    const start = (added) => {
      const watchers = added.map((each) => each.check(session));
      for (const [i, watcher] of watchers.entries()) run.watchers.set(watcher, added[i]);
      run.watch(session, (each) => (watchers.includes(each) ? each.atStart?.() : undefined));
    };
    start(CHECKS.filter(({ isFirst }) => isFirst));
    if (!run.isSpoilt) start(CHECKS.filter((each) => !each.isFirst && checks.includes(each.name)));
    const choose = player && players[player](session, subject.mulberry32(seed));
    const next = () => {
      const isOver = session.game.won || isCleared(session.game);
      return given[steps.length] ?? (choose && !isOver ? choose() : undefined);
    };
    while (!run.isSpoilt) {
      digest.update(`${session.game.snapshot().p} ${session.game.score} ${session.legalSteps()}`);
      const step = next();
      run.watchState(session, step === undefined);
      if (step === undefined || run.isSpoilt) break;
      run.make(session, step);
      isWon ||= Boolean(session.game.won);
    }
  } catch (error) {
    run.note('runs', { ...thrown(error), spoilsGame: true });
  }
  const findings = [...run.found.values()];
  return { steps, isWon, isSpoilt: run.isSpoilt, digest: digest.digest('hex'), findings };
}
