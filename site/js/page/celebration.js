// The cards' celebration of a win. Only their transforms are animated, which needs no script per frame.

import { placeOf, raise } from '../../../generator/runtime/host/renderer.js';

// Each card in the air costs time in every frame, and so does a frame in which any card starts or
// lands. So the cards leave in waves, and one wave lands as a later one starts.
const WAVES = 13;
const WAVE_MS = 180;
const FLIGHT_MS = 3 * WAVE_MS;

/** @param {{x: number, y: number}} hub @param {number} turns @param {number} reach @param {number} size */
const pose = ({ x, y }, turns, reach, size) =>
  `translate3d(${x}px, ${y}px, 0) rotate(${turns}turn) translateY(${-reach}px) scale(${size})`;

/**
 * The cards leave each pile from its top, and spiral out into a wheel.
 * @param {import('../../../generator/runtime/table/geometry.js').Geometry} geometry
 */
function fly(geometry) {
  const { table, game, card } = geometry;
  const [width, height] = [table.clientWidth, table.clientHeight];
  const size = Math.min(1, Math.min(width, height) / 4.2 / card.height);
  const radius = (Math.min(width, height) - card.height * size) / 2 - 6;
  const centre = { x: (width - card.width) / 2, y: (height - card.height) / 2 };
  const cards = game.piles.flatMap((pile) =>
    pile.cards.map((_, idx) => ({
      element: geometry.elementOf(pile, idx),
      wave: Math.floor((WAVES * (pile.size - 1 - idx)) / pile.size),
    })),
  );
  return cards.map(({ element, wave }, order) => {
    const [start, share] = [placeOf(element), order / cards.length];
    // Two lists of the same functions blend one by one, which makes a spiral. More keyframes would
    // cost time in every frame.
    const frames = {
      transform: [pose(start, 0, 0, 1), pose(centre, share - 1, radius, size)],
      translate: ['0 0', '0 0'],
    };
    // Each card of the wheel lies on the one before it, as it does in its pile.
    raise(element, order);
    return element.animate(frames, {
      duration: FLIGHT_MS,
      delay: wave * WAVE_MS,
      easing: 'ease-in-out',
      fill: 'forwards',
    });
  });
}

/**
 * @param {import('../../../generator/runtime/table/geometry.js').Geometry} geometry
 * @param {AbortSignal} signal Puts the cards back, as a change of size does too.
 * @returns {Promise<unknown>} Resolves at its end, to which any tap or key skips.
 */
export function celebrate(geometry, signal) {
  geometry.table.classList.add('is-celebrating');
  const [flights, watching] = [fly(geometry), new AbortController()];
  const putBack = () => {
    geometry.table.classList.remove('is-celebrating');
    for (const flight of flights) flight.cancel();
  };
  /** @param {Event} event */
  const skip = (event) => {
    // The tap that won may be the first half of a double one.
    if (Number(flights[0].currentTime) < 400) return;
    if (event.type === 'keydown' || !(/** @type {Element} */ (event.target).closest('button'))) {
      event.preventDefault();
      event.stopPropagation();
    }
    for (const flight of flights) flight.finish();
  };
  for (const type of ['click', 'keydown']) {
    addEventListener(type, skip, { capture: true, signal: watching.signal });
  }
  addEventListener('resize', putBack, { signal });
  signal.addEventListener('abort', putBack);
  return Promise.allSettled(flights.map(({ finished }) => finished)).then(() => watching.abort());
}
