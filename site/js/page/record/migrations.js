// Reads the formats that earlier releases stored. Samples that they wrote are in tests/data.

import { HELP } from './attempts.js';
import {
  demand,
  formatAttempt,
  hash,
  KINDS,
  NO_FIGURES,
  parseAttempt,
  parseFact,
} from './format.js';
import { formatActions, positionHash } from './trail.js';

/** @typedef {import('./types.js').Attempt} Attempt */
/** @typedef {import('./types.js').Part} Part */

/** The rules, the number of a further table in one article, the kind of value, and the deal. */
const NAME = /^(.*?)(?:\.frame(\d+))?\.(game|recent|statistics|days)(?:\.(\d+))?(\.aside\.\d+)?$/;
/** Version 1 kept no times, so its games get these, in their order. All are before any real time. */
const LONG_AGO = { begun: 1, underOtherRules: 1000, underTodays: 2000 };
/** Version 1 remembered which attempts it had counted for this many. */
const LISTED_ATTEMPTS = 100;

/**
 * Version 1 kept one save for each deal, and counters, under a name that spelt out the rules. This
 * takes those of all rules, and those that were set aside for not suiting the module at hand.
 * @param {[name: string, text: string][]} entries
 * @param {string | undefined} todaysRules Their games are taken for the latest.
 * @param {() => void} onUnreadable
 * @returns {Part} Its ids and versions follow from the entries, so merging it again adds nothing.
 */
export function fromVersion1(entries, todaysRules, onUnreadable) {
  /** @type {Part} */
  const part = { attempts: [], facts: [] };
  /** @param {string} type @param {(data: any, name: string[]) => void} take */
  const forEach = (type, take) => {
    for (const [name, text] of entries) {
      const [, rules, frame = '1', found, deal, isAside] = NAME.exec(name) ?? [];
      try {
        if (found !== type) continue;
        const { version, data } = JSON.parse(text);
        demand(version === 1);
        take(data, [rules, `#${frame}`, deal]);
      } catch {
        if (!isAside) onUnreadable();
      }
    }
  };

  /** @param {string} rules */
  const latestUnder = (rules) =>
    hash(rules) === todaysRules ? LONG_AGO.underTodays : LONG_AGO.underOtherRules;
  /** @type {Map<string, number[]>} */
  const recentDeals = new Map();
  /** @type {[rules: string, attempt: Attempt][]} */
  const saved = [];
  forEach('recent', (deals, [rules, table]) => {
    part.facts.push(parseFact([`recent ${table}`, latestUnder(rules), deals[0]]));
    recentDeals.set(rules + table, [...deals]);
  });
  forEach('game', (data, [rules, table, deal]) => {
    const age = recentDeals.get(rules + table)?.indexOf(Number(deal)) ?? -1;
    const at = age < 0 ? LONG_AGO.begun + 1 : latestUnder(rules) - 2 * age;
    const { beforeRestart, game, redo } = data;
    // A restart left the moves in the redo list. Only the first release kept no copy beside it.
    const isPlayed = game.moves > 0 || (redo.length > 0 && !beforeRestart);
    const copies = [beforeRestart, isPlayed && data].flatMap((copy, index) =>
      copy ? attemptOf(copy, rules, { deal: Number(deal), table, at: at - 1 + index }) : [],
    );
    for (const copy of copies) saved.push([rules, copy]);
  });
  forEach('statistics', (data, [rules]) => {
    const attempts = saved.filter(([own]) => own === rules).map(([, attempt]) => attempt);
    const totals = totalsOf(data, attempts);
    part.facts.push(parseFact([`totals ${hash(JSON.stringify(totals))}`, 0, totals]));
  });
  forEach('days', (dates) => {
    for (const date of dates) part.facts.push(parseFact([`day ${date}`, 0]));
  });
  return { ...part, attempts: saved.map(([, attempt]) => attempt) };
}

/**
 * A game and its copy from before a restart had one id. They become two diverged copies.
 * @param {any} data @param {string} rules @param {Pick<Attempt, 'deal' | 'table' | 'at'>} known
 */
function attemptOf(data, rules, known) {
  // The first release did not record the kind, nor whether a game was aided.
  const { game, redo, elapsed, attempt: id, isAided = true, redoTime = 0 } = data;
  const { seed, options, actions, snap, undo } = game;
  /** @type {Attempt} */
  const attempt = {
    ...known,
    id,
    version: { [hash(JSON.stringify([game, redo]))]: 1 },
    kind: options.daily ? 'daily' : (data.kind ?? options.kind ?? 'numbered'),
    outcome: game.won ? 'won' : 'open',
    elapsed,
    moves: actions?.length ?? game.moves,
    help: isAided ? HELP.aided : HELP.none,
    origin: '',
    date: options.daily ?? '',
    begun: LONG_AGO.begun,
    progress: {
      seed,
      options,
      trail: formatActions(actions ? [...actions, ...redo] : []),
      made: actions?.length ?? 0,
      hostMoves: game.moves,
      position: positionHash(snap),
      // Every module that was not ours had this name, so which one it was is unknown.
      rules: rules === 'module' ? '' : hash(rules),
      redoTime,
      ...(!actions && { snap, undo }),
    },
  };
  return parseAttempt(formatAttempt(attempt));
}

/** @param {any} data @param {Attempt[]} saved Under the same rules. */
function totalsOf({ kinds, attempts }, saved) {
  /** @type {import('./types.js').Totals} */
  const totals = { kinds: {}, counted: [] };
  const [latest] = attempts;
  for (const kind of KINDS.filter((each) => kinds[each])) {
    // Leaving a game ended the streak, but not for good until another was begun.
    const pending = latest?.kind === kind && !latest.isWon && latest.lostStreak;
    totals.kinds[kind] = { ...NO_FIGURES, ...kinds[kind], ...(pending && { streak: pending }) };
  }
  for (const { id, kind, isWon } of attempts) totals.counted.push([id, kind, isWon]);
  for (const { id, kind, outcome } of attempts.length < LISTED_ATTEMPTS ? [] : saved) {
    const isListed = totals.counted.some(([listed]) => listed === id);
    if (!isListed) totals.counted.push([id, kind, outcome === 'won']);
  }
  return totals;
}
