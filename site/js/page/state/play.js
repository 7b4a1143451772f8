// One attempt on the table: its game, its clock, its redo list and the finish that plays itself.
// After each change, it gives the record the attempt's next version.

import { playAction } from '../../../../generator/runtime/session/actions.js';
import { HELP, isBegun, nextVersion, resultOf } from '../record/attempts.js';
import { formatActions, parseActions, positionHash } from '../record/trail.js';
import { Clock } from './clock.js';
import { isWinCertain } from './replay.js';

/** @typedef {import('../../engine.js').Game} Game */
/** @typedef {import('../record/types.js').Attempt} Attempt */
/**
 * @typedef {object} Setting Where an attempt is played.
 * @property {import('../record/record.js').PlayerRecord} record
 * @property {import('./dealer.js').Dealer} dealer
 * @property {import('./types.js').World} world
 * @property {string} table Its name, in an article.
 * @property {(event: import('./types.js').StateEvent) => void} emit
 */

const STEP_MS = 110;

/** @param {import('./types.js').World} world @param {number} length */
export const randomName = (world, length) =>
  Array.from({ length }, () => Math.floor(world.random() * 36).toString(36)).join('');

/**
 * @param {Game} game @param {import('./dealer.js').Dealer} dealer
 * @param {Game['actions']} trail @param {number} redoTime
 * @returns {import('../record/types.js').Progress}
 */
export function progressOf(game, dealer, trail, redoTime) {
  const { seed, options, moves: hostMoves, snap, actions, undo } = game.serialize();
  return {
    seed,
    options: structuredClone(options),
    trail: formatActions(actions ? trail : []),
    made: actions?.length ?? 0,
    hostMoves,
    position: positionHash(snap),
    rules: dealer.rules,
    redoTime,
    // The moves of a module that is not ours may not lead to the same position twice.
    ...((!actions || !dealer.parts) && { snap }),
    ...(!actions && { undo }),
  };
}

export class Play {
  #setting;
  /** Stands for this tab in the attempt's version. */
  #tab;
  #clock;
  /** @type {Game['actions']} The moves made, then those that were undone. */
  #trail;
  #redoTime;
  /** The host's count of moves, which no undo lowers, and how many can be undone. */
  #counts;
  /** Whether cards have changed places outside any move, so that only a snapshot can save them. */
  #isOffTrail = false;
  #isPaused = false;
  #cancelStep = () => {};
  #lifetime = new AbortController();
  /** Aborts when another attempt takes its place. */
  signal = this.#lifetime.signal;

