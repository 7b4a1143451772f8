// Thinks ahead off the main thread: about the game in play first, then about the next deal.

import { Adviser } from './adviser.js';
import { AHEAD, findWinnable } from './dealing/winnable.js';

/**
 * @typedef {object} Request
 * @property {import('./position.js').GameRules} [rules] Starts afresh, dropping all work.
 * @property {string[]} [keys] A game's positions to study, in place of any earlier ones.
 * @property {number} [seed] Where to start looking for a winnable deal.
 */

/** A quick pass comes first, so that one hard position does not hold up the rest. */
const NODES_PER_PASS = [20000, 500000];
const TURN_MS = 10;

/** @type {import('./position.js').GameRules} */
let rules;
/** @type {Adviser} */
let adviser;
/** @type {Generator | null} */
let studying = null;
/** @type {Generator | null} */
let dealing = null;
let isTurnDue = false;

/** @param {string[]} keys */
function* study(keys) {
  for (const nodes of NODES_PER_PASS) {
    for (const { finding } of adviser.study(keys, nodes)) {
      if (finding) postMessage({ finding });
      yield;
    }
  }
}

/** @param {number} seed */
function* prepareDeal(seed) {
  postMessage({ deal: yield* findWinnable(rules, seed, AHEAD) });
}

/** Work goes in short turns, between which a new request can replace it. */
function takeTurn() {
  for (const end = performance.now() + TURN_MS; performance.now() < end; ) {
    if (studying) studying = studying.next().done ? null : studying;
    else if (dealing) dealing = dealing.next().done ? null : dealing;
    else break;
  }
  isTurnDue = Boolean(studying ?? dealing);
  if (isTurnDue) setTimeout(takeTurn);
}

addEventListener('message', (/** @type {MessageEvent<Request>} */ { data }) => {
  if (data.rules) {
    rules = data.rules;
    adviser = new Adviser(rules);
    studying = null;
    dealing = null;
  }
  if (data.keys) studying = study(data.keys);
  if (data.seed) dealing = prepareDeal(data.seed);
  if (!isTurnDue) setTimeout(takeTurn);
  isTurnDue = true;
});
