// Reading and setting a Yukon's cards by the kind and order of its piles, in Node or in a page.

/** @typedef {import('./session.js').Game} Game */
/** @typedef {Record<string, string[][]>} Board The piles of each `keyOf`, in the project's notation. */

/** @type {Record<string, string>} */
const KEYS = { tableau: 'columns', foundation: 'foundations' };

/** @param {Game['piles'][0]} pile One for which the host has no kind may have a name in `meta`. */
const keyOf = ({ kind, meta }) => KEYS[kind] ?? meta.name ?? kind;

/** @param {{rank: number, suit: string}} card */
export const nameOf = ({ rank, suit }) => ' A23456789TJQK'[rank] + suit;

/** @param {{rank: number, suit: string, id: string}} card */
const nameWithCopy = (card) => nameOf(card) + (card.id.endsWith('_1') ? '#2' : '');

/** @param {Game} game @param {string} kind */
export const pilesOf = (game, kind) => game.piles.filter((pile) => pile.kind === kind);

/** @param {Game} game @returns {Board} */
export function boardOf(game) {
  /** @type {Board} */
  const board = { columns: [], foundations: [] };
  for (const pile of game.piles) {
    board[keyOf(pile)] ??= [];
    board[keyOf(pile)].push(
      pile.cards.map((card) => (card.faceUp ? '' : '-') + nameWithCopy(card)),
    );
  }
  return board;
}

/** @param {Game} game @param {Board} board */
export function loadBoard(game, board) {
  const ids = new Map(game.cards.map((card) => [nameWithCopy(card), card.id]));
  const left = structuredClone(board);
  const p = game.piles.map((pile) =>
    (left[keyOf(pile)]?.shift() ?? []).map((name) =>
      name.replace(/[\w#]+/, (card) => ids.get(card) ?? card),
    ),
  );
  game.restore({ ...game.snapshot(), p });
}
