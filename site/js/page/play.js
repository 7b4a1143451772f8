// One deal being played: the game, with its clock, its redo list and the finish that plays itself.

import { canFinish } from '../games/variant/collect.js';
import { confirmKind } from '../games/variant/dealing/kinds.js';
import { positionOf } from '../games/variant/snapshots.js';
import { Variant as RulesGame } from '../games/variant.js';
import { Clock } from './clock.js';

const STEP_MS = 110;

const newAttempt = () => Math.random().toString(36).slice(2);

export class Play {
  #clock;
  /** @type {import('../engine.js').Action[]} The moves made, then those that were undone. */
  #trail;
  #moves;
  #timer = 0;

  /** @param {{game: RulesGame} & Partial<import('./saves.js').Saved>} start */
  constructor({ game, redo = [], elapsed = 0, attempt = newAttempt() }) {
    this.game = game;
    this.kind = confirmKind(RulesGame, game);
    this.attempt = attempt;
    this.#clock = new Clock(elapsed);
    this.#trail = [...game.actions, ...redo];
    this.#moves = game.moves;
    game.on('change', () => this.#onChange());
    game.on('win', () => this.updateClock());
    this.updateClock();
  }

  get elapsed() {
    return this.#clock.elapsed;
  }

  get redo() {
    return this.#trail.slice(this.game.actions.length);
  }

  /** Time runs from the first move to the win, while the page is in view. */
  updateClock() {
    this.#clock.run(this.game.moves > 0 && !this.game.won && !document.hidden);
  }

  redoMove() {
    const { game } = this;
    const [next] = this.redo;
    const [from, to] = [game.pileById.get(next?.f), game.pileById.get(next?.to)];
    if (from && to && game.canDrop(from, next.i, to)) game.drop(from, next.i, to);
  }

  /** Playing a won deal again is a new attempt. Any other restart goes on with the same one. */
  restart() {
    if (this.game.won) this.attempt = newAttempt();
    this.game.restart();
  }

  /** @returns {boolean} Whether there was a card to collect. More follow by themselves. */
  collect() {
    if (this.game.won || !this.game.autoCollectStep()) return false;
    this.#collectSoon();
    return true;
  }

  finishIfCertain() {
    const { game } = this;
    if (game.moves > 0 && canFinish(positionOf(game.snapshot()))) this.#collectSoon();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #collectSoon() {
    this.stop();
    this.#timer = window.setTimeout(() => this.collect(), STEP_MS);
  }

  #onChange() {
    const { actions, moves } = this.game;
    const isNewMove = moves > this.#moves;
    const last = actions.length - 1;
    this.#moves = moves;
    if (isNewMove && JSON.stringify(actions[last]) !== JSON.stringify(this.#trail[last])) {
      this.#trail = [...actions];
    }
    if (moves === 0) this.#clock = new Clock(0);
    this.updateClock();
    // An undo stops the collecting, or it could never get behind the finish.
    if (isNewMove) this.finishIfCertain();
    else this.stop();
  }
}
