// What the statistics say across all kinds of deal, and what one win has added to them.

import { gamesOf, lastReset, statistics } from './statistics.js';

/** @typedef {import('./types.js').Part} Part */

const RECENT_GAMES = 20;

/** @param {Part} record @param {string} today */
export function overview(record, today) {
  const [byKind, since] = [statistics(record, today), lastReset(record.facts)];
  const kinds = Object.values(byKind).filter(({ played }) => played > 0);
  const games = gamesOf(record.attempts).filter(({ at }) => at > since);
  // The latest game may yet be won.
  const decided = games.at(-1)?.win ? games : games.slice(0, -1);
  const run = decided.length - 1 - decided.map(({ win }) => Boolean(win)).lastIndexOf(false);
  // An earlier release kept only totals, whose order across kinds is not known.
  const earlier = kinds.length === 1 && kinds[0] !== byKind.daily ? kinds[0].streak : 0;
  return {
    byKind,
    played: kinds.reduce((sum, { played }) => sum + played, 0),
    wins: kinds.reduce((sum, { wins }) => sum + wins, 0),
    streak: Math.max(run, earlier),
    recent: games.slice(-RECENT_GAMES).map(({ win }) => win),
  };
}

/**
 * @param {Part} record @param {import('./types.js').Attempt} win @param {string} today
 * @returns {{bests: string[], streak: number}} The keys of the texts for what it has bettered among
 *   its kind of deal, and the wins or, for a daily deal, the days in a row.
 */
export function feats(record, { id, kind }, today) {
  if (kind === 'practice') return { bests: [], streak: 0 };
  const { byKind, streak } = overview(record, today);
  const attempts = record.attempts.filter((other) => other.id !== id);
  const [before, now] = [statistics({ ...record, attempts }, today)[kind], byKind[kind]];
  const bests = Object.entries({
    firstWin: before.wins === 0 && now.wins > 0,
    newBestTime: now.bestTime < before.bestTime,
    newFewestMoves: now.fewestMoves < before.fewestMoves,
  });
  return {
    bests: bests.flatMap(([key, holds]) => (holds ? key : [])),
    streak: kind === 'daily' ? now.streak : streak,
  };
}