  /** @param {import('./types.js').Opened} opened @param {Setting} setting */
  constructor({ game, attempt }, setting) {
    this.game = game;
    this.attempt = attempt;
    this.#setting = setting;
    this.#tab = randomName(setting.world, 4);
    this.#clock = new Clock(setting.world.ticks, attempt.elapsed);
    this.#trail = parseActions(attempt.progress?.trail ?? '');
    this.#redoTime = attempt.progress?.redoTime ?? 0;
    this.#counts = { moves: game.moves, undoable: game.undoStack.length };
    game.on('change', () => this.signal.aborted || this.#onChange());
    game.on('win', () => this.signal.aborted || setting.emit({ type: 'win' }));
    // It may begin in mid-game, from a review, or be one that the player deleted and now wants back.
    const copies = setting.record.copiesFrom(attempt);
    const isMissing = copies.every(({ outcome }) => outcome === 'deleted');
    const isUncounted = attempt.outcome === 'open' && isWinCertain(game);
    if (isUncounted || (isMissing && game.moves > 0)) this.#saveMove();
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

  /** The moves made, then those that were undone. */
  get trail() {
    return this.game.logComplete ? this.#trail : [];
  }

  get canRedo() {
    return this.trail.length > this.game.actions.length && !this.game.won;
  }

  /** What all the moves of the trail took, those before a restart included. */
  get trailTime() {
    return this.elapsed + this.#redoTime;
  }

  /** @param {boolean} isPaused Whether the table is out of the player's sight. */
  pause(isPaused) {
    this.#isPaused = isPaused;
    this.#runClock();
    if (isPaused) this.#saveTime();
  }

  redo() {
    if (!this.canRedo) return;
    this.#clock.add(this.#redoTime);
    this.#redoTime = 0;
    playAction(this.game, this.#trail[this.game.actions.length]);
  }

  /** Sends one card home, and more by themselves. */
  collect(isFirst = true) {
    if (this.game.won) return;
    if (this.game.autoCollectStep()) this.#collectSoon();
    else this.#setting.emit({ type: 'collected', isFirst });
  }

  finishIfCertain() {
    if (this.attempt.outcome === 'won') this.#collectSoon();
  }

  stopCollecting() {
    this.#cancelStep();
  }

  /** Call before another attempt takes its place. */
  end() {
    this.pause(true);
    this.stopCollecting();
    this.#lifetime.abort();
  }

  /** @param {Attempt} attempt A later version from another tab, with the same moves. */
  adopt(attempt) {
    this.attempt = attempt;
    this.#clock.add(Math.max(0, attempt.elapsed - this.elapsed));
  }

  /** @param {Partial<Attempt>} changes They make its next version. */
  save(changes) {
    const { record, world, table } = this.#setting;
    const { attempt: last, elapsed } = this;
    const now = record.stamp(world.now());
    const isSameWin = last.outcome === 'won' && (changes.outcome ?? 'won') === 'won';
    const attempt = {
      ...last,
      ...changes,
      version: nextVersion(last, this.#tab),
      at: isSameWin ? last.at : now,
      begun: last.begun || now,
      table: table || last.table,
      elapsed,
    };
    this.attempt = attempt;
    const isNewWin = attempt.outcome === 'won' && !isSameWin;
    // Only a few recent wins keep their moves, for a review.
    const results = isNewWin ? record.winsBeside(attempt).map(resultOf) : [];
    /** @type {import('../record/types.js').Fact} */
    const recent = [`recent ${table}`, now, attempt.deal];
    record.add({ attempts: [attempt, ...results], facts: [recent] });
    this.#setting.emit({ type: 'seat' });
  }

  /** Time runs from the first move until the win is certain. */
  #runClock() {
    this.#clock.run(isBegun(this.attempt) && this.attempt.outcome === 'open' && !this.#isPaused);
  }

  /** More time makes no new version, so that a tab which only looked on never diverges. */
  #saveTime() {
    if (!isBegun(this.attempt) || this.elapsed <= this.attempt.elapsed) return;
    this.attempt = { ...this.attempt, elapsed: this.elapsed };
    const { record } = this.#setting;
    const isKept = record.attemptsAt(this.attempt.deal).some(({ id }) => id === this.attempt.id);
    if (isKept) record.add({ attempts: [this.attempt] });
    this.#setting.emit({ type: 'seat' });
  }

  /** @param {number} help What this move itself amounts to. */
  #saveMove(help = HELP.none) {
    const { game, attempt } = this;
    const isWon = isWinCertain(game);
    const isNewWin = isWon && attempt.outcome !== 'won';
    const notHome = game.cards.filter((card) => game.pileOf(card).kind !== 'foundation');
    const toFinish = isWon && !game.isWon() ? notHome.length : 0;
    const progress = progressOf(game, this.#setting.dealer, this.#trail, this.#redoTime);
    if (isWon) this.#clock.run(false);
    this.save({
      outcome: isWon ? 'won' : 'open',
      moves: this.moves + toFinish,
      help: Math.max(attempt.help, help, isNewWin ? this.#helpFromElsewhere : HELP.none),
      progress: this.#isOffTrail ? { ...progress, snap: game.snapshot() } : progress,
    });
    this.#runClock();
  }

  /** Whoever has made a move in another attempt at this deal may have seen its hidden cards. */
  get #helpFromElsewhere() {
    const { id, deal } = this.attempt;
    const { record } = this.#setting;
    const helps = record
      .attemptsAt(deal)
      .map((other) => Math.max(other.help, other.id === id ? HELP.none : HELP.aided));
    return Math.max(record.fact(`help ${deal}`)?.[1] ?? HELP.none, ...helps);
  }

  #collectSoon() {
    this.stopCollecting();
    this.#cancelStep = this.#setting.world.later(() => this.collect(false), STEP_MS);
  }

  #onChange() {
    const { actions, moves, undoStack } = this.game;
    const isNewMove = moves > this.#counts.moves;
    const isUndo = undoStack.length < this.#counts.undoable;
    const last = actions.length - 1;
    this.#counts = { moves, undoable: undoStack.length };
    if (isNewMove && JSON.stringify(actions[last]) !== JSON.stringify(this.#trail[last])) {
      this.#trail = [...actions];
      this.#redoTime = 0;
    }
    if (isNewMove || isUndo) this.#saveMove(isUndo ? HELP.aided : HELP.none);
    else
      this.#isOffTrail ||= positionHash(this.game.snapshot()) !== this.attempt.progress?.position;
    // An undo stops the collecting, or it could never get behind the finish.
    if (isNewMove) this.finishIfCertain();
    else this.stopCollecting();
    this.#setting.emit({ type: 'change', hasMoved: isNewMove || isUndo });
  }
}
