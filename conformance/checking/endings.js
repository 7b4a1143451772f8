// Finds lines that reach the end of any game, for the checks to follow.

import { DISTANCES } from '../searching/distances.js';
import { Search } from '../searching/search.js';
import { begin, doing } from './doing.js';
import { countCards, isCleared, LAID_OUT } from './progress.js';
import { Session } from './session.js';

/** @typedef {import('./session.js').Script} Script */

/** In moves tried. After the first ending, a fifth of it goes on looking for more. */
const BUDGET = 350_000;
const PATIENCE = 300;
/** What a deal costs at least, so that a game with no moves ends the search too. */
const DEAL_COST = 100;
const ENDINGS = 3;

/**
 * @param {Session} session @param {Search} search
 * @returns {{isEnding: boolean, bare: Script | null}} `bare` leads to a position
 *   with no card laid out, which is the win in some games but not in all.
 */
function searchDeal(session, search) {
  const { game } = session;
  let [bare, mayBare] = [/** @type {Script | null} */ (null), countCards(game, LAID_OUT) > 0];
  try {
    for (const _ of search.positions(PATIENCE)) {
      if (game.won || isCleared(game)) return { isEnding: true, bare };
      if (mayBare && countCards(game, LAID_OUT) === 0) {
        [bare, mayBare] = [scriptOf(session, search), false];
      }
      begin('a move');
    }
  } catch {
    return { isEnding: true, bare }; // The check `runs` will meet the exception again.
  }
  return { isEnding: false, bare };
}

/** @param {Session} session @param {Search} search @returns {Script} */
function scriptOf({ deal, notation }, { line }) {
  const steps = line.map(({ card, from, to }) =>
    to ? `${notation.card(card)}>${notation.pile(to)}` : `tap:${notation.pile(from)}`,
  );
  return { deal, steps };
}

/**
 * Yields after each deal.
 * @param {import('./session.js').Subject} subject @param {{seed: number, depth: number}} request
 */
export function* findEndings(subject, { seed, depth }) {
  const random = subject.mulberry32(seed);
  /** @type {Record<'endings' | 'bare', Script[]>} */
  const found = { endings: [], bare: [] };
  let [deals, tried] = [0, 0];
  const budget = () => (BUDGET * depth) / (found.endings.length > 0 ? 5 : 1);
  while (found.endings.length < ENDINGS * depth && tried < budget()) {
    const deal = 1 + Math.floor(random() * 1e6);
    doing.where = () => `the search of deal ${deal}`;
    const session = new Session(subject, deal);
    doing.call = 'a move';
    const search = new Search(session.game, DISTANCES[deals++ % DISTANCES.length]);
    const { isEnding, bare } = searchDeal(session, search);
    if (isEnding) found.endings.push(scriptOf(session, search));
    if (bare) found.bare.push(bare);
    tried += Math.max(search.tried, DEAL_COST);
    yield;
  }
  return { ...found, deals };
}
