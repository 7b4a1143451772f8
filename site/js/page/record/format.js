// A record as JSON, in storage and in a backup file. An attempt is a row and not an object, so that
// ten thousand fit in the browser's storage. Rows, kinds and outcomes may only grow at their ends.

/** @typedef {import('./types.js').Attempt} Attempt */
/** @typedef {import('./types.js').Part} Part */

export const RECORD_VERSION = 2;
/** @type {import('./types.js').Kind[]} */
export const KINDS = [
  'winnable',
  'random',
  'numbered',
  'easy',
  'medium',
  'hard',
  'daily',
  'practice',
  'no-luck',
];
/** @type {Attempt['outcome'][]} */
const OUTCOMES = ['open', 'won', 'deleted'];

/** @type {import('./types.js').Figures} */
export const NO_FIGURES = {
  played: 0,
  wins: 0,
  unaidedWins: 0,
  bestTime: 0,
  fewestMoves: 0,
  streak: 0,
  bestStreak: 0,
};

/** @param {unknown} condition What stored data must satisfy. @returns {asserts condition} */
export function demand(condition) {
  if (!condition) throw new Error('Unreadable record');
}

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {unknown} value */
const isText = (value) => typeof value === 'string';

/** @param {unknown} value */
export const isDate = (value) =>
  isText(value) && new Date(value).toJSON()?.slice(0, 10) === value && value.length === 10;

/** @param {string} text @returns {string} Its 32-bit FNV-1a hash. */
export function hash(text) {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** @param {Attempt} attempt Empty values at the row's end are left out. */
export function formatAttempt(attempt) {
  const { id, deal, version, kind, at, outcome, elapsed, moves, help } = attempt;
  const { origin, date, begun, table, progress } = attempt;
  const [kindIndex, outcomeIndex] = [KINDS.indexOf(kind), OUTCOMES.indexOf(outcome)];
  const optional = [help, origin, date, begun, table, progress];
  while (optional.length > 0 && !optional.at(-1)) optional.pop();
  return [id, deal, version, kindIndex, at, outcomeIndex, elapsed, moves, ...optional];
}

/** @param {any} row @returns {Attempt} Throws unless every value is of its type. */
export function parseAttempt(row) {
  const [id, deal, version, kindIndex, at, outcomeIndex, elapsed, moves, help = 0] = row;
  const [origin = '', date = '', begun = 0, table = '', progress = null] = row.slice(9);
  const [kind, outcome] = [KINDS[kindIndex], OUTCOMES[outcomeIndex]];
  demand([kindIndex, outcomeIndex, deal, at, elapsed, moves, help, begun].every(isCount));
  demand([id, origin, table].every(isText) && kind && outcome && (date === '' || isDate(date)));
  demand(version.constructor === Object && Object.values(version).every(isCount));
  if (progress !== null || outcome === 'open') {
    const { seed, options, trail, made, hostMoves, position, rules, redoTime } = progress;
    demand([made, hostMoves, redoTime].every(isCount) && [trail, position, rules].every(isText));
    demand(Number.isFinite(seed) && options.constructor === Object);
  }
  const result = { id, deal, version, kind, at, outcome, elapsed, moves, help, origin, date };
  return Object.assign(result, { begun, table, progress });
}

/** @param {any} totals */
const areTotals = ({ kinds, counted }) =>
  Object.values(kinds).every((each) => Object.keys(NO_FIGURES).every((it) => isCount(each[it]))) &&
  counted.every((/** @type {any} */ [id, kind]) => isText(id) && KINDS.includes(kind));

/** @param {any} fact @returns {import('./types.js').Fact} */
export function parseFact(fact) {
  const [key, rank, value] = fact;
  const [type, subject] = key.split(' ');
  demand(Array.isArray(fact) && isCount(rank));
  if (type === 'totals') demand(areTotals(value));
  if (type === 'recent') demand(isCount(value));
  if (type === 'day') demand(isDate(subject));
  if (['reset', 'help', 'told'].includes(type)) demand(isCount(Number(subject)));
  return /** @type {import('./types.js').Fact} */ (fact);
}

/** @param {Part} part */
export const formatPart = ({ attempts, facts }) => ({
  attempts: attempts.map(formatAttempt),
  facts,
});

/** @param {any} data @returns {Part} */
export const parsePart = ({ attempts, facts }) => ({
  attempts: attempts.map(parseAttempt),
  facts: facts.map(parseFact),
});
