// The search for Yukon's own rules: depth first, with nogood learning, backjumping and restarts.
// docs/solver-proof.md defines its terms, and proves it right and finite (Lemmas 13 and 14).

import { NO_NOGOOD, Nogoods } from './nogoods.js';
import { NO_ACTION, Ordering, safeAction } from './ordering.js';
import { Actions, ALL_PLACES, GO_HOME, KINGS, pairOf, placeOf, TWIN } from './pairs.js';
import { Bar, ConflictAnalysis } from './reasons.js';
import { NOT_STUCK, Relaxation } from './relaxation.js';
import { Layout } from './state.js';
import { LoopCheck, lineOf } from './swaps.js';

/** @typedef {import('./state.js').State} State */
/**
 * An action being tried. `bar` gathers why it fails, lying straight and then crossed.
 * @typedef {{state: State, bars: Bar[], action: number, isCrossed: boolean, bar: Bar | null}} Step
 */

const RESTART_GROWTH = 1.03;
const RESTART_NOISE = 20;

export class TwinsSearch {
  /** @type {import('../solver.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../../rules/moves.js').Move[]} */
  line = [];
  isOutOfMemory = false;
  /** @type {Bar[]} The bars that hold in `state`. */
  bars = [];
  /** @type {Step[]} */
  #path = [];
  #choices = new Actions();
  #deadEndsSinceRestart = 0;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/position.js').Board} board
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, board, options) {
    this.board = board;
    this.options = options;
    this.restartGap = options.firstRestart;
    this.layout = new Layout(rules, board, options.ownRuns);
    this.state = this.layout.firstState;
    this.relaxation = new Relaxation(this.layout);
    this.analysis = new ConflictAnalysis(this.relaxation, options.minimising);
    this.loopCheck = new LoopCheck(this.layout);
    this.nogoods = new Nogoods(options.maxBytes);
    this.ordering = new Ordering(this.layout);
  }

  get bytes() {
    return this.nogoods.bytes;
  }

  advance() {
    const { state, bars, relaxation, options } = this;
    if (state.isWon) return this.#examineWin();
    let action = options.safeMoves ? safeAction(state) : NO_ACTION;
    if (action === NO_ACTION) {
      const choices = this.#choices;
      relaxation.begin(state, bars);
      let limiting = relaxation.findActions(ALL_PLACES, choices);
      if (!choices.isEmpty) {
        relaxation.play(choices);
        limiting = options.relaxation ? relaxation.playOut(ALL_PLACES) : NOT_STUCK;
      }
      if (limiting !== NOT_STUCK) return this.#learn(limiting);
      action = this.ordering.best(state, choices);
    }
    this.#try({ state, bars, action, isCrossed: false, bar: null });
  }

  /** Accepts a win that makes no loop. Otherwise checks that loop's places from now on. */
  #examineWin() {
    const strict = new LoopCheck(this.layout);
    const mayLoop = this.loopCheck.enforced !== ALL_PLACES;
    const index = this.#path.findIndex(
      (step) => mayLoop && !strict.allows(step.state, step.action, step.isCrossed),
    );
    if (index < 0) {
      this.line = lineOf(this.board, this.layout, this.#path);
      this.verdict = 'won';
      return;
    }
    const { state, bars, action } = this.#path[index];
    const loop = new Bar(action);
    strict.explainRefusal(loop);
    this.loopCheck.enforced |= loop.loopChecked;
    this.#path.length = index;
    this.bars = bars;
    this.state = state;
  }

  /** @param {Step} step */
  #try(step) {
    const { state, action, isCrossed } = step;
    if (!this.loopCheck.allows(state, action, isCrossed)) {
      this.loopCheck.explainRefusal(barOf(step));
      this.#crossOrBar(step);
      return;
    }
    this.#path.push(step);
    this.state = state.after(this.layout, action, isCrossed);
    this.bars = this.options.sleepSets ? barsAfter(step) : [];
    const nogood = this.nogoods.find(this.state, action);
    const failed = nogood === NO_NOGOOD ? undefined : this.#backjump(nogood);
    if (failed) this.#crossOrBar(failed);
  }

  /** @param {number} limiting The places that keep the relaxation stuck. */
  #learn(limiting) {
    const { state, options } = this;
    const reason = this.analysis.reasonFor(limiting, this.bars, this.#path);
    const lost = options.saturation ? this.relaxation.saturate(state, reason.counted) : state;
    const nogood = this.nogoods.learn(lost, reason);
    const failed = this.#backjump(nogood);
    if (!failed) return;
    if (options.learning) this.nogoods.watch(nogood, failed.action);
    if (options.activity) this.ordering.noteLoss(failed.action);
    if (options.restarts && ++this.#deadEndsSinceRestart === this.restartGap) this.#restart();
    else this.#crossOrBar(failed);
  }

  /**
   * Leaves every state that the nogood matches. If the first is one, the game is lost.
   * @param {number} nogood @returns {Step | undefined} The step that failed.
   */
  #backjump(nogood) {
    for (let step = this.#path.pop(); step; step = this.#path.pop()) {
      const mayJump = this.options.backjumping || step.action === safeAction(step.state);
      if (mayJump && this.nogoods.matches(nogood, step.state)) continue;
      barOf(step).addLoss(this.nogoods.reasonOf(nogood));
      return step;
    }
    this.verdict = 'lost';
  }

  /** @param {Step} step Crossed can beat straight only on a loop-checked place (Lemma 8). */
  #crossOrBar(step) {
    const { state, action } = step;
    const bar = barOf(step);
    const canCross =
      !(action & GO_HOME || pairOf(action) & KINGS) && state.isSettled(action ^ TWIN);
    const mayDiffer = bar.loopChecked & placeOf(action) || !this.options.symmetry;
    if (canCross && mayDiffer && !step.isCrossed) {
      step.isCrossed = true;
      this.#try(step);
      return;
    }
    this.state = state;
    this.bars = [...step.bars, bar];
  }

  /** Starts again with the nogoods learnt, since a bad early choice can cost more than the rest. */
  #restart() {
    if (this.options.lazyLoops && this.restartGap === this.options.firstRestart) {
      // Loops make nogoods narrow, so a hard deal ignores them until a win has one.
      this.loopCheck.enforced = 0;
      // Their bars would be wrong after an action that makes a loop (Lemma 5).
      this.nogoods.forget();
    }
    this.restartGap = Math.ceil(this.restartGap * RESTART_GROWTH);
    this.#deadEndsSinceRestart = 0;
    this.ordering.noise = RESTART_NOISE;
    this.#path = [];
    this.bars = [];
    this.state = this.layout.firstState;
  }
}

/** @param {Step} step */
function barOf(step) {
  step.bar ??= new Bar(step.action);
  return step.bar;
}

/** @param {Step} step Most steps lift no bar, and then share the list. */
function barsAfter({ bars, action }) {
  for (let index = 0; index < bars.length; index++) {
    if (bars[index].liftedBy.has(action)) return bars.filter((bar) => !bar.liftedBy.has(action));
  }
  return bars;
}
