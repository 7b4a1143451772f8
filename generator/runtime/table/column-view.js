// The column view: an overlay with one column, large enough to read, and a button for each card.

import { handOverGesture } from '../host/renderer.js';
import { bestPlace, stripsFor } from './column-layout.js';
import { destinations } from './drops.js';
import { create, createCloseButton } from './elements.js';
import { contains, overlapOf } from './geometry.js';

/** @typedef {import('../../engine.js').Pile} Pile */
/** @typedef {import('./picker.js').Picker} Picker */

/** A press that travels less than this still chooses its card. */
const DRAG_PX = 16;

/** @param {Picker['words']} words @param {Pile} to */
export const shortName = (words, to) =>
  to.top && !['foundation', 'waste'].includes(to.kind)
    ? words.cardName(to.top)
    : words.say(`${to.kind}Short`);

/** @param {Picker} picker @param {Pile} pile @param {number} idx @param {Pile[]} places */
function cardButton(picker, pile, idx, places) {
  const { words } = picker;
  const [card, isTop] = [pile.cards[idx], idx === pile.size - 1];
  const spoken = words.sentences([
    words.say('spokenName', { card: words.spokenCard(card) }),
    isTop && words.say('spokenTop'),
    ...places.map((to) => words.say('spokenCanGo', { to: picker.speech.nameOf(to) })),
  ]);
  /** @param {string} name @param {string} text */
  const label = (name, text) => create('span', { class: name, 'aria-hidden': 'true' }, text);
  const name = create('b', { 'aria-hidden': 'true' }, words.cardName(card));
  const button = create('button', { 'data-card': card.id }, name);
  const more = places.length > 1 ? '…' : '';
  if (places[0]) button.append(label('goes-to', `→${shortName(words, places[0])}${more}`));
  if (isTop) button.append(label('top-card', words.say('topCard')));
  button.append(create('small', { class: 'spoken-only' }, spoken));
  button.classList.toggle('is-red', 'HD'.includes(card.suit));
  button.classList.toggle('can-move', places.length > 0);
  button.classList.toggle('is-hinted', picker.isHinted(pile, idx));
  button.addEventListener('click', () => picker.play(pile, idx));
  if (picker.game.canPick(pile, idx)) {
    onDragOut(button, (move) => {
      picker.overlay.close();
      handOverGesture(picker.geometry.elementOf(pile, idx), move);
    });
  }
  return button;
}

/** @param {HTMLElement} button @param {(move: PointerEvent) => void} listener */
function onDragOut(button, listener) {
  button.onpointerdown = (down) => {
    if (down.button !== 0) return;
    button.setPointerCapture(down.pointerId);
    button.onpointermove = (move) => {
      const travel = Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY);
      if (button.hasPointerCapture(move.pointerId) && travel >= DRAG_PX) listener(move);
    };
  };
}

/**
 * @param {Picker} picker @param {Pile} pile A column with at least one face-up card.
 * @param {number} start The index of the card that gets the focus, unless another was hinted.
 * @returns {import('./overlay.js').Contents}
 */
export function columnView(picker, pile, start) {
  const { game, geometry, speech, marks, words } = picker;
  const faceDownCount = pile.cards.findIndex((card) => card.faceUp);
  const indices = [...pile.cards.keys()].slice(faceDownCount);
  const places = indices.map((idx) => destinations(game, pile, idx));
  const choices = indices.map((idx, order) => cardButton(picker, pile, idx, places[order]));
  const closeButton = createCloseButton('column-view-close', words, '×');
  const title = create('div', { class: 'column-view-title' }, speech.nameOf(pile), closeButton);
  const body = create('div', { class: 'column-view-strips' });
  const box = create('div', { class: 'column-view-box' }, title, body);

  /** @param {number[]} strip @param {number} order */
  const stripOf = (strip, order) => {
    const showsBacks = order === 0 && faceDownCount > 0;
    const className = showsBacks ? 'strip-head is-backs' : 'strip-head';
    const head = create('div', { class: className, 'aria-hidden': 'true' });
    if (showsBacks) head.append(create('span', {}, String(faceDownCount)));
    return create('div', { class: 'column-strip' }, head, ...strip.map((index) => choices[index]));
  };
  const targets = [...new Set(places.flat())];
  /** @param {number} share Of the table's width. @returns {boolean} Whether no target is covered. */
  const arrangeWithin = (share) => {
    const { clientWidth: width, clientHeight: height } = geometry.table;
    const labels = choices.map((button) => button.querySelectorAll('span').length);
    const table = { width, height, share, tableCardWidth: geometry.card.width };
    const { strips, heights, step, cardWidth } = stripsFor(labels, table);
    box.style.setProperty('--step', `${step}px`);
    box.style.setProperty('--card-width', `${cardWidth}px`);
    for (const [index, button] of choices.entries()) button.style.height = `${heights[index]}px`;
    body.replaceChildren(...strips.map(stripOf));

    const size = { width: box.offsetWidth, height: box.offsetHeight };
    const column = geometry.boxOf(pile, -1);
    const wanted = { x: column.x + (column.width - size.width) / 2, y: column.y - 30, ...size };
    const targetBoxes = targets.map((to) => geometry.boxOf(to));
    const place = bestPlace(wanted, targetBoxes, width, height);
    Object.assign(box.style, { left: `${Math.round(place.x)}px`, top: `${Math.round(place.y)}px` });
    return targetBoxes.every((target) => overlapOf(target, place) === 0);
  };
  const arrange = () => {
    [0.5, 0.28, 0].some(arrangeWithin); // The view narrows until every target shows.
    marks.showDestinations(targets);
  };
  /** Moves a card to the tapped target, if it is clear which card. @param {MouseEvent} click */
  const onTapOutside = (click) => {
    const to = targets.find((each) => contains(geometry.boxOf(each), geometry.pointOf(click)));
    const movers = indices.filter((_, order) => to && places[order].includes(to));
    const idx = movers.length === 1 ? movers[0] : movers.find((each) => each === start);
    if (to && idx !== undefined) game.drop(pile, idx, to);
  };

  const hinted = indices.findIndex((idx) => picker.isHinted(pile, idx));
  const label = [speech.nameOf(pile), speech.faceDownText(pile)]
    .filter(Boolean)
    .join(words.say('betweenCards'));
  const focusIndex = hinted < 0 ? Math.max(0, start - faceDownCount) : hinted;
  const buttons = { choices, closeButton, focusIndex };
  return { name: 'column-view', label, children: [box], ...buttons, arrange, onTapOutside };
}
