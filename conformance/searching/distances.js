// Guesses at how far any game is from a win. They know the kinds of pile, and no game's rules.

/** @typedef {import('./search.js').Game} Game */
/** @typedef {ReturnType<typeof countsOf>} Counts */

/** @param {Game} game */
function countsOf({ piles }) {
  const counts = {
    stock: 0,
    waste: 0,
    /** Cards that are neither at home nor in the stock or the waste, and the piles they are in. */
    laidOut: 0,
    occupied: 0,
    hidden: 0,
    /** Cards that lie on anything but the next rank up, and on anything but that in their suit. */
    offRank: 0,
    offSuit: 0,
    /** Cards that lie above a lower one of their suit, laid out or in the waste. */
    burying: 0,
  };
  for (const { kind, cards } of piles) {
    if (kind === 'foundation' || kind === 'done' || cards.length === 0) continue;
    if (kind === 'stock' || kind === 'waste') counts[kind] += cards.length;
    else counts.occupied++;
    if (kind === 'stock') continue;
    /** @type {Record<string, number>} */
    const lowest = { S: 13, H: 13, D: 13, C: 13 };
    for (let idx = 0; idx < cards.length; idx++) {
      const [{ rank, suit, faceUp }, under] = [cards[idx], cards[idx - 1]];
      if (rank > lowest[suit]) counts.burying++;
      else lowest[suit] = rank;
      if (kind === 'waste') continue;
      counts.laidOut++;
      if (!faceUp) counts.hidden++;
      const isInRank = under ? under.faceUp && under.rank === rank + 1 : rank === 13;
      if (!isInRank) counts.offRank++;
      if (!isInRank || (under && under.suit !== suit)) counts.offSuit++;
    }
  }
  return counts;
}

/** @type {Partial<Counts>[]} */
const WEIGHTS = [
  // Bring cards home, and uncover the low ones.
  { laidOut: 4, stock: 4, waste: 4, hidden: 4, burying: 2, offRank: 1, occupied: 1 },
  // Make room. A card costs more in the stock than laid out, so this is willing to deal.
  { laidOut: 2, stock: 4, waste: 4, hidden: 2, burying: 1, offSuit: 1, occupied: 3 },
  // Build suits in the columns.
  { laidOut: 1, stock: 3, waste: 3, hidden: 2, burying: 1, offSuit: 2, occupied: 2 },
  // Clear what is laid out, wherever it goes.
  { laidOut: 3, hidden: 1 },
];

/** @type {((game: Game) => number)[]} */
export const DISTANCES = WEIGHTS.map((weights) => {
  const terms = /** @type {[keyof Counts, number][]} */ (Object.entries(weights));
  return (game) => {
    const counts = countsOf(game);
    return terms.reduce((sum, [name, weight]) => sum + weight * counts[name], 0);
  };
});
