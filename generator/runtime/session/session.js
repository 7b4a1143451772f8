// The game in play: its kind of deal, its history, the advice on it, and the worker that solves it
// in the background. The module's hooks, the page and the collection all go through here.

import { Adviser } from '../advice/adviser.js';
import { canFinish, nextToCollect } from '../advice/collect.js';
import { isDailyCandidate } from '../advice/daily-candidates.js';
import { canProgress } from '../advice/dead-end.js';
import { deal, parseLine } from '../rules/deal.js';
import { chooseDeal, isGrade, isSought } from './new-deal.js';
import { keyOf, Phrases } from './phrases.js';
import * as piles from './snapshots.js';

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../../engine.js').Snapshot} Snapshot */
/** @typedef {import('../../cards.js').Card} Card */
/** @typedef {import('./session-types.js').Choices} Choices */
/** @typedef {import('./session-types.js').Hint} Hint */
/** @typedef {import('./session-types.js').SessionGame} SessionGame */
/** @typedef {import('./session-types.js').GameClass} GameClass */
/** @typedef {{key: string, found?: import('../advice/fair/hint.js').FairHint | null}} FairHintFor */

export class Session {
  piles = piles;
  #adviser;
  /** @type {import('./session-types.js').Kind | undefined} */
  #kind;
  /** @type {(Hint & {key: string, moves: number}) | null} */
  #lastHint = null;
  /** @type {WeakMap<Snapshot, import('../advice/adviser.js').Moment>} */
  #moments = new WeakMap();
  /** @type {FairHintFor | null} */
  #fair = null;
  /** @type {() => Choices} */
  #choices = () => ({ kind: 'winnable', fairHints: false });

  /** @param {Game} game @param {import('./session-types.js').Parts} parts */
  constructor(game, parts) {
    this.game = /** @type {SessionGame} */ (game);
    this.parts = parts;
    this.rules = parts.solver.rules;
    this.words = parts.words;
    this.phrases = new Phrases(this.game, this.rules, parts.words);
    this.#adviser = new Adviser(parts.solver);
  }

  // The deal. A game's options record its kind, and a winnable deal's line.

  static chooseDeal = chooseDeal;
  static isDailyCandidate = isDailyCandidate;

  /** A deal counts as winnable only once its line has been replayed under the current rules. */
  get kind() {
    const { kind, grade, daily, wonBy } = this.game.options;
    // A later release's fair hints may play otherwise, so they do not inherit the promise.
    const plain = wonBy === this.parts.worker.coachMark ? 'no-luck' : 'winnable';
    const winnable = daily ? 'daily' : isGrade(grade) ? grade : plain;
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
    const { perform, pileMoveOf } = this.piles;
    const wins = line.every((move) => perform(trial, pileMoveOf(trial, move))) && trial.won;
    if (wins) this.#adviser.learn({ board: deal(this.rules, seed), line });
    return wins;
  }

  // The history

  get position() {
    return this.rules.positionOf(this.piles.boardOf(this.game, this.game.snapshot()));
  }

  /** Every position that undo can reach, followed by the present one. */
  get history() {
    return [...this.game.undoStack, this.game.snapshot()].map((snap) => this.#momentOf(snap));
  }

  /** @param {Snapshot} snap */
  #momentOf(snap) {
    let moment = this.#moments.get(snap);
    if (!moment) {
      const board = this.piles.boardOf(this.game, snap);
      moment = { board, key: this.rules.positionOf(board).key };
      this.#moments.set(snap, moment);
    }
    return moment;
  }

  // The advice

  /** Tells the player what is known of this position, which must not be won. @returns {Hint} */
  advise() {
    const hint = this.#choices().fairHints ? this.#adviseFairly() : this.#adviseSeeingAll();
    this.#give(hint);
    return hint;
  }

  /** Marks the move as a hint would, with no words. @param {import('../rules/moves.js').Move | null} move */
  suggest(move) {
    this.#give({
      move: move && piles.pileMoveOf(this.game, move),
      text: '',
      undo: 0,
      verdict: 'unknown',
    });
  }

  /** @param {Hint} hint */
  #give(hint) {
    const { game } = this;
    this.#lastHint = { ...hint, key: this.#key, moves: game.moves };
    if (hint.text) game.emit('message', hint.text);
    game.emit('advice', hint);
  }

  /** @returns {Hint} */
  #adviseSeeingAll() {
    const { game, history } = this;
    void this.kind; // Reading it adopts a winnable deal's line.
    const start = this.#momentOf(game.initialSnap ?? game.snapshot());
    const advice = this.#adviser.advise(history, start);
    const move = advice.move && this.piles.pileMoveOf(game, advice.move);
    return { ...advice, move, text: this.phrases.advice(advice, move) };
  }

  /** @returns {Hint} A hint from visible cards only. If it is not ready, it is given when it is. */
  #adviseFairly() {
    const { found } = this.#prepareFairHint();
    const move = found ? this.piles.pileMoveOf(this.game, found.move) : null;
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
    const { p, x } = this.game.snapshot();
    return JSON.stringify([p, x]);
  }

  /** @param {Card} card @param {Card} top */
  fits(card, top) {
    return this.rules.fits(piles.numberOf(card), piles.numberOf(top));
  }

  /** @param {(pile: import('../../engine.js').Pile) => number} numberOf Numbers a column in hints. */
  countColumnsBy(numberOf) {
    this.phrases.columnNumber = numberOf;
  }

  /** @param {Snapshot} before */
  newsSince(before) {
    return this.phrases.news(
      this.rules.positionOf(piles.boardOf(this.game, before)),
      this.position,
    );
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
    return move ? piles.perform(this.game, piles.pileMoveOf(this.game, move)) : false;
  }

  /** Says why Collect stopped at a card that could go home. It is empty if Collect did not. */
  get heldBackText() {
    return this.phrases.heldBack(this.position);
  }

  get collectRefusal() {
    return this.heldBackText || this.words.say('nothingToCollect');
  }

  get deadEndText() {
    return this.phrases.deadEnd();
  }

  // The worker

  /**
   * @param {AbortSignal} signal Until it aborts, the worker solves each new position for hints.
   * @param {() => Choices} [choices] Gives the player's current choices.
   */
  thinkAhead(signal, choices = this.#choices) {
    const { game, parts } = this;
    this.#choices = choices;
    parts.worker.begin((finding) => {
      this.#adviser.learn(finding);
      // If the last hint said "lost" and knew no earlier win, this finding may supply one.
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
    if (isSought(kind)) worker.prepareGraded(kind);
    if (this.game.isWon()) return;
    // The time that solving takes could reveal hidden cards, so it is off while hints are fair.
    worker.ask('study', fairHints ? [] : this.history);
    if (fairHints) this.#prepareFairHint();
  }
}
