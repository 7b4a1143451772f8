// A place is what a card lies on, or what a move puts it on: another card's number, or one of these.
// Saved lines hold these numbers, so none may change. A pile's own file names its place.

/** Any foundation. */
export const HOME = -1;
/** No card, as on top of a top card. */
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

export const MOST_COLUMNS = 10;

/**
 * The bottom of one certain column, for when it matters which. Given that place, it gives the column.
 * @param {number} column
 */
export const bottomOf = (column) => -8 - column;

/** @param {number} place */
export const isColumnBottom = (place) => place <= bottomOf(0) && place > bottomOf(MOST_COLUMNS);

/** @param {number} place Whether it is a pile beside the columns and foundations, such as a cell. */
export const isSidePile = (place) => place < TABLE && !isColumnBottom(place);
