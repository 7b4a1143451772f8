// Room for the switch between kinds of deal, in a game whose other piles are not just four foundations.

const id = 'deal-choice';
/** The switch does not shrink with the cards, so its height in cards grows with the table's width. */
const HEIGHT_PER_WIDTH = 0.15;

/** @type {typeof import('./layout.js').withPanel} */
export function withPanel(layout, orient, { piles }) {
  const { w, h } = layout;
  const others = piles
    .filter(({ kind }) => kind !== 'tableau')
    .map((pile) => layout.piles[pile.id]);
  if (orient === 'portrait') {
    const shift = Math.max(0.9, HEIGHT_PER_WIDTH * w);
    for (const spot of Object.values(layout.piles)) spot.y += shift;
    return { ...layout, h: h + shift, extras: [{ id, x: 0, y: 0, w }] };
  }
  // The other piles close up into rows, and the switch goes under them.
  const x = piles.length - others.length + 0.2;
  const width = others.length <= 4 ? 2 : Math.max(3, Math.ceil(others.length / 3));
  // The stock's count and a fanned waste hang down, so those two come last.
  const talon = [layout.piles.stock, layout.piles.waste].filter(Boolean);
  const ordered = [...others.filter((spot) => !talon.includes(spot)), ...talon];
  const gap = talon.length === 2 && others.length % width === 1 ? 1 : 0;
  for (const [i, spot] of ordered.entries()) {
    const place = i + (talon.includes(spot) ? gap : 0);
    Object.assign(spot, { x: x + (place % width), y: Math.floor(place / width) });
  }
  const y = Math.ceil(others.length / width) + (talon.length > 0 ? 0.45 : 0.05);
  return { ...layout, w: x + width, h: Math.max(h, y + 1.4), extras: [{ id, x, y, w: width }] };
}
