// The game in play: its kind of deal, its history, the advice on it, and the worker that thinks
// ahead. The module's hooks, the page and the collection all go through here.

import { Adviser } from '../advice/adviser.js';
import { canFinish, nextToCollect } from '../advice/collect.js';
import { canProgress } from '../advice/dead-end.js';
import { AT_ONCE, findWinnable, finish } from '../advice/dealing.js';
import { deal, parseLine } from '../rules/deal.js';
import { Position } from '../rules/position.js';
import { Phrases } from './phrases.js';
import { boardOf, numberOf, pileMoveOf } from './snapshots.js';

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Snapshot} Snapshot */
/** @typedef {import('../../cards.js').Card} Card */
/** @typedef {'winnable' | 'random' | 'numbered'} Kind */
/**
 * What all the games of one module share.
 * @typedef {object} Parts
 * @property {import('../solver/solver.js').Solver} solver
 * @property {import('./words.js').Words} words
 * @property {import('./worker-client.js').WorkerClient} worker
 * @property {typeof Session} Session
 */
/**
 * @typedef {object} Hint
 * @property {import('./snapshots.js').PileMove | null} move
 * @property {import('../../engine.js').Hint} [pointer] What to mark, if that is not a whole move.
 * @property {string} text
 * @property {number} undo How many moves ago a win was last known, or 0.
 * @property {import('../solver/solver.js').Verdict} verdict
 */
/** @typedef {Game & {session: Session}} SessionGame */
/**
 * @typedef {{meta: import('../../engine.js').Meta, parts: Parts,
 *   new (seed: number, options?: import('../../engine.js').Options): SessionGame}} GameClass
 */

const KIND_KEYS = { winnable: 'kindWinnable', random: 'kindRandom', numbered: 'kindNumbered' };

export class Session {
  #adviser;
  /** @type {Kind | undefined} */
  #kind;
  /** @type {(Hint & {key: string, moves: number}) | null} */
  #lastHint = null;
  /** @type {WeakMap<Snapshot, import('../advice/adviser.js').Moment>} */
  #moments = new WeakMap();

  /** @param {Game} game @param {Parts} parts */
  constructor(game, parts) {
    this.game = game;
    this.parts = parts;
    this.rules = parts.solver.rules;
    this.words = parts.words;
    this.phrases = new Phrases(game, this.rules, parts.words);
    this.#adviser = new Adviser(parts.solver);
  }

  // The deal. A game's options record its kind, and a winnable deal's line.

  /**
   * The seed and options for a new game. If no winnable deal turns up in time, it is a random one.
   * @param {Parts} parts @param {string} kind What the player asked for. @param {number} seed
   * @returns {{seed: number, options: import('../../engine.js').Options}}
   */
  static chooseDeal({ solver, worker }, kind, seed) {
    if (kind === 'random') return { seed, options: { kind } };
    const found = worker.takeDeal() ?? finish(findWinnable(solver, seed, AT_ONCE));
    if (!found) return { seed, options: { kind: 'random', insteadOfWinnable: true } };
    return { seed: found.seed, options: { kind: 'winnable', line: found.line } };
  }

  /** A deal is called winnable only once its line has been played to a win under today's rules. */
  get kind() {
    const { kind } = this.game.options;
    if (kind === 'winnable') this.#kind ??= this.#adoptLine() ? kind : 'random';
    return this.#kind ?? (kind === 'random' ? 'random' : 'numbered');
  }

  get kindText() {
    return this.words.say(
      this.game.options.insteadOfWinnable ? 'kindTooRare' : KIND_KEYS[this.kind],
    );
  }

  /** Whether the recorded line wins. If so, hints follow it. */
  #adoptLine() {
    const { seed, options, constructor: Cls } = this.game;
    const line = parseLine(String(options.line));
    const trial = new /** @type {GameClass} */ (Cls)(seed, { kind: 'random' }).boot();
    for (const move of line) {
      const { from, idx, to } = pileMoveOf(trial, move);
      if (!trial.canDrop(from, idx, to)) return false;
      trial.drop(from, idx, to);
    }
    if (trial.won) this.#adviser.learn({ board: deal(this.rules, seed), line });
    return trial.won;
  }

  // The history

  get position() {
    return new Position(this.rules, boardOf(this.game, this.game.snapshot()));
  }

  /** Every position that undo can reach, and last the present one. */
  get history() {
    return [...this.game.undoStack, this.game.snapshot()].map((snap) => this.#momentOf(snap));
  }

  /** @param {Snapshot} snap */
  #momentOf(snap) {
    let moment = this.#moments.get(snap);
    if (!moment) {
      const board = boardOf(this.game, snap);
      moment = { board, key: new Position(this.rules, board).key };
      this.#moments.set(snap, moment);
    }
    return moment;
  }

  // The advice

  /** Tells the player what is known of this position, which must not be won. @returns {Hint} */
  advise() {
    const { game, history } = this;
    void this.kind; // Reading it adopts a winnable deal's line.
    const advice = this.#adviser.advise(
      history,
      this.#momentOf(game.initialSnap ?? game.snapshot()),
    );
    const move = advice.move && pileMoveOf(game, advice.move);
    const hint = { ...advice, move, text: this.phrases.advice(advice, move) };
    this.#lastHint = { ...hint, key: game.snapshot().p.join('|'), moves: game.moves };
    game.emit('message', hint.text);
    game.emit('advice', hint);
    return hint;
  }

  /** The last hint, until the next move. */
  get hint() {
    const { game } = this;
    const last = this.#lastHint;
    return last?.moves === game.moves && last.key === game.snapshot().p.join('|') ? last : null;
  }

  /** @param {Card} card @param {Card} top */
  fits(card, top) {
    return this.rules.fits(numberOf(card), numberOf(top));
  }

  canProgress() {
    return canProgress(this.position);
  }

  canFinish() {
    return canFinish(this.position);
  }

  /** Sends one card home if that is safe, and says whether it did. */
  collect() {
    const move = nextToCollect(this.position);
    if (!move) return false;
    const { from, idx, to } = pileMoveOf(this.game, move);
    this.game.drop(from, idx, to);
    return true;
  }

  /** Why Collect stopped at a card that could go home. Empty if it did not. */
  get heldBackText() {
    return this.phrases.heldBack(this.position);
  }

  /** Why Collect has nothing to do. */
  get collectRefusal() {
    return this.heldBackText || this.words.say('nothingToCollect');
  }

  get deadEndText() {
    return this.phrases.deadEnd();
  }

  // The worker

  /** @param {AbortSignal} signal Until then, hints gain what the worker finds after each change. */
  thinkAhead(signal) {
    const { game, parts } = this;
    parts.worker.begin((finding) => {
      this.#adviser.learn(finding);
      // A hint that had no way back to a win is given again.
      if (finding.line && this.hint?.verdict === 'lost' && this.hint.undo === 0) this.advise();
    }, signal);
    const study = () => signal.aborted || game.isWon() || parts.worker.study(this.history);
    game.on('change', study);
    study();
  }
}
