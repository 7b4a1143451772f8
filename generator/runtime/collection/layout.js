// Makes space in a game's layout for our panel, which has the switch between kinds of deal. All
// lengths are in card sizes. The panel's text does not shrink with the cards, so the more columns a
// table has, the taller the panel is in those units.

/** @typedef {import('../../engine.js').Layout} Layout */
/** @typedef {Layout['piles'][string]} Spot */

const id = 'deal-choice';
/** These kinds of pile have a count or a fan below them, so no other pile may go there. */
const OVERHANGING = ['slot', 'stock', 'waste'];

/**
 * @param {Layout} layout The game's own layout. Its piles are moved in place.
 * @param {import('../../engine.js').Orientation} orient
 * @param {import('../../engine.js').Pile[]} piles @returns {Layout}
 */
export function withPanel(layout, orient, piles) {
  const spotsOf = (/** @type {(kind: string) => boolean} */ isWanted) =>
    piles.filter(({ kind }) => isWanted(kind)).map((pile) => layout.piles[pile.id]);
  const columns = spotsOf((kind) => kind === 'tableau');
  const others = spotsOf((kind) => kind !== 'tableau');
  if (orient === 'portrait') return aboveColumns(layout, columns, others);

  // The other piles form rows beside the columns, and the panel goes under the last row.
  const last = OVERHANGING.flatMap((wanted) => spotsOf((kind) => kind === wanted));
  const first = others.filter((spot) => !last.includes(spot));
  const x = Math.max(...columns.map((spot) => spot.x)) + 1.2;
  const w = Math.max(others.length <= 4 ? 2 : 3, Math.ceil(others.length / 3), last.length);
  const rows = Math.ceil(others.length / w);
  const lastStart = Math.max(first.length, (rows - 1) * w);
  for (const spot of others) {
    const place = last.includes(spot) ? lastStart + last.indexOf(spot) : first.indexOf(spot);
    Object.assign(spot, { x: x + (place % w), y: Math.floor(place / w) });
  }
  const y = rows + (last.length > 0 ? 0.45 : 0.05);
  return { ...layout, w: x + w, h: Math.max(layout.h, y + 1.4), extras: [{ id, x, y, w }] };
}

/**
 * The panel takes the top left corner if that has three cards' width free, or else its own row.
 * @param {Layout} layout @param {Spot[]} columns @param {Spot[]} others @returns {Layout}
 */
function aboveColumns(layout, columns, others) {
  const space = others.length > 0 ? Math.min(...others.map((spot) => spot.x)) : 0;
  if (space >= 3) {
    for (const spot of columns) spot.y += Math.max(0, layout.w - 7) * 0.2;
    return { ...layout, extras: [{ id, x: 0, y: 0, w: space }] };
  }
  const height = Math.max(0.9, 0.15 * layout.w);
  for (const spot of [...columns, ...others]) spot.y += height;
  return { ...layout, h: layout.h + height, extras: [{ id, x: 0, y: 0, w: layout.w }] };
}
