import { coverings } from '../covering.js';
import { failure, warning } from '../finding.js';

/** @typedef {import('../../../upstream/stand-in/js/engine.js').Layout} Layout */
/** @typedef {import('../session.js').Game} Game */

const FANS = [undefined, 'none', 'down', 'right3', 'down3'];
/** In cards. One of the host's own games has a pile a little below its declared height. */
const TOLERATED = { x: 0.5, y: 1 };
const ROUNDING = 0.001;

/** @param {Game} game @param {Layout} layout @param {string} orient */
function* judgePlaces(game, { w, h, piles }, orient) {
  for (const { id } of game.piles) {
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
      const message = `A pile lies a little outside the ${orient} layout`;
      yield warning('tight-layout', message, expected, actual);
    }
  }
}

/** @param {Layout} layout @param {string} orient A margin makes every card smaller. */
function* judgeMargins({ w, piles, extras = [] }, orient) {
  /** @param {import('../../../upstream/stand-in/js/engine.js').Spot} spot */
  const widthOf = ({ fan }) => (fan === 'right3' ? 1.5 : 1);
  const spots = [...Object.values(piles).map((it) => ({ ...it, w: widthOf(it) })), ...extras];
  const margins = {
    left: Math.min(...spots.map(({ x }) => x)),
    right: w - Math.max(...spots.map((it) => it.x + it.w)),
    top: Math.min(...spots.map(({ y }) => y)),
  };
  for (const [side, margin] of Object.entries(margins)) {
    if (margin < 1 - ROUNDING) continue;
    const message = `The ${orient} layout has an empty margin of a whole card`;
    yield warning('small-cards', message, '', `${+margin.toFixed(2)} at the ${side}`);
  }
}

/** @type {import('../run.js').Check} */
export function layout(session) {
  /** @type {Map<string, Layout>} Those in which every pile has a place. */
  const layouts = new Map();
  return {
    every: 3,
    *atStart() {
      for (const orient of ['portrait', 'landscape']) {
        const layout = session.call('layout', orient) ?? {};
        const { w, h, piles } = layout;
        if (!([w, h].every(Number.isFinite) && w > 0 && h > 0 && piles)) {
          yield failure(`The ${orient} layout has no size or no piles`, '{w, h, piles}', { w, h });
          continue;
        }
        const findings = [...judgePlaces(session.game, layout, orient)];
        yield* findings;
        if (!findings.every(({ isWarning }) => isWarning)) continue;
        layouts.set(orient, layout);
        yield* judgeMargins(layout, orient);
      }
    },
    *atState() {
      if (session.game.won) return;
      for (const [orient, layout] of layouts) yield* coverings(session, layout, orient);
    },
  };
}
