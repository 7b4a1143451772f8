// Statistics for each kind of deal. An attempt counts once as played, and at most once as won.

import { formatTime } from './clock.js';
import { all } from './dom.js';
import { RULES_NAME } from './saves.js';
import { demand, isCount } from './store.js';

const NAME = `${RULES_NAME}.statistics`;
const KINDS = ['winnable', 'random', 'numbered'];
const NONE = { played: 0, wins: 0, bestTime: 0, fewestMoves: 0, streak: 0, bestStreak: 0 };
const KEPT_ATTEMPTS = 100;

/**
 * @typedef {object} Tally
 * @property {Record<string, typeof NONE>} kinds
 * @property {{id: string, kind: string, isWon: boolean}[]} attempts The latest first.
 */

/** @param {any} data @returns {Tally} */
function parse({ kinds, attempts }) {
  for (const kind of KINDS) demand(Object.keys(NONE).every((name) => isCount(kinds[kind][name])));
  demand(Array.isArray(attempts) && attempts.every(({ kind }) => KINDS.includes(kind)));
  return { kinds, attempts };
}

export class Statistics {
  /** @param {import('./store.js').Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {import('./play.js').Play} play Safe to call any number of times. */
  count({ attempt: id, kind, game, elapsed }) {
    const tally = this.#load();
    const figures = tally.kinds[kind];
    const known = tally.attempts.find((attempt) => attempt.id === id);
    if (game.moves === 0 || (known && (known.isWon || !game.won))) return;
    const attempt = known ?? { id, kind, isWon: false };
    if (!known) {
      if (!tally.attempts.find((earlier) => earlier.kind === kind)?.isWon) figures.streak = 0;
      tally.attempts = [attempt, ...tally.attempts].slice(0, KEPT_ATTEMPTS);
      figures.played++;
    }
    if (game.won) {
      attempt.isWon = true;
      figures.wins++;
      figures.bestStreak = Math.max(figures.bestStreak, ++figures.streak);
      figures.bestTime = Math.min(figures.bestTime || Infinity, elapsed);
      figures.fewestMoves = Math.min(figures.fewestMoves || Infinity, game.moves);
    }
    this.store.write(NAME, tally);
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
    return this.store.read(NAME, parse) ?? { kinds, attempts: [] };
  }
}
