// Asking where a card should go, with a button on each place that takes it.

import { destinations } from './drops.js';
import { create, placeAt } from './elements.js';
import { holds } from './geometry.js';

/** @typedef {import('../../engine.js').Pile} Pile */

/**
 * @param {import('./picker.js').Picker} picker @param {Pile} from @param {number} idx
 * @returns {import('./overlay.js').Contents}
 */
export function chooser({ game, geometry, speech, words }, from, idx) {
  const places = destinations(game, from, idx);
  const moveTo = (/** @type {Pile | undefined} */ to) =>
    to && to !== from && game.canDrop(from, idx, to) && game.drop(from, idx, to);
  const choices = places.map((to) => {
    const cards = to.top ? words.spokenCard(to.top) : words.say('empty');
    const label = words.say('spokenPile', { pile: speech.nameOf(to), cards });
    const button = create('button', { 'data-to': to.id, 'aria-label': label }, '↓');
    button.addEventListener('click', () => moveTo(to));
    return button;
  });
  const closer = create('button', { class: 'chooser-close', 'aria-label': words.say('close') });
  return {
    name: 'chooser',
    label: words.say('whereTo', { card: words.spokenCard(from.cards[idx]) }),
    children: [...choices, closer],
    choices,
    closer,
    first: 0,
    arrange() {
      for (const [order, to] of places.entries()) placeAt(choices[order], geometry.boxOf(to));
      placeAt(closer, geometry.blockBox(from, idx));
    },
    onMiss(click) {
      moveTo(game.piles.find((pile) => holds(geometry.laneOf(pile), geometry.pointOf(click))));
    },
  };
}
