// The search for Yukon's own rules: depth first, learning a lesson from every dead end.

import { blame } from './blame.js';
import { Lessons, NO_LESSON } from './lessons.js';
import { lineOf } from './line.js';
import { Links } from './links.js';
import { Bar } from './loss.js';
import { Ordering } from './ordering.js';
import { Outlook } from './outlook.js';
import {
  ALL_PLACES,
  GO_HOME,
  KINGS,
  lowestBit,
  nextInSuit,
  pairOf,
  placeOf,
  TWIN,
  unneeded,
} from './pairs.js';
import { Start } from './state.js';

/** @typedef {import('./state.js').State} State */
/**
 * An action being tried. `bar` gathers why it fails, lying straight and then crossed.
 * @typedef {{state: State, bars: Bar[], action: number, isCrossed: boolean, bar: Bar | null}} Step
 */

const FIRST_RESTART = 30;
const RESTART_GROWTH = 1.03;
const RESTART_NOISE = 20;

export class TwinsSearch {
  /** @type {import('../solver.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../../rules/moves.js').Move[]} */
  line = [];
  isOutOfMemory = false;
  /** @type {Step[]} */
  #path = [];
  /** @type {Bar[]} */
  #bars = [];
  #lossesUntilRestart = FIRST_RESTART;
  #restartGap = FIRST_RESTART;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/position.js').Board} position
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, position, { maxBytes }) {
    this.position = position;
    this.start = new Start(rules, position);
    this.state = this.start.state;
    this.outlook = new Outlook(this.start);
    this.links = new Links(this.start);
    this.lessons = new Lessons(this.outlook, maxBytes);
    this.ordering = new Ordering(this.start);
  }

  get bytes() {
    return this.lessons.bytes;
  }

  /** Looks at one state. */
  advance() {
    const { state, outlook } = this;
    if ((state.looseA | state.looseB) === 0) {
      this.#examineWin();
      return;
    }
    let action = safeHome(state);
    if (action === undefined) {
      outlook.begin(state, this.#bars);
      if (outlook.getsStuck(ALL_PLACES)) {
        const lesson = this.lessons.learn(state, blame(outlook, this.#path));
        this.#retreat(lesson, true);
        return;
      }
      action = this.ordering.best(state, outlook.choices);
    }
    this.#try({ state, bars: this.#bars, action, isCrossed: false, bar: null });
  }

  /** A win that breaks the own-column rule shows on which places the rule must be kept. */
  #examineWin() {
    const strict = new Links(this.start);
    const index = this.#path.findIndex(
      ({ state, action, isCrossed }) => !strict.allows(state, action, isCrossed),
    );
    if (index < 0) {
      this.line = lineOf(this.position, this.start, this.#path);
      this.verdict = 'won';
      return;
    }
    const { state, bars, action } = this.#path[index];
    const loop = new Bar(action);
    strict.explain(loop);
    this.links.enforced |= loop.linked;
    this.#path.length = index;
    this.#bars = bars;
    this.state = state;
  }

  /** @param {Step} step */
  #try(step) {
    const { state, action, isCrossed } = step;
    if (!this.links.allows(state, action, isCrossed)) {
      step.bar ??= new Bar(action);
      this.links.explain(step.bar);
      this.#giveUp(step, step.bar);
      return;
    }
    this.#path.push(step);
    this.state = state.after(this.start, action, isCrossed);
    this.#bars = step.bars.filter((bar) => !bar.liftedBy.has(action));
    const lesson = this.lessons.find(this.state, action);
    if (lesson !== NO_LESSON) this.#retreat(lesson, false);
  }

  /**
   * Goes back to the last state that the lesson does not condemn.
   * @param {number} lesson @param {boolean} isNew
   */
  #retreat(lesson, isNew) {
    let step = this.#path.pop();
    while (step && this.lessons.matches(lesson, step.state)) step = this.#path.pop();
    if (!step) {
      this.verdict = 'lost';
      return;
    }
    const reason = this.lessons.reasonOf(lesson);
    if (isNew) this.lessons.waitFor(lesson, step.action);
    if (isNew) this.ordering.noteLoss(step.action);
    step.bar ??= new Bar(step.action);
    step.bar.losesBy(reason);
    if (isNew && --this.#lossesUntilRestart === 0) this.#restart();
    else this.#giveUp(step, step.bar);
  }

  /** @param {Step} step @param {Bar} bar */
  #giveUp(step, bar) {
    const { state, action } = step;
    const canCross =
      !(action & GO_HOME || pairOf(action) & KINGS) && state.isSettled(action ^ TWIN);
    if (canCross && !step.isCrossed && bar.linked & placeOf(action)) {
      step.isCrossed = true;
      this.#try(step);
      return;
    }
    this.state = state;
    this.#bars = [...step.bars, bar];
  }

  /** A bad early choice can cost more than all the rest, and the lessons are kept. */
  #restart() {
    if (this.#restartGap === FIRST_RESTART) this.#dropOwnColumnRule();
    this.#restartGap = Math.ceil(this.#restartGap * RESTART_GROWTH);
    this.#lossesUntilRestart = this.#restartGap;
    this.ordering.noise = RESTART_NOISE;
    this.#path = [];
    this.#bars = [];
    this.state = this.start.state;
  }

  /**
   * Loops make for narrow lessons, so a hard deal drops their rule until a win shows it is needed.
   * The lessons go too: a bar holds only along actions that keep the rules it was proved under.
   */
  #dropOwnColumnRule() {
    this.links.enforced = 0;
    this.lessons.forget();
  }
}

/** @param {State} state @returns {number | undefined} An action that safe-moves.js allows. */
function safeHome({ homeA, homeB, coveredA, coveredB }) {
  const safe = unneeded(homeA, homeB);
  const safeA = safe & nextInSuit(homeA) & ~(homeA | coveredA);
  if (safeA) return lowestBit(safeA) + GO_HOME;
  const safeB = safe & nextInSuit(homeB) & ~(homeB | coveredB);
  return safeB ? lowestBit(safeB) + GO_HOME + TWIN : undefined;
}
