// The search for games with twins: depth first, with nogood learning, backjumping and restarts.
// docs/solver-proof.md proves it right and finite (Lemmas 13 and 14).
//
// It plays actions (pairs.js) on states (state.js), and bars an action that fails (reasons.js). On
// a hard deal it drops two rules, that a place's room is limited and that a block cannot land on
// its own column (a loop), and brings each back only where a win breaks it.

import { Actions } from './actions.js';
import { NO_NOGOOD, Nogoods } from './nogoods.js';
import { freeAction, NO_ACTION, Ordering, safeAction } from './ordering.js';
import { Bar, ConflictAnalysis, Reason } from './reasons.js';
import { Escapes, NOT_STUCK, Relaxation } from './relaxation.js';
import { Layout } from './state.js';
import { LoopCheck, lineOf } from './swaps.js';

/** @typedef {import('./state.js').State} State */
/**
 * An action being tried. `bar` gathers why it fails, with the twins straight and then crossed.
 * @typedef {{state: State, bars: Bar[], action: number, isCrossed: boolean, bar: Bar | null}} Step
 */

const RESTART_GROWTH = 1.03;
const RESTART_NOISE = 20;

export class TwinsSearch {
  /** @type {import('../solver.js').Verdict} */
  verdict = 'unknown';
  /** @type {import('../../rules/moves.js').Move[]} */
  line = [];
  hasGivenUp = false;
  /** If the verdict is lost, this one matches the first state. */
  lastNogood = NO_NOGOOD;
  /** @type {Bar[]} The bars that hold in `state`. */
  bars = [];
  /** @type {Step[]} */
  #path = [];
  #choices;
  /** What the last choice or bar took away. A relaxation that regains it is not stuck. */
  #escapes;
  /** The rules in force, which a restart makes easier. */
  #game;
  /** `latestRule` is the last rule that a win brought back. Restarts add it to `keptRules`. */
  #keptRules;
  #latestRule;
  #deadEnds = 0;
  #restarts = 0;

  /**
   * @param {import('../../rules/rules.js').Rules} rules
   * @param {import('../../rules/types.js').Board} board
   * @param {import('../solver.js').Options} options
   */
  constructor(rules, board, options) {
    this.board = board;
    if (!rules.allDeclare('hasTwins'))
      throw new Error('The twins search does not hold for these rules');
    // Where runs stay in place, the game is Yukon with no move home (Lemma 19).
    this.options = rules.goal.takesSingleCards ? options : { ...options, safeMoves: false };
    this.restartGap = options.firstRestart;
    this.layout = new Layout(rules, board, options.ownRuns);
    const { pairs } = this.layout;
    this.pairs = pairs;
    this.state = this.layout.firstState;
    this.#choices = new Actions(pairs);
    this.#escapes = new Escapes(pairs);
    this.#game = new Reason(pairs, pairs.allPlaces, pairs.allPlaces);
    this.#keptRules = new Reason(pairs);
    this.#latestRule = new Reason(pairs);
    this.relaxation = new Relaxation(this.layout);
    this.analysis = new ConflictAnalysis(this.relaxation, options.minimising);
    this.loopCheck = new LoopCheck(this.layout);
    this.nogoods = new Nogoods(pairs, options.maxBytes);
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
      const { counted } = this.#game;
      relaxation.begin(state, bars);
      const limiting = relaxation.findActions(counted, choices);
      if (choices.isEmpty) return this.#learn(limiting);
      action = freeAction(choices, counted);
    }
    if (action === NO_ACTION) {
      const limiting = options.relaxation ? this.#lookAhead() : NOT_STUCK;
      if (limiting !== NOT_STUCK) return this.#learn(limiting);
      action = this.ordering.best(state, this.#choices);
      this.#escapes.reset(this.pairs.placeOf[action]);
    }
    this.#try({ state, bars, action, isCrossed: false, bar: null });
  }

  /** Turns to another state, in an easier game. @param {State} state @param {Reason} game */
  startFrom(state, game) {
    this.verdict = 'unknown';
    this.#game = game;
    this.#resume(state, []);
  }

