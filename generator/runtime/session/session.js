// The game in play: its kind of deal, its history, the advice on it, and the worker that thinks
// ahead. The module's hooks, the page and the collection all go through here.

import { Adviser } from '../advice/adviser.js';
import { canFinish, nextToCollect } from '../advice/collect.js';
import { canProgress } from '../advice/dead-end.js';
import { deal, parseLine } from '../rules/deal.js';
import { Position } from '../rules/position.js';
import { chooseDeal, isGrade } from './new-deal.js';
import { Phrases } from './phrases.js';
import { boardOf, numberOf, pileMoveOf } from './snapshots.js';

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Snapshot} Snapshot */
/** @typedef {import('../../cards.js').Card} Card */
/** @typedef {import('../advice/dealing.js').Grade} Grade */
/** @typedef {'winnable' | 'random' | 'numbered' | 'daily' | Grade} Kind */
/** @typedef {{kind: string, fairHints: boolean}} Choices `kind` is the next deal's. */
/** @typedef {{key: string, found?: import('../advice/fair/hint.js').FairHint | null}} FairHintFor */
/**
 * What all the games of one module share.
 * @typedef {object} Parts
 * @property {import('../solver/solver.js').Solver} solver
 * @property {import('./words.js').Words} words
 * @property {import('./worker-client.js').WorkerClient} worker
 * @property {Partial<Record<Grade, number[]>>} gradedDeals Made ahead, for the presets.
 * @property {typeof Session} Session
 */
/**
 * @typedef {object} Hint
 * @property {import('./snapshots.js').PileMove | null} move
 * @property {import('../../engine.js').Hint} [pointer] What to mark, if that is not a whole move.
 * @property {string} text
 * @property {number} undo How many moves ago a win was last known, or 0.
 * @property {import('../solver/solver.js').Verdict} verdict
 * @property {boolean} [isThinking] Whether the hint is still to come.
 */
/** @typedef {Game & {session: Session}} SessionGame */
/**
 * @typedef {{meta: import('../../engine.js').Meta, parts: Parts,
 *   new (seed: number, options?: import('../../engine.js').Options): SessionGame}} GameClass
 */

/** @param {string} prefix @param {string} name */
const keyOf = (prefix, name) => prefix + name[0].toUpperCase() + name.slice(1);

export class Session {
  #adviser;
  /** @type {Kind | undefined} */
  #kind;
  /** @type {(Hint & {key: string, moves: number}) | null} */
  #lastHint = null;
  /** @type {WeakMap<Snapshot, import('../advice/adviser.js').Moment>} */
  #moments = new WeakMap();
  /** @type {FairHintFor | null} */
  #fair = null;
  /** @type {() => Choices} */
  #choices = () => ({ kind: 'winnable', fairHints: false });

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

  static chooseDeal = chooseDeal;

  /** A deal is called winnable only once its line has been played to a win under today's rules. */
  get kind() {
    const { kind, grade, daily } = this.game.options;
    const winnable = daily ? 'daily' : isGrade(grade) ? grade : 'winnable';
    if (kind === 'winnable') this.#kind ??= this.#adoptLine() ? winnable : 'random';
    return this.#kind ?? (kind === 'random' ? 'random' : 'numbered');
  }

  get kindText() {
    const { insteadOfWinnable, insteadOfGrade, daily } = this.game.options;
    const kind = insteadOfWinnable
      ? 'tooRare'
      : (this.kind === 'winnable' && insteadOfGrade) || this.kind;
    return this.words.say(keyOf('kind', kind), { date: daily });
  }

  /** Says how hard the deal is, or that it cannot be won. */
  async gradeText() {
    const { kind, game, parts } = this;
    const grade = isGrade(kind) ? kind : await parts.worker.ask('grade', game.seed);
    return this.words.say(grade === 'lost' ? 'dealLost' : keyOf('grade', grade));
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
    const { game } = this;
    const hint = this.#choices().fairHints ? this.#adviseFairly() : this.#adviseSeeingAll();
    this.#lastHint = { ...hint, key: this.#key, moves: game.moves };
    game.emit('message', hint.text);
    game.emit('advice', hint);
    return hint;
  }

  /** @returns {Hint} */
  #adviseSeeingAll() {
    const { game, history } = this;
    void this.kind; // Reading it adopts a winnable deal's line.
    const advice = this.#adviser.advise(
      history,
      this.#momentOf(game.initialSnap ?? game.snapshot()),
    );
    const move = advice.move && pileMoveOf(game, advice.move);
    return { ...advice, move, text: this.phrases.advice(advice, move) };
  }

  /** @returns {Hint} If it is not ready, the player is told again when it is. */
  #adviseFairly() {
    const { found } = this.#prepareFairHint();
    const move = found ? pileMoveOf(this.game, found.move) : null;
    const isThinking = found === undefined;
    const text = isThinking
      ? this.words.say('thinking')
      : this.phrases.fairHint(move, found?.reason);
    return { move, text, undo: 0, verdict: 'unknown', isThinking };
  }

  #prepareFairHint() {
    if (this.#fair?.key === this.#key) return this.#fair;
    /** @type {FairHintFor} */
    const fair = { key: this.#key };
    this.#fair = fair;
    this.parts.worker.ask('fairHint', this.position.board).then((found) => {
      fair.found = found;
      if (this.hint?.isThinking) this.advise();
    });
    return fair;
  }

  /** The last hint, until the next move. */
  get hint() {
    const last = this.#lastHint;
    return last?.moves === this.game.moves && last.key === this.#key ? last : null;
  }

  get #key() {
    return this.game.snapshot().p.join('|');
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

  /**
   * @param {AbortSignal} signal Until then, hints gain what the worker finds after each change.
   * @param {() => Choices} [choices] The player's.
   */
  thinkAhead(signal, choices = this.#choices) {
    const { game, parts } = this;
    this.#choices = choices;
    parts.worker.begin((finding) => {
      this.#adviser.learn(finding);
      // A hint that had no way back to a win is given again.
      if (finding.line && this.hint?.verdict === 'lost' && this.hint.undo === 0) this.advise();
    }, signal);
    signal.addEventListener('abort', () => {
      this.#lastHint = this.#fair = null;
    });
    const think = () => signal.aborted || this.followChoices();
    game.on('change', think);
    think();
  }

  /** Call when the player's choices change. */
  followChoices() {
    const [{ worker }, { kind, fairHints }] = [this.parts, this.#choices()];
    if (isGrade(kind)) worker.prepareGraded(kind);
    if (this.game.isWon()) return;
    // How long a study takes depends on the hidden cards, so none runs beside fair hints.
    worker.ask('study', fairHints ? [] : this.history);
    if (fairHints) this.#prepareFairHint();
  }
}
