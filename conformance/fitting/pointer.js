// Where to touch, and what came of it.

import { overhang } from './measure.js';
import { arrange, boxOf, cardElement, columns, game, pileElement, table } from './stage.js';

/** @typedef {import('./stage.js').Box} Box */

const READABLE_PX = 14;
const TARGET_PX = 24;
const LEAST_FONT_PX = 11;
const RANKS = ' A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const SUITS = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** @type {string[]} */
let tapped = [];

/** @param {Box} box @param {number} x @param {number} y */
const holds = (box, x, y) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** @param {import('./stage.js').Pile} pile @param {number} idx A point that no other card covers. */
function targetOf(pile, idx) {
  const card = pile.cards[idx];
  const box = boxOf(cardElement(card));
  const depth = (/** @type {HTMLElement} */ element) => Number(getComputedStyle(element).zIndex);
  const above = game.cards
    .map(cardElement)
    .filter((other) => depth(other) > depth(cardElement(card)));
  const covers = above.map(boxOf);
  const isInColumn = columns().includes(pile);
  const next = isInColumn && pile.cards[idx + 1];
  const showing = next ? boxOf(cardElement(next)).y - box.y : box.height;
  const spots = isInColumn
    ? [[0.5, 0.5]]
    : [0.5, 0.15, 0.85].flatMap((y) => [0.5, 0.15, 0.85].map((x) => [x, y]));
  const points = spots.map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * showing }));
  const point = points.find(
    ({ x, y }) => isInColumn || !covers.some((cover) => holds(cover, x, y)),
  );
  const isSqueezed = showing < READABLE_PX;
  return (
    point && {
      card: card.id,
      pile: pile.id,
      ...point,
      isSqueezed,
      box: { ...box, height: showing },
    }
  );
}

/**
 * Every face-up card that shows, or only those of the long column. Taps are now noted, not played.
 * @param {import('./stage.js').Arrangement} arrangement
 */
export function targets(arrangement) {
  arrange(arrangement);
  game.tap = (pile, idx) => tapped.push(pile.cards[idx]?.id) > 0;
  return (arrangement ? [columns()[arrangement.column]] : game.piles).flatMap((pile) =>
    pile.cards.flatMap((card, idx) => (card.faceUp && targetOf(pile, idx)) || []),
  );
}

/** @param {HTMLElement} button */
function whyUnusable(button) {
  const box = boxOf(button);
  const card = game.cardById.get(button.dataset.card ?? '');
  const text = document.createRange();
  text.selectNodeContents(button.firstElementChild ?? button);
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!card || !button.textContent?.startsWith(RANKS[card.rank] + SUITS[card.suit]))
    return 'is misnamed';
  if (Math.min(box.width, box.height) < TARGET_PX) return `is only ${box.width}×${box.height} px`;
  if (overhang(box, boxOf(table)) > 0 || !button.contains(hit))
    return 'is covered or off the stage';
  if (parseFloat(getComputedStyle(button).fontSize) < LEAST_FONT_PX) return 'has tiny text';
  return text.getBoundingClientRect().width > box.width ? 'has its text cut' : '';
}

const viewButtons = () =>
  [...table.querySelectorAll('button')].filter(({ dataset }) => dataset.card);

export const measureView = () =>
  viewButtons().map((b) => ({ card: b.dataset.card, box: boxOf(b), fault: whyUnusable(b) }));

/** The cards tapped since the last call, and what the column view shows. It is then closed. */
export function takeOutcome() {
  const asksWhere = table.querySelector('[data-to]') !== null;
  const outcome = { tapped, asksWhere, listed: viewButtons().map(({ dataset }) => dataset.card) };
  tapped = [];
  /** @type {HTMLElement | null} */ (table.querySelector('.column-view-close'))?.click();
  return outcome;
}

/** A few legal moves of the opening deal, with where to press and where to let go. */
export function moves() {
  Reflect.deleteProperty(game, 'tap');
  arrange(null);
  const found = game.piles.flatMap((from) =>
    [...from.cards.keys()].flatMap((idx) => {
      const press = game.canPick(from, idx) && targetOf(from, idx);
      if (!press || press.isSqueezed) return [];
      const tapTarget = game.autoTarget(from, idx);
      const to =
        tapTarget ?? game.piles.find((pile) => pile !== from && game.canDrop(from, idx, pile));
      if (!to) return [];
      const place = boxOf(to.top ? cardElement(to.top) : pileElement(to));
      const release = { x: place.x + press.x - press.box.x, y: place.y + press.y - press.box.y };
      game.drop(from, idx, to);
      const name = `${press.card}>${to.id}`;
      return [{ name, press, release, isTapTarget: Boolean(tapTarget), result: takeResult() }];
    }),
  );
  return found.slice(0, 3);
}

/** The piles as they are. The opening deal is then put back. */
export function takeResult() {
  const { p } = game.snapshot();
  arrange(null);
  game.emit('change');
  const opening = game.snapshot().p;
  const changed = game.piles.flatMap(({ id }, i) =>
    `${p[i]}` === `${opening[i]}` ? [] : `${id}: ${p[i].join(' ')}`,
  );
  return changed.join('; ') || 'no move';
}
