// Sentences for the player, put together from text.js.

import { cardName } from '../../cards.js';
import { TEXT } from './text.js';

/** @param {string} template @param {Record<string, string | number>} values */
export const fill = (template, values) =>
  template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {(string | false)[]} parts */
export const sentences = (parts) => parts.filter(Boolean).join(TEXT.betweenSentences);

/** @param {import('./snapshots.js').PileMove} move */
function moveText({ from, idx, to }) {
  const card = cardName(from.cards[idx]);
  if (to.kind === 'foundation') return fill(TEXT.moveHome, { card });
  if (!to.top) return fill(TEXT.moveToEmpty, { card });
  return fill(TEXT.moveOnto, { card, top: cardName(to.top) });
}

/**
 * @param {import('./adviser.js').Advice} advice
 * @param {import('./snapshots.js').PileMove | null} move
 */
export function adviceText({ verdict, undo, startVerdict }, move) {
  if (verdict === 'won' && move) return moveText(move);
  if (startVerdict === 'lost') return TEXT.dealLost;
  return sentences([
    verdict === 'lost' ? TEXT.lost : TEXT.unknown,
    undo > 0 && fill(undo === 1 ? TEXT.undoOne : TEXT.undoMany, { count: undo }),
    undo === 0 && startVerdict === 'won' && TEXT.restartToWin,
    move !== null && fill(TEXT.guess, { move: moveText(move) }),
  ]);
}
