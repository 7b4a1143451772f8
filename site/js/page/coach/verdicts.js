// What the review says of a position in the game's own line.

import { cardOf } from '../../../../generator/runtime/session/snapshots.js';
import { pageText, words } from '../words.js';

/** @typedef {import('../../../../generator/runtime/session/session.js').SessionGame} SessionGame */
/** @typedef {import('../../../../generator/runtime/advice/findings.js').Review} Findings */
/** @typedef {import('./move-list.js').MoveList} MoveList */

/** @param {string[]} items */
const listOf = (items) => new Intl.ListFormat(words.lang).format(items);

/** @param {SessionGame} game @param {NonNullable<Findings['why']>} why */
function lossInWords(game, { lying, home, stuck }) {
  /** @param {number[]} cards */
  const listed = (...cards) => listOf(cards.map((it) => words.cardName(cardOf(game, it))));
  return words.sentences([
    pageText('lost'),
    ...lying.map(({ card, on, needer }) =>
      pageText(needer === card ? 'liesOn' : 'liesOnNeeded', {
        card: listed(card),
        cards: listed(...on),
        needer: listed(needer),
      }),
    ),
    ...home.map((card) => pageText('wentHome', { card: listed(card) })),
    pageText(stuck.length === 1 ? 'neverMoves' : 'neverMove', { cards: listed(...stuck) }),
  ]);
}

/**
 * @param {SessionGame} game It shows the position before the losing move.
 * @param {NonNullable<Findings['judgement']>} judgement @param {number} n @param {string} card That whole move.
 */
function judgementInWords(game, judgement, n, card) {
  const { phrases, piles } = game.session;
  const move = phrases.move(piles.pileMoveOf(game, judgement.better ?? judgement.lucky));
  if (judgement.cause === 'mistake') {
    return words.sentences([
      pageText('mistake', { n, card, move }),
      phrases.reason(judgement.reason),
    ]);
  }
  const key = judgement.cause === 'luck' ? 'badLuck' : 'unjudged';
  return words.sentences([pageText(key, { n, card }), pageText('wouldHaveWon', { move })]);
}

/**
 * @param {SessionGame} game It shows the position after `at` moves.
 * @param {MoveList} own It does not win. @param {Findings} found @param {number} at
 */
export function verdictInWords(game, { steps }, found, at) {
  const { lastWinnable, firstLost, judgement } = found;
  if (found.why && (at === firstLost || firstLost === 0)) return lossInWords(game, found.why);
  if (firstLost === 0) return pageText('dealLost');
  if (lastWinnable === steps.length) return pageText('neverLost');
  if (judgement && at === lastWinnable)
    return judgementInWords(game, judgement, at + 1, steps[at].label);
  if (at <= lastWinnable) return pageText('stillWinnable');
  if (at < firstLost) return pageText('unknown');
  return judgement ? pageText('lost') : pageText('lostBy', { n: firstLost });
}

/**
 * @param {MoveList} own It wins.
 * @param {import('../../../../generator/runtime/advice/findings.js').WonGame} analysis @param {number} at
 */
export function winInWords({ steps }, { guesses, shorter }, at) {
  if (guesses.includes(at)) return pageText('luckyGuess', { n: at + 1, card: steps[at].label });
  const moves = listOf(guesses.map((index) => String(index + 1)));
  return words.sentences([
    guesses.length > 0 ? pageText('guesses', { moves }) : pageText('noGuesses'),
    shorter
      ? pageText('shorterWay', { count: steps.length - shorter.length })
      : pageText('noShorterWay'),
  ]);
}
