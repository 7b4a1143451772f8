// Room for the switch between kinds of deal, in a part of the table that no pile reaches.

/** @typedef {import('../../engine.js').Layout} Layout */

const FOUNDATIONS = 4;
const LEAST_WIDTH = 3;

/**
 * @param {Layout} layout The rules module's own, which this changes.
 * @param {import('../../engine.js').Orientation} orient
 * @param {import('../../engine.js').Game} game
 * @returns {Layout}
 */
export function withPanel(layout, orient, { piles }) {
  const [foundations, tableau] = ['foundation', 'tableau'].map((kind) =>
    piles.filter((pile) => pile.kind === kind),
  );
  const id = 'deal-choice';
  if (orient === 'landscape') {
    const { x } = layout.piles[foundations[0].id];
    foundations.forEach((pile, i) => {
      layout.piles[pile.id] = { x: x + (i % 2), y: Math.floor(i / 2) };
    });
    return { ...layout, w: layout.w + 1, extras: [{ id, x, y: 2.05, w: 2 }] };
  }
  const spare = tableau.length - FOUNDATIONS;
  if (spare >= LEAST_WIDTH) {
    // Its text does not shrink with the cards, which are small where there are many columns.
    for (const pile of tableau) layout.piles[pile.id].y += (spare - LEAST_WIDTH) * 0.2;
    return { ...layout, extras: [{ id, x: 0, y: 0, w: spare }] };
  }
  for (const spot of Object.values(layout.piles)) spot.y += 0.9;
  return { ...layout, h: layout.h + 0.9, extras: [{ id, x: 0, y: 0, w: layout.w }] };
}
