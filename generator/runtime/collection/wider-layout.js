// Room for the switch between kinds of deal, in a game whose other piles are not just four foundations.

const id = 'deal-choice';
const LEAST_WIDTH = 2;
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
  const width = Math.max(LEAST_WIDTH, Math.ceil(others.length / 3));
  others.sort((a, b) => Number(Boolean(a.fan)) - Number(Boolean(b.fan)));
  for (const [i, spot] of others.entries()) {
    Object.assign(spot, { x: x + (i % width), y: Math.floor(i / width) });
  }
  const y = Math.ceil(others.length / width) + (others.some(({ fan }) => fan) ? 0.5 : 0.05);
  return { ...layout, w: x + width, h: Math.max(h, y + 1.4), extras: [{ id, x, y, w: width }] };
}
