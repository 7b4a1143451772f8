// A place is what a card lies on, or what a move puts it on: another card's number, or a constant.
// Saved lines hold these numbers, so none may change. Other side piles define their own places.

/** Any foundation. */
export const HOME = -1;
/** No card. For example, it is what lies on a column's top card. */
export const NOTHING = -2;
/** The bottom of a column. */
export const TABLE = -3;
/** Both kinds of stock have this place. */
export const STOCK = -5;
export const STOCK_PILE = {
  name: 'stock',
  place: STOCK,
  dealt: Infinity,
  isStack: true,
  isStock: true,
};
/** The move that deals from the stock, or turns the waste over. */
export const DEAL = { card: NOTHING, onto: -7 };

const MOST_COLUMNS = 10;

/**
 * The place at the bottom of a given column, for when the column matters. It is its own inverse.
 * @param {number} column
 */
export const bottomOf = (column) => -8 - column;

/** @param {number} place */
export const isColumnBottom = (place) => place <= bottomOf(0) && place > bottomOf(MOST_COLUMNS);

/** Whether it is neither a column nor a foundation, as a cell is. @param {number} place */
export const isSidePile = (place) => place < TABLE && !isColumnBottom(place);
