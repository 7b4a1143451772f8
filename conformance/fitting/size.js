// How large the cards and the touch targets are, and how much of the table is used.

import { targetOf } from './pointer.js';
import { arrange, boxOf, cardElement, game, hull, pileElement, table } from './stage.js';

/** The renderer draws no card wider than this. */
const WIDEST_CARD_PX = 130;

const drawn = () =>
  hull(
    [
      ...game.piles.map(pileElement),
      ...game.cards.map(cardElement),
      ...table.querySelectorAll('.extra'),
    ].map(boxOf),
  );

/** @param {import('./stage.js').Arrangement} longest The longest column that play can make. */
export async function sizes(longest) {
  await arrange(longest);
  const [used, whole] = [drawn(), boxOf(table)];
  await arrange(null);
  const [opening, card] = [drawn(), boxOf(pileElement(game.piles[0]))];
  const playable = game.piles.flatMap((pile) =>
    [...pile.cards.keys()]
      .filter((idx) => pile.cards[idx].faceUp && game.canPick(pile, idx))
      .map((idx) => targetOf(pile, idx)?.box ?? card),
  );
  const [target] = [card, ...playable].sort((a, b) => a.width * a.height - b.width * b.height);
  return {
    card,
    target,
    used,
    share: (used.width * used.height) / (whole.width * whole.height),
    /** How many times larger the opening deal could be drawn. */
    room: Math.min(
      whole.width / opening.width,
      whole.height / opening.height,
      WIDEST_CARD_PX / card.width,
    ),
  };
}
