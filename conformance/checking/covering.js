// Which piles of a layout hide which, as the renderer would draw a position.

import { failure, unlessMeant, warning } from './finding.js';
import { meansToOverlap, takesTouches } from './overlaps.js';

/** @typedef {import('./session.js').Pile} Pile */
/** @typedef {import('../../upstream/stand-in/js/engine.js').Layout} Layout */
/** @typedef {{x: number, y: number, width: number, height: number}} Box In the layout's units. */

/** A card's size, as a share of the layout's unit. */
const CARD = 1 / 1.12;
/** How far each card of a fan lies from the one before, in cards. */
const STEPS = { faceDown: 0.12, faceUp: 0.3, right3: 0.28, down3: 0.24 };
/** Shares of a card. Less than the first is a shadow, and more than the second leaves no target. */
const [NOTICED, HIDDEN] = [0.02, 0.6];

/** @param {Pile} pile @param {Layout} layout @returns {Box} */
function extentOf({ id, cards }, { h, piles }) {
  const { x, y, fan } = piles[id];
  const covered = cards.slice(0, -1);
  const spread = CARD * Math.min(2, covered.length);
  const drop = covered.reduce((sum, it) => sum + STEPS[it.faceUp ? 'faceUp' : 'faceDown'], 0);
  // The renderer squeezes a column to the table, which is at least as high as the layout.
  const down = Math.max(0, Math.min(CARD * drop, h - y - 1));
  const width = CARD + (fan === 'right3' ? spread * STEPS.right3 : 0);
  const height = CARD + (fan === 'down' ? down : fan === 'down3' ? spread * STEPS.down3 : 0);
  return { x, y, width, height };
}

/** @param {Box} a @param {Box} b @returns {number} As a share of a card. */
function sharedArea(a, b) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return width > 0 && height > 0 ? (width * Math.min(CARD, height)) / CARD ** 2 : 0;
}

/** @param {import('./session.js').Session} session @param {Layout} layout @param {string} orient */
export function* coverings(session, layout, orient) {
  const { piles } = session.game;
  const drops = session.legalDrops();
  const boxes = piles.map((pile) => extentOf(pile, layout));
  /** @param {Pile} pile */
  const isFree = (pile) => pile.top && session.call('canPick', pile, pile.size - 1);
  /** @param {Pile} pile */
  const isTouched = (pile) => takesTouches(pile) || drops.some(({ to }) => to === pile);

  for (const [i, first] of piles.entries()) {
    for (let j = i + 1; j < piles.length; j++) {
      const share = sharedArea(boxes[i], boxes[j]);
      if (share < NOTICED) continue;
      const [lower, upper] = [first, piles[j]].sort((a, b) => (a.meta.z ?? 0) - (b.meta.z ?? 0));
      const actual = `${lower.id} and ${upper.id} share ${Math.round(100 * share)}% of a card`;
      if (meansToOverlap(lower, upper)) {
        if (!isFree(lower) || !upper.top || (share < HIDDEN && isFree(upper))) continue;
        const message = `A card that can be played lies under another in the ${orient} layout`;
        yield warning('overlapping-piles', message, 'a higher meta.z for the free card', actual);
      } else if (isTouched(lower) || isTouched(upper)) {
        const spots = [i, j].map((it) => ({ ...boxes[it], width: CARD, height: CARD }));
        const isHidden = sharedArea(spots[0], spots[1]) > HIDDEN;
        const finding = isHidden
          ? failure(`A pile hides another in the ${orient} layout`, 'a place for each', actual)
          : failure(`Piles overlap in the ${orient} layout`, 'a place for each', actual);
        yield { ...unlessMeant('overlapping-piles', finding), isWarning: !isHidden };
      }
    }
  }
  for (const { from, idx } of drops) {
    const { fan = 'none' } = layout.piles[from.id];
    const shown = { down: Infinity, right3: 3, down3: 3, none: 1 }[fan];
    if (from.size - idx <= shown || from.kind !== 'tableau') continue;
    const message = `A card that can move is hidden in its pile in the ${orient} layout`;
    yield warning('overlapping-piles', message, "fan: 'down'", `${from.id}, index ${idx}`);
  }
}
