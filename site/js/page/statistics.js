// Statistics for each kind of deal. An attempt counts once as played, and at most once as won.

import { formatTime } from './clock.js';
import { all } from './dom.js';
import { demand, isCount } from './store.js';

const KINDS = ['winnable', 'random', 'numbered', 'easy', 'medium', 'hard', 'daily'];
const FIRST_RELEASE_KINDS = 3;
const NONE = {
  played: 0,
  wins: 0,
  unaidedWins: 0,
  bestTime: 0,
  fewestMoves: 0,
  streak: 0,
  bestStreak: 0,
};
const KEPT_ATTEMPTS = 100;

/**
 * @typedef {object} Tally
 * @property {Record<string, typeof NONE>} kinds
 * @property {{id: string, kind: string, isWon: boolean, lostStreak?: number}[]} attempts The latest
 *   first. One that was given up keeps the streak that it ended, in case the player comes back.
 */

/** @param {any} data @returns {Tally} */
function parse({ kinds, attempts }) {
  for (const kind of KINDS.slice(FIRST_RELEASE_KINDS)) kinds[kind] ??= { ...NONE };
  for (const kind of KINDS) {
    kinds[kind].unaidedWins ??= 0; // The first release did not count them.
    demand(Object.keys(NONE).every((name) => isCount(kinds[kind][name])));
  }
  demand(Array.isArray(attempts) && attempts.every(({ kind }) => KINDS.includes(kind)));
  return { kinds, attempts };
}

/** A game may also be left by closing the page, which shows only when another begins. @param {Tally} tally */
function endStreak({ kinds, attempts: [latest] }) {
  if (latest && !latest.isWon) kinds[latest.kind].streak = 0;
}

export class Statistics {
  /** @param {import('./store.js').Store} store @param {string} rulesName */
  constructor(store, rulesName) {
    this.store = store;
    this.name = `${rulesName}.statistics`;
  }

  /** @param {import('./play.js').Play} play Safe to call any number of times. */
  count({ attempt: id, kind, game, elapsed, moves, isAided }) {
    const tally = this.#load();
    const figures = tally.kinds[kind];
    const known = tally.attempts.find((attempt) => attempt.id === id);
    if (game.moves === 0 || (known && (known.isWon || !game.won))) return;
    const attempt = known ?? { id, kind, isWon: false };
    if (!known) {
      endStreak(tally);
      tally.attempts = [attempt, ...tally.attempts].slice(0, KEPT_ATTEMPTS);
      figures.played++;
    }
    if (game.won) {
      attempt.isWon = true;
      figures.wins++;
      if (!isAided) figures.unaidedWins++;
      figures.bestStreak = Math.max(figures.bestStreak, ++figures.streak);
      figures.bestTime = Math.min(figures.bestTime || Infinity, elapsed);
      figures.fewestMoves = Math.min(figures.fewestMoves || Infinity, moves);
    }
    this.store.write(this.name, tally);
  }

  /** @param {import('./play.js').Play} play An unfinished game that the player has left. */
  giveUp({ attempt: id, kind }) {
    const tally = this.#load();
    const attempt = tally.attempts.find((each) => each.id === id);
    if (!attempt || attempt.isWon || tally.kinds[kind].streak === 0) return;
    attempt.lostStreak = tally.kinds[kind].streak;
    tally.kinds[kind].streak = 0;
    this.store.write(this.name, tally);
  }

  /** @param {import('./play.js').Play} play Taken up again. If no other was begun, nothing is lost. */
  takeUp({ attempt: id, kind }) {
    const tally = this.#load();
    const [latest] = tally.attempts;
    if (latest?.id !== id || !latest.lostStreak) return;
    tally.kinds[kind].streak = latest.lostStreak;
    delete latest.lostStreak;
    this.store.write(this.name, tally);
  }

  show() {
    const { kinds } = this.#load();
    for (const cell of all('[data-figure]')) {
      const [kind, name] = String(cell.dataset.figure).split(' ');
      const value = kinds[kind][/** @type {keyof typeof NONE} */ (name)];
      const isBest = name === 'bestTime' || name === 'fewestMoves';
      const text = name === 'bestTime' ? formatTime(value) : String(value);
      cell.textContent = isBest && kinds[kind].wins === 0 ? '–' : text;
    }
  }

  /** @returns {Tally} Read anew each time, as another tab may have added to it. */
  #load() {
    const kinds = Object.fromEntries(KINDS.map((kind) => [kind, { ...NONE }]));
    return this.store.read(this.name, parse) ?? { kinds, attempts: [] };
  }
}
