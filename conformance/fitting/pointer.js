// Where to touch, and what came of it.

import { Notation } from '../checking/notation.js';
import { overhang } from './measure.js';
import { arrange, boxOf, cardElement, columns, game, pileElement, table } from './stage.js';

/** @typedef {import('./stage.js').Box} Box */

const LEAST_STRIP_PX = 14;
const TARGET_PX = 24;
const LEAST_FONT_PX = 11;
const MOVES_TRIED = 3;
const RANKS = ' A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const SUITS = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** @type {string[]} */
let tapped = [];

/** Touches come faster here than a hand's. A key between two shows that they are separate. */
const endDoubleTap = () => dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));

/** @param {Box} box @param {number} x @param {number} y */
const holds = (box, x, y) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** @param {import('./stage.js').Pile} pile @param {number} idx A point that no other card covers. */
export function targetOf(pile, idx) {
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
  const corner = getComputedStyle(cardElement(card).querySelector('.corner') ?? table);
  const cornerEnd = 0.04 * box.height + 0.9 * parseFloat(corner.fontSize);
  const faceUp = pile.cards.filter((each) => each.faceUp);
  const [firstY, lastY] = [faceUp[0], faceUp[faceUp.length - 1]].map(
    (it) => boxOf(cardElement(it)).y,
  );
  const meanStrip =
    isInColumn && card !== pile.top ? (lastY - firstY) / (faceUp.length - 1) : showing;
  const isSqueezed = meanStrip < Math.max(LEAST_STRIP_PX, cornerEnd);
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
 * @param {{length: number, column: number} | null} arrangement
 */
export async function targets(arrangement) {
  await arrange(arrangement);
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

export function measureView() {
  endDoubleTap();
  return viewButtons().map((b) => ({
    card: b.dataset.card,
    box: boxOf(b),
    whyUnusable: whyUnusable(b),
  }));
}

/** The cards tapped since the last call, and what the column view shows. It is then closed. */
export function takeOutcome() {
  const asksWhere = table.querySelector('[data-to]') !== null;
  const outcome = { tapped, asksWhere, listed: viewButtons().map(({ dataset }) => dataset.card) };
  tapped = [];
  /** @type {HTMLElement | null} */ (
    table.querySelector('.column-view-close, .chooser-close')
  )?.click();
  endDoubleTap();
  return outcome;
}

/** A few legal moves of the opening deal, with where to press and where to let go. */
export async function moves() {
  Reflect.deleteProperty(game, 'tap');
  await arrange(null);
  /** @type {object[]} */
  const found = [];
  const places = game.piles.flatMap((from) => from.cards.map((_, idx) => ({ from, idx })));
  for (const { from, idx } of places) {
    const press = found.length < MOVES_TRIED && game.canPick(from, idx) && targetOf(from, idx);
    if (!press || press.isSqueezed) continue;
    const tapTarget = game.autoTarget(from, idx);
    const to =
      tapTarget ?? game.piles.find((pile) => pile !== from && game.canDrop(from, idx, pile));
    if (!to) continue;
    const place = boxOf(to.top ? cardElement(to.top) : pileElement(to));
    const release = { x: place.x + press.x - press.box.x, y: place.y + press.y - press.box.y };
    const name = new Notation(game).drag({ from, idx, to });
    game.drop(from, idx, to);
    const result = await takeResult();
    found.push({ name, press, release, isTapTarget: Boolean(tapTarget), result });
  }
  return found;
}

/** The piles as they are. The opening deal is then put back. */
export async function takeResult() {
  const { p } = game.snapshot();
  await arrange(null);
  game.emit('change');
  endDoubleTap();
  const opening = game.snapshot().p;
  const changed = game.piles.flatMap(({ id }, i) =>
    `${p[i]}` === `${opening[i]}` ? [] : `${id}: ${p[i].join(' ')}`,
  );
  return changed.join('; ') || 'no move';
}
