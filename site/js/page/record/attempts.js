// Merging records. Two tabs, a backup file and an article's copy all use this one operation. Its
// outcome is the same in any order, and merging the same thing twice changes nothing.

import { formatAttempt } from './format.js';

/** @typedef {import('./types.js').Attempt} Attempt */
/** @typedef {import('./types.js').Fact} Fact */
/** @typedef {import('./types.js').Part} Part */

/** `aided` is a hint, an undo or a look at the hidden cards. `shown` is a whole win. */
export const HELP = { none: 0, aided: 1, shown: 2 };

/** @param {Attempt} attempt Whether a move has ever been made in it. */
export const isBegun = ({ version }) => Object.keys(version).length > 0;

/** @param {Attempt} attempt Attempts with the same one count as one game. */
export const gameOf = ({ id, origin }) => origin || id;

/** @param {Attempt} later @param {Attempt} earlier Whether it is that copy, or went on from it. */
export const follows = (later, earlier) =>
  later.id === earlier.id &&
  Object.entries(earlier.version).every(([tab, count]) => later.version[tab] >= count);

/** @param {Attempt} attempt @param {string} tab Whoever changes it. */
export const nextVersion = ({ version }, tab) => ({ ...version, [tab]: (version[tab] ?? 0) + 1 });

/** @param {Attempt} attempt @returns {Attempt} Only what the statistics need. */
export const resultOf = (attempt) => ({ ...attempt, begun: 0, table: '', progress: null });

/** @param {Fact[]} facts @param {string} type */
export const ofType = (facts, type) => facts.filter(([key]) => key.startsWith(`${type} `));

/** @param {Fact} fact */
export const subjectOf = ([key]) => key.split(' ')[1];

/** @param {string} a @param {string} b */
const compare = (a, b) => Number(a > b) - Number(a < b);

/** @param {Attempt} attempt */
const versionText = ({ version }) => String(Object.entries(version).sort());

/**
 * Without a new version, an attempt can only gain time or become a result, which is shorter.
 * @param {Attempt} a @param {Attempt} b Of the same version.
 */
function joined(a, b) {
  const elapsed = Math.max(a.elapsed, b.elapsed);
  const copies = [a, b].map((copy) => ({ ...copy, elapsed }));
  const [first, second] = copies.map((copy) => JSON.stringify(formatAttempt(copy)));
  return copies[Number((first.length - second.length || compare(first, second)) > 0)];
}

/** @param {Attempt[]} attempts Drops each copy that another went on from. Diverged ones all stay. */
function latestCopies(attempts) {
  /** @type {Map<string, Attempt[]>} */
  const copiesById = new Map();
  for (const attempt of attempts) {
    const copies = copiesById.get(attempt.id);
    if (!copies) {
      copiesById.set(attempt.id, [attempt]);
      continue;
    }
    const later = copies.find((copy) => follows(copy, attempt));
    if (later && !follows(attempt, later)) continue;
    const diverged = copies.filter((copy) => !follows(attempt, copy));
    copiesById.set(attempt.id, [...diverged, later ? joined(later, attempt) : attempt]);
  }
  return [...copiesById.values()]
    .flat()
    .sort((a, b) => compare(a.id, b.id) || compare(versionText(a), versionText(b)));
}

/** @param {Fact[]} facts */
function standingFacts(facts) {
  const sorted = facts.sort(
    (a, b) => compare(a[0], b[0]) || a[1] - b[1] || compare(JSON.stringify(a), JSON.stringify(b)),
  );
  return sorted.filter(([key], index) => key !== sorted[index + 1]?.[0]);
}

/** @param {Partial<Part>[]} parts @returns {Part} Sorted, so that equal records have equal texts. */
export const merge = (...parts) => ({
  attempts: latestCopies(parts.flatMap(({ attempts = [] }) => attempts)),
  facts: standingFacts(parts.flatMap(({ facts = [] }) => facts)),
});
