// An overlay that asks where a card should go, with a button on each pile that takes it.

import { destinations } from './drops.js';
import { create, createCloseButton, placeAt } from './elements.js';
import { contains } from './geometry.js';

/** @typedef {import('../../engine.js').Pile} Pile */

/**
 * @param {import('./picker.js').Picker} picker @param {Pile} from @param {number} idx
 * @returns {import('./overlay.js').Contents}
 */
export function chooser({ game, geometry, speech, words }, from, idx) {
  const targets = destinations(game, from, idx);
  const moveTo = (/** @type {Pile | undefined} */ to) =>
    to && to !== from && game.canDrop(from, idx, to) && game.drop(from, idx, to);
  const choices = targets.map((to) => {
    const cards = to.top ? words.spokenCard(to.top) : words.say('empty');
    const label = words.say('spokenPile', { pile: speech.nameOf(to), cards });
    const button = create('button', { 'data-to': to.id, 'aria-label': label }, '↓');
    button.addEventListener('click', () => moveTo(to));
    return button;
  });
  const closeButton = createCloseButton('chooser-close', words);
  return {
    name: 'chooser',
    label: words.say('whereTo', { card: words.spokenCard(from.cards[idx]) }),
    children: [...choices, closeButton],
    choices,
    closeButton,
    focusIndex: 0,
    arrange() {
      for (const [order, to] of targets.entries()) placeAt(choices[order], geometry.boxOf(to));
      placeAt(closeButton, geometry.blockBox(from, idx));
    },
    onTapOutside(click) {
      const point = geometry.pointOf(click);
      moveTo(game.piles.find((pile) => contains(geometry.dropZoneOf(pile), point)));
    },
  };
}
