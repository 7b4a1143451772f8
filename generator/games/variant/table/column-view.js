// A column drawn large enough to read and to pick from, with where each card can go.

import { cardName, isRed } from '../../../cards.js';
import { say, sentences } from '../phrases.js';
import { bestPlace, stripsFor } from './column-layout.js';
import { destinations } from './drops.js';
import { create } from './elements.js';
import { faceDownText, spokenCard } from './speech.js';

/** @typedef {import('../../../engine.js').Pile} Pile */
/** @typedef {import('./picker.js').Picker} Picker */

/** @param {Pile} to */
const shortName = (to) =>
  to.kind === 'tableau' && to.top ? cardName(to.top) : say(`${to.kind}Short`);

/** @param {Picker} picker @param {Pile} pile @param {number} idx @param {Pile[]} places */
function cardButton(picker, pile, idx, places) {
  const [card, isTop] = [pile.cards[idx], idx === pile.size - 1];
  const spoken = sentences([
    say('spokenName', { card: spokenCard(card) }),
    isTop && say('spokenTop'),
    ...places.map((to) => say('spokenCanGo', { to: picker.speech.nameOf(to) })),
  ]);
  const more = places.length > 1 ? '…' : '';
  const button = create(
    'button',
    { 'data-card': card.id },
    create('b', { 'aria-hidden': 'true' }, cardName(card)),
    ...places
      .slice(0, 1)
      .map((to) =>
        create('span', { class: 'goes-to', 'aria-hidden': 'true' }, `→${shortName(to)}${more}`),
      ),
    ...(isTop
      ? [create('span', { class: 'top-card', 'aria-hidden': 'true' }, say('topCard'))]
      : []),
    create('small', { class: 'spoken-only' }, spoken),
  );
  button.classList.toggle('is-red', isRed(card.suit));
  button.classList.toggle('can-move', places.length > 0);
  button.classList.toggle('is-hinted', picker.isHinted(pile, idx));
  button.addEventListener('click', () => picker.play(pile, idx));
  return button;
}

/**
 * @param {Picker} picker @param {Pile} pile It has a face-up card.
 * @param {number} start The card that gets the focus, unless another was hinted.
 * @returns {import('./overlay.js').Contents}
 */
export function columnView(picker, pile, start) {
  const { game, geometry, speech, marks } = picker;
  const hidden = pile.cards.findIndex((card) => card.faceUp);
  const indices = [...pile.cards.keys()].slice(hidden);
  const places = indices.map((idx) => destinations(game, pile, idx));
  const choices = indices.map((idx, order) => cardButton(picker, pile, idx, places[order]));
  const closer = create('button', { class: 'column-view-close', 'aria-label': say('close') }, '×');
  const title = create('div', { class: 'column-view-title' }, speech.nameOf(pile), closer);
  const body = create('div', { class: 'column-view-strips' });
  const box = create('div', { class: 'column-view-box' }, title, body);

  /** @param {number[]} strip @param {number} order */
  const stripOf = (strip, order) => {
    const isBacks = order === 0 && hidden > 0;
    const head = create('div', {
      class: isBacks ? 'strip-head is-backs' : 'strip-head',
      'aria-hidden': 'true',
    });
    if (isBacks) head.append(create('span', {}, String(hidden)));
    return create('div', { class: 'column-strip' }, head, ...strip.map((index) => choices[index]));
  };
  const arrange = () => {
    const { clientWidth: width, clientHeight: height } = geometry.table;
    const labels = choices.map((button) => button.querySelectorAll('span').length);
    const { strips, heights, step, cardWidth } = stripsFor(
      labels,
      width,
      height,
      geometry.card.width,
    );
    box.style.setProperty('--step', `${step}px`);
    box.style.setProperty('--card-width', `${cardWidth}px`);
    for (const [index, button] of choices.entries()) button.style.height = `${heights[index]}px`;
    body.replaceChildren(...strips.map(stripOf));

    const [column, size] = [
      geometry.boxOf(pile, -1),
      { width: box.offsetWidth, height: box.offsetHeight },
    ];
    const wanted = { x: column.x + (column.width - size.width) / 2, y: column.y - 30, ...size };
    const sights = [...new Set(places.flat())];
    const { x, y } = bestPlace(
      wanted,
      sights.map((to) => geometry.boxOf(to)),
      width,
      height,
    );
    Object.assign(box.style, { left: `${Math.round(x)}px`, top: `${Math.round(y)}px` });
    marks.showDestinations(sights);
  };

  const hinted = indices.findIndex((idx) => picker.isHinted(pile, idx));
  const label = [speech.nameOf(pile), faceDownText(pile)].filter(Boolean).join(say('betweenCards'));
  const first = hinted < 0 ? Math.max(0, start - hidden) : hinted;
  return { name: 'column-view', label, children: [box], choices, closer, first, arrange };
}