  #lookAhead() {
    const { relaxation } = this;
    if (relaxation.reaches(this.#escapes, this.#choices)) return NOT_STUCK;
    relaxation.play(this.#choices);
    return relaxation.playOut(this.#game.counted, this.#escapes);
  }

  /** Accepts a win that keeps every rule. Otherwise brings back a rule that it broke. */
  #examineWin() {
    const isRealGame = this.#game.loopChecked === this.pairs.allPlaces;
    const step = isRealGame ? undefined : (this.#stepWithoutRoom() ?? this.#stepWithLoop());
    if (!step) {
      this.line = lineOf(this.board, this.layout, this.#path);
      this.verdict = 'won';
      return;
    }
    this.#path.length = this.#path.indexOf(step);
    if (this.#game.ignoresRoom) this.#deadEnds = 0;
    this.#game.include(this.#latestRule);
    this.#resume(step.state, step.bars);
  }

  /** The first step that lacks room, on the place with most recent losses. Sets `latestRule`. */
  #stepWithoutRoom() {
    let found;
    let mostLosses = -1;
    for (const step of this.#path) {
      const losses = this.ordering.lossesAt(step.action);
      if (losses <= mostLosses) continue;
      this.relaxation.begin(step.state, []);
      this.relaxation.findActions(this.pairs.allPlaces, this.#choices);
      if (this.#choices.has(step.action)) continue;
      found = step;
      mostLosses = losses;
      this.#latestRule = new Reason(this.pairs, this.pairs.placeOf[step.action]);
    }
    return found;
  }

  /** The first step that lands a block on its own column. Sets `latestRule`. */
  #stepWithLoop() {
    const strict = new LoopCheck(this.layout);
    for (const step of this.#path) {
      if (strict.allows(step.state, step.action, step.isCrossed)) continue;
      const loop = new Bar(this.pairs, step.action);
      strict.explainRefusal(loop);
      this.#latestRule = loop;
      return step;
    }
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
    const nogood = this.nogoods.find(this.state, action, this.#game);
    const failed = nogood === NO_NOGOOD ? undefined : this.#backjump(nogood);
    if (!failed) return;
    if (this.options.activity && this.#game.ignoresRoom) this.ordering.noteLoss(failed.action);
    this.#crossOrBar(failed);
  }

  /** @param {import('./pairs.js').Word} limiting The places that keep the relaxation stuck. */
  #learn(limiting) {
    const { state, options } = this;
    const reason = this.analysis.reasonFor(this.#game.counted, limiting, this.bars, this.#path);
    const lost = options.saturation ? this.relaxation.saturate(state, reason.counted) : state;
    const nogood = this.nogoods.learn(lost, reason);
    const failed = this.#backjump(nogood);
    if (!failed) return;
    if (options.learning) this.nogoods.watch(nogood, failed.action);
    if (options.activity) this.ordering.noteLoss(failed.action);
    if (options.restarts && ++this.#deadEnds === this.restartGap) this.#restart();
    else this.#crossOrBar(failed);
  }

  /**
   * Backs out of every state that the nogood matches. If it matches the start, the game is lost.
   * @param {number} nogood @returns {Step | undefined} The step that failed.
   */
  #backjump(nogood) {
    for (let step = this.#path.pop(); step; step = this.#path.pop()) {
      const mayJump = this.options.backjumping || this.#wasForced(step);
      if (mayJump && this.nogoods.matches(nogood, step.state)) continue;
      barOf(step).addLoss(this.nogoods.reasonOf(nogood));
      return step;
    }
    this.lastNogood = nogood;
    this.verdict = 'lost';
  }

  /** @param {Step} step */
  #wasForced({ state, action }) {
    return action === safeAction(state) || !(this.pairs.placeOf[action] & this.#game.counted);
  }

  /** Retries a failed step crossed, if that could help (Lemma 8), or bars it. @param {Step} step */
  #crossOrBar(step) {
    const { state, action } = step;
    const bar = barOf(step);
    const mayDiffer = bar.loopChecked & this.pairs.placeOf[action] || !this.options.symmetry;
    if (state.hasVariants(action) && mayDiffer && !step.isCrossed) {
      step.isCrossed = true;
      this.#try(step);
      return;
    }
    this.state = state;
    this.bars = [...step.bars, bar];
    this.#escapes.reset(this.pairs.none, bar.liftedBy);
  }

  /** Starts again with the nogoods learnt, since a bad early choice can cost more than the rest. */
  #restart() {
    this.restartGap = Math.ceil(this.restartGap * RESTART_GROWTH);
    this.ordering.noise = RESTART_NOISE;
    this.#path = [];
    this.#deadEnds = 0;
    const { lazyLoops, lazyRoom, lazyRoomRestart } = this.options;
    if (++this.#restarts === 1 && lazyLoops) {
      // The rule on loops makes nogoods narrow, so it is dropped until a win breaks it.
      this.#game.loopChecked = this.pairs.none;
      this.nogoods.forget();
    }
    if (this.#restarts >= lazyRoomRestart && lazyLoops && lazyRoom) {
      // A loss is far quicker to prove without the rules that it does not need. So keep only those
      // that made the game hard, and let wins bring back the rest.
      this.#game = new Reason(this.pairs).include(this.#keptRules.include(this.#latestRule));
    }
    this.#resume(this.layout.firstState, []);
  }

  /** @param {State} state @param {Bar[]} bars */
  #resume(state, bars) {
    this.state = state;
    this.bars = bars;
    this.loopCheck.enforced = this.#game.loopChecked;
    this.#escapes.reset();
  }
}

/** @param {Step} step */
function barOf(step) {
  step.bar ??= new Bar(step.state.pairs, step.action);
  return step.bar;
}

/** The bars that remain after a step. If it lifts none, the list is shared. @param {Step} step */
function barsAfter({ bars, action }) {
  for (let index = 0; index < bars.length; index++) {
    if (bars[index].liftedBy.has(action)) return bars.filter((bar) => !bar.liftedBy.has(action));
  }
  return bars;
}
