import { failure, warning } from '../finding.js';

const FANS = [undefined, 'none', 'down', 'right3', 'down3'];
/** In cards. One of the host's own games has a pile a little below its declared height. */
const TOLERATED = { x: 0.5, y: 1 };
const ROUNDING = 0.001;

/** A card's size, as a share of the layout's unit. */
const CARD = 1 / 1.12;

/**
 * @param {import('../session.js').Game} game @param {string} orient
 * @param {Record<string, {x: number, y: number, fan?: string}>} places
 */
function* overlaps(game, places, orient) {
  const piles = game.piles.filter(({ id, kind }) => places[id] && /tableau|foundation/.test(kind));
  for (const [index, first] of piles.entries()) {
    for (const second of piles.slice(index + 1)) {
      const [upper, lower] = [places[first.id], places[second.id]].sort((a, b) => a.y - b.y);
      if (Math.abs(upper.x - lower.x) >= CARD || lower.y - upper.y >= CARD) continue;
      yield warning(`Piles overlap in the ${orient} layout`, '', `${first.id} and ${second.id}`);
    }
  }
}

/** @type {import('../run.js').Check} */
export const layout = {
  *atStart(session) {
    for (const orient of ['portrait', 'landscape']) {
      const { w, h, piles } = session.call('layout', orient) ?? {};
      if (!([w, h].every(Number.isFinite) && w > 0 && h > 0 && piles)) {
        yield failure(`The ${orient} layout has no size or no piles`, '{w, h, piles}', { w, h });
        continue;
      }
      yield* overlaps(session.game, piles, orient);
      for (const { id } of session.game.piles) {
        const { x, y, fan } = piles[id] ?? {};
        const actual = `${id} at ${x}, ${y}`;
        if (![x, y].every(Number.isFinite)) {
          yield failure(`The ${orient} layout leaves a pile out`, `a place for ${id}`, actual);
          continue;
        }
        if (!FANS.includes(fan)) yield failure('A fan is unknown', FANS.slice(1).join(', '), fan);
        const beyond = { x: Math.max(-x, x + 1 - w), y: Math.max(-y, y + 1 - h) };
        const expected = `0, 0 to ${+(w - 1).toFixed(2)}, ${+(h - 1).toFixed(2)}`;
        if (beyond.x > TOLERATED.x || beyond.y > TOLERATED.y) {
          yield failure(`A pile lies outside the ${orient} layout`, expected, actual);
        } else if (Math.max(beyond.x, beyond.y) > ROUNDING) {
          yield warning(`A pile lies a little outside the ${orient} layout`, expected, actual);
        }
      }
    }
  },
};
