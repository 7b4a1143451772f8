// Statistics, streaks and the calendar. Nothing is ever counted up: all are worked out from the record.

import { dayAfter } from '../state/dates.js';
import { gameOf, HELP, ofType, subjectOf } from './attempts.js';
import { KINDS, NO_FIGURES } from './format.js';

/** @typedef {import('./types.js').Attempt} Attempt */
/** @typedef {import('./types.js').Fact} Fact */
/** @typedef {import('./types.js').Figures} Figures */
/** @typedef {import('./types.js').Kind} Kind */
/** @typedef {import('./types.js').Part} Part */
/** @typedef {import('./types.js').Totals} Totals */
/**
 * @typedef {object} CountedGame An attempt with its restarts and diverged copies. It counts once.
 * @property {string} id
 * @property {Kind} kind
 * @property {number} at When it was first won, or else when it was begun.
 * @property {Attempt} [win] The first.
 */

/** A reset's fact has one of these ranks. */
const RESET = { standing: 0, undone: 1 };

/** @param {Fact[]} facts @returns {number} When the statistics were last reset, or 0. */
export function lastReset(facts) {
  const standing = ofType(facts, 'reset').filter(([, rank]) => rank === RESET.standing);
  return Math.max(0, ...standing.map((fact) => Number(subjectOf(fact))));
}

/** @param {import('./record.js').PlayerRecord} record @param {number} now It deletes nothing. */
export function resetStatistics(record, now) {
  record.add({ facts: [[`reset ${record.stamp(now)}`, RESET.standing]] });
}

/** @param {import('./record.js').PlayerRecord} record */
export function undoReset(record) {
  record.add({ facts: [[`reset ${lastReset(record.facts('reset'))}`, RESET.undone]] });
}

/** @param {Part} record @param {number} since @returns {Set<string>} The dates whose deal is won. */
export function wonDays({ attempts, facts }, since = 0) {
  const wins = attempts.filter(({ outcome, date, at }) => outcome === 'won' && date && at > since);
  const earlier = since ? [] : ofType(facts, 'day').map(subjectOf);
  return new Set([...earlier, ...wins.map(({ date }) => date)]);
}

/**
 * Days won in a row. The present streak reaches to today or, while today's is open, to yesterday.
 * @param {Part} record @param {string} today
 */
export function dailyStreaks(record, today) {
  /** @type {Map<string, number>} The length of the streak that ends on each day. */
  const lengths = new Map();
  for (const date of [...wonDays(record, lastReset(record.facts))].sort()) {
    lengths.set(date, (lengths.get(dayAfter(date, -1)) ?? 0) + 1);
  }
  const streak = lengths.get(today) ?? lengths.get(dayAfter(today, -1)) ?? 0;
  return { streak, bestStreak: Math.max(0, ...lengths.values()) };
}

/** @param {Attempt[]} attempts @returns {CountedGame[]} In the order of their times. */
export function gamesOf(attempts) {
  /** @type {Map<string, CountedGame>} */
  const games = new Map();
  for (const attempt of attempts.filter(({ kind }) => kind !== 'practice')) {
    const [id, { kind, at }] = [gameOf(attempt), attempt];
    const game = games.get(id) ?? { id, kind, at: Infinity };
    games.set(id, game);
    if (kind === 'daily') game.kind = kind;
    if (attempt.outcome === 'won' && at < (game.win?.at ?? Infinity)) game.win = attempt;
    game.at = game.win?.at ?? Math.min(game.at, attempt.begun || at);
  }
  return [...games.values()].sort((a, b) => a.at - b.at);
}

/**
 * A tab of an earlier release may have gone on counting, so that the record has two states of one
 * count. They share attempts, and only the later one is given.
 * @param {Fact[]} facts
 */
function earlierTotals(facts) {
  const size = (/** @type {Totals} */ { kinds }) =>
    Object.values(kinds).reduce((sum, { played, wins }) => sum + played + wins, 0);
  const all = ofType(facts, 'totals').map((fact) => /** @type {Totals} */ (fact[2]));
  const ids = new Set();
  return all
    .sort((a, b) => size(b) - size(a))
    .filter(({ counted }) => {
      const isNew = counted.every(([id]) => !ids.has(id));
      for (const [id] of counted) ids.add(id);
      return isNew;
    });
}

/** @param {number} best @param {number} other Either may be 0, for none. */
const least = (best, other) => (best && other ? Math.min(best, other) : best || other);

/** @param {Figures} figures @param {Figures} added */
function addFigures(figures, added) {
  figures.played += added.played;
  figures.wins += added.wins;
  figures.unaidedWins += added.unaidedWins;
  figures.bestTime = least(figures.bestTime, added.bestTime);
  figures.fewestMoves = least(figures.fewestMoves, added.fewestMoves);
  figures.streak = Math.max(figures.streak, added.streak);
  figures.bestStreak = Math.max(figures.bestStreak, added.bestStreak);
}

/** @param {Figures} figures @param {Attempt} win */
function addWin(figures, { help, elapsed, moves }) {
  figures.wins++;
  figures.bestStreak = Math.max(figures.bestStreak, ++figures.streak);
  if (help === HELP.none) figures.unaidedWins++;
  if (help === HELP.shown) return;
  figures.bestTime = least(figures.bestTime, Math.max(1, elapsed));
  figures.fewestMoves = least(figures.fewestMoves, moves);
}

/** @param {Part} record @param {string} today @returns {Record<Kind, Figures>} */
export function statistics(record, today) {
  const since = lastReset(record.facts);
  const totals = since ? [] : earlierTotals(record.facts);
  const games = new Map(
    gamesOf(record.attempts).flatMap((game) => (game.at > since ? [[game.id, game]] : [])),
  );
  const byKind = /** @type {Record<Kind, Figures>} */ (
    Object.fromEntries(KINDS.map((kind) => [kind, { ...NO_FIGURES }]))
  );

  /** Unfinished games whose streak the totals have ended already. */
  const spent = new Set();
  for (const { kinds, counted } of totals) {
    for (const kind of KINDS) addFigures(byKind[kind], kinds[kind] ?? NO_FIGURES);
    for (const [index, [id, kind, isWon]] of counted.entries()) {
      if (isWon) games.delete(id);
      // It counts itself below, under the kind that it has now.
      else if (games.has(id)) byKind[kind].played--;
      if (index > 0) spent.add(id);
    }
  }
  // An earlier release could count a game as played under one kind and as won under another.
  for (const figures of Object.values(byKind)) {
    figures.played = Math.max(figures.played, figures.wins);
  }

  const latest = [...games.values()].at(-1)?.at;
  for (const { id, kind, at, win } of games.values()) {
    byKind[kind].played++;
    if (win) addWin(byKind[kind], win);
    // An unfinished game ends the streak once the player has begun or won another.
    else if (at !== latest && !spent.has(id)) byKind[kind].streak = 0;
  }

  const days = dailyStreaks(record, today);
  const earlierBest = totals.map(({ kinds }) => kinds.daily?.bestStreak ?? 0);
  Object.assign(byKind.daily, days, { bestStreak: Math.max(days.bestStreak, ...earlierBest) });
  return byKind;
}
