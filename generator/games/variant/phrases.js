// Sentences for the player, put together from text.js.

import { cardName, isRed } from '../../cards.js';
import { LANG, TEXT } from './text.js';

const PLURALS = new Intl.PluralRules(LANG);

/**
 * A catalogue's text with its values filled in. One with plural forms goes by `count`.
 * @param {string | Record<string, string>} entry @param {Record<string, string | number>} values
 */
export function fill(entry, values = {}) {
  const form = PLURALS.select(Number(values.count));
  const template = typeof entry === 'string' ? entry : (entry[form] ?? entry.other);
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {string} key @param {Record<string, string | number>} [values] */
export const say = (key, values) => fill(TEXT[key], values);

/** @param {(string | false)[]} parts */
export const sentences = (parts) => parts.filter(Boolean).join(say('betweenSentences'));

/**
 * What a card may be put on, as in "8♥ needs a black 9."
 * @param {import('./position.js').PlayRules} rules @param {import('../../cards.js').Card} card
 */
export function needText({ build, direction }, card) {
  const steps = direction === 'down' ? [1] : [-1, 1];
  const ranks = steps.map((step) => card.rank + step).filter((rank) => rank >= 1 && rank <= 13);
  const [first, second] = ranks.map((rank) =>
    build === 'same-suit' ? cardName({ ...card, rank }) : say('ranks').split(',')[rank - 1],
  );
  const key = {
    'alternate-colour': isRed(card.suit) ? 'needsBlack' : 'needsRed',
    'same-suit': 'needsCard',
    'other-suit': 'needsOtherSuit',
    'any-suit': 'needsRank',
  }[build];
  const parent = second ? say('either', { first, second }) : first;
  return say(first ? key : 'needsEmpty', { card: cardName(card), parent });
}

/** @param {import('./snapshots.js').PileMove} move */
function moveText({ from, idx, to }) {
  const card = cardName(from.cards[idx]);
  if (to.kind === 'foundation') return say('moveHome', { card });
  if (!to.top) return say('moveToEmpty', { card });
  return say('moveOnto', { card, top: cardName(to.top) });
}

/**
 * @param {import('./adviser.js').Advice} advice
 * @param {import('./snapshots.js').PileMove | null} move
 */
export function adviceText({ verdict, undo, startVerdict }, move) {
  if (verdict === 'won' && move) return moveText(move);
  if (startVerdict === 'lost') return say('dealLost');
  return sentences([
    verdict === 'lost' ? say('lost') : say('unknown'),
    undo > 0 && say('undoToWin', { count: undo }),
    undo === 0 && startVerdict === 'won' && say('restartToWin'),
    move !== null && say('guess', { move: moveText(move) }),
  ]);
}
