// Reading and setting a Yukon's cards by the kind and order of its piles, in Node or in a page.

/** @typedef {import('./session.js').Game} Game */
/** @typedef {{columns: string[][], foundations: string[][]}} Board In the project's notation. */

/** @param {{rank: number, suit: string}} card */
export const nameOf = ({ rank, suit }) => ' A23456789TJQK'[rank] + suit;

/** @param {Game} game @param {string} kind */
export const pilesOf = (game, kind) => game.piles.filter((pile) => pile.kind === kind);

/** @param {Game} game @returns {Board} */
export function boardOf(game) {
  const [columns, foundations] = ['tableau', 'foundation'].map((kind) =>
    pilesOf(game, kind).map(({ cards }) => cards.map((c) => (c.faceUp ? '' : '-') + nameOf(c))),
  );
  return { columns, foundations };
}

/** @param {Game} game @param {Board} board */
export function loadBoard(game, { columns, foundations }) {
  const ids = new Map(game.cards.map((card) => [nameOf(card), card.id]));
  const p = game.piles.map((pile) => {
    const lists = { tableau: columns, foundation: foundations }[String(pile.kind)];
    const names = lists?.[pilesOf(game, pile.kind).indexOf(pile)] ?? [];
    return names.map((name) => name.replace(/\w+/, (card) => ids.get(card) ?? card));
  });
  game.restore({ ...game.snapshot(), p });
}
