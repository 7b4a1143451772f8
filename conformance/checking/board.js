// Reading and setting a Yukon's cards by the kind and order of its piles, in Node or in a page.

/** @typedef {import('./session.js').Game} Game */
/** @typedef {Record<string, string[][]>} Board By the keys of KINDS, in the project's notation. */

const KINDS = {
  columns: 'tableau',
  foundations: 'foundation',
  cells: 'cell',
  stock: 'stock',
  waste: 'waste',
};

/** @param {{rank: number, suit: string}} card */
export const nameOf = ({ rank, suit }) => ' A23456789TJQK'[rank] + suit;

/** @param {{rank: number, suit: string, id: string}} card */
const nameWithCopy = (card) => nameOf(card) + (card.id.endsWith('_1') ? '#2' : '');

/** @param {Game} game @param {string} kind */
export const pilesOf = (game, kind) => game.piles.filter((pile) => pile.kind === kind);

/** @param {Game} game @returns {Board} It leaves out the kinds of pile that Yukon lacks, if the game does. */
export function boardOf(game) {
  const kinds = Object.entries(KINDS).filter(
    ([, kind], i) => i < 2 || pilesOf(game, kind).length > 0,
  );
  return Object.fromEntries(
    kinds.map(([key, kind]) => [
      key,
      pilesOf(game, kind).map(({ cards }) =>
        cards.map((c) => (c.faceUp ? '' : '-') + nameWithCopy(c)),
      ),
    ]),
  );
}

/** @param {Game} game @param {Board} board */
export function loadBoard(game, board) {
  const ids = new Map(game.cards.map((card) => [nameWithCopy(card), card.id]));
  const lists = new Map(
    Object.entries(KINDS).flatMap(([key, kind]) =>
      pilesOf(game, kind).map((pile, i) => [pile, board[key]?.[i]]),
    ),
  );
  const p = game.piles.map((pile) =>
    (lists.get(pile) ?? []).map((name) => name.replace(/[\w#]+/, (card) => ids.get(card) ?? card)),
  );
  game.restore({ ...game.snapshot(), p });
}
