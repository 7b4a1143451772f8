// One deal being played: the game, with its clock, its redo list and the finish that plays itself.

import { dateOf } from './address.js';
import { Clock } from './clock.js';
import { words } from './words.js';

/** @typedef {import('./saves.js').Saved} Saved */
/** @typedef {{game: import('../engine.js').Game} & Partial<Omit<Saved, 'game'>>} Start */

const STEP_MS = 110;

const newAttempt = () => Math.random().toString(36).slice(2);

export class Play {
  #clock;
  /** @type {import('../engine.js').Action[]} The moves made, then those that were undone. */
  #trail;
  /** The host's count of moves, which no undo lowers, and how many can be undone. */
  #counts;
  /** Whether the last change was a move or an undo, and not just a card being selected. */
  hasMoved = false;
  #isPaused = false;
  #timer = 0;
  #lifetime = new AbortController();

  /** @param {Start} start @param {import('./main.js').Dealer} dealer */
  constructor({ game, redo = [], elapsed = 0, attempt = newAttempt(), ...rest }, dealer) {
    this.game = game;
    /** @type {import('../runtime/session/session.js').Session | import('../runtime/session/plain-session.js').PlainSession} */
    this.session = dealer.PlainSession
      ? new dealer.PlainSession(game, words, rest.kind ?? 'random')
      : Reflect.get(game, 'session');
    this.kind = this.session.kind;
    this.deal = game.dealNumber;
    this.attempt = attempt;
    this.isAided = rest.isAided ?? false;
    this.isPractice = rest.isPractice;
    this.redoTime = rest.redoTime ?? 0;
    this.#clock = new Clock(elapsed);
    this.#trail = [...game.actions, ...redo];
    this.#counts = { moves: game.moves, undoable: game.undoStack.length };
    game.on('change', () => this.#onChange());
    game.on('win', () => this.#runClock());
    game.on('advice', () => {
      this.isAided = true;
    });
    this.session.thinkAhead(this.#lifetime.signal, () => dealer.preferences.values);
    this.#runClock();
  }

  get elapsed() {
    return this.#clock.elapsed;
  }

  /** The moves that lead to this position. The host's own count never goes down. */
  get moves() {
    return this.game.logComplete ? this.game.actions.length : this.game.moves;
  }

  /** With the bonus for a win, where the game has one. */
  get score() {
    const { game } = this;
    return game.score + (game.won ? game.winBonus(Math.floor(this.elapsed / 1000)) : 0);
  }

  /** What `?deal=` opens it with. A bookmark of today's deal goes on meaning the daily one. */
  get address() {
    return this.game.options.daily === dateOf(new Date()) ? 'daily' : this.deal;
  }

  get isUnfinished() {
    return this.game.moves > 0 && !this.game.won;
  }

  get redo() {
    if (!this.game.logComplete) return [];
    return this.#trail.slice(this.game.actions.length);
  }

  /** @returns {Saved} A copy, which later moves do not change. */
  get saved() {
    const { deal, kind, redo, elapsed, attempt, isAided, redoTime, isPractice } = this;
    return structuredClone({
      game: this.game.serialize(),
      deal,
      kind,
      redo,
      elapsed,
      attempt,
      isAided,
      redoTime,
      isPractice,
    });
  }

  /** @param {boolean} isPaused Whether the table is out of the player's sight. */
  pause(isPaused) {
    this.#isPaused = isPaused;
    this.#runClock();
  }

  redoMove() {
    const { game } = this;
    const [next] = this.redo;
    const [from, to] = [game.pileById.get(next?.f), game.pileById.get(next?.to)];
    if (!next || (next.t === 'move' && !(from && to && game.canDrop(from, next.i, to)))) return;
    this.#clock = new Clock(this.elapsed + this.redoTime);
    this.redoTime = 0;
    game.applyAction(next);
  }

  /** Playing a won deal again is a new attempt. Any other restart goes on with the same one. */
  restart() {
    if (this.game.won) {
      this.attempt = newAttempt();
      this.#trail = [];
    }
    // Either way the player has seen the hidden cards.
    this.isAided = true;
    this.redoTime = this.game.won ? 0 : this.redoTime + this.elapsed;
    this.game.restart();
  }

  /** Sends one card home, and more by themselves. Where it holds one back, it says why. */
  collect(isFirst = true) {
    const { game } = this;
    if (game.won) return;
    if (game.autoCollectStep()) return this.#collectSoon();
    const reason = isFirst ? this.session.collectRefusal : this.session.heldBackText;
    if (reason) game.emit('message', reason);
  }

  finishIfCertain() {
    const { game } = this;
    if (game.moves > 0 && this.session.canFinish()) this.#collectSoon();
  }

  /** Call before another game takes its place. */
  end() {
    this.stopCollecting();
    this.#lifetime.abort();
  }

  stopCollecting() {
    clearTimeout(this.#timer);
  }

  /** Time runs from the first move to the win. */
  #runClock() {
    this.#clock.run(this.isUnfinished && !this.#isPaused);
  }

  #collectSoon() {
    this.stopCollecting();
    this.#timer = window.setTimeout(() => this.collect(false), STEP_MS);
  }

  #onChange() {
    const { actions, moves, undoStack } = this.game;
    const isNewMove = moves > this.#counts.moves;
    const isUndo = undoStack.length < this.#counts.undoable;
    this.hasMoved = moves !== this.#counts.moves || isUndo;
    const last = actions.length - 1;
    this.#counts = { moves, undoable: undoStack.length };
    if (isNewMove && JSON.stringify(actions[last]) !== JSON.stringify(this.#trail[last])) {
      this.#trail = [...actions];
      this.redoTime = 0;
    }
    if (moves === 0) this.#clock = new Clock(0);
    else if (isUndo) this.isAided = true;
    this.#runClock();
    // An undo stops the collecting, or it could never get behind the finish.
    if (isNewMove) this.finishIfCertain();
    else this.stopCollecting();
  }
}
