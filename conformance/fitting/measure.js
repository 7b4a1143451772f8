// What the renderer has really drawn.

import { reachOf } from './reach.js';
import { arrange, boxOf, cardElement, columns, game, pileElement, table } from './stage.js';

/** @typedef {import('./stage.js').Box} Box */
/** @typedef {{check: string, message: string, actual: string, boxes: Box[], isWarning: boolean}} Finding */

const ROUNDING_PX = 1;
/** The renderer's least top margin can push any layout this far over the bottom edge. */
const HOST_SLACK_PX = 6;
const SPREAD_PX = 32;

/** @param {import('./stage.js').Pile} pile @returns {Box} Its outline with all its cards. */
function extentOf(pile) {
  const boxes = [pileElement(pile), ...pile.cards.map(cardElement)].map(boxOf);
  const [x, y] = [Math.min(...boxes.map((b) => b.x)), Math.min(...boxes.map((b) => b.y))];
  const width = Math.max(...boxes.map((b) => b.x + b.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((b) => b.y + b.height)) - y };
}

/** @param {Box} box @param {Box} frame */
export const overhang = (box, frame) =>
  Math.max(
    frame.x - box.x,
    frame.y - box.y,
    box.x + box.width - frame.x - frame.width,
    box.y + box.height - frame.y - frame.height,
  );

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.min(
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
  );

/** @returns {Generator<Finding>} */
function* outside() {
  const frames = [boxOf(table), { x: 0, y: 0, width: innerWidth, height: innerHeight }];
  const things = game.piles.flatMap((pile) => [
    { name: `pile ${pile.id}`, box: boxOf(pileElement(pile)) },
    ...pile.cards.map((card) => ({ name: `card ${card.id}`, box: boxOf(cardElement(card)) })),
  ]);
  const beyond = things
    .map((thing) => ({ ...thing, px: Math.max(...frames.map((f) => overhang(thing.box, f))) }))
    .filter(({ px, box }) => px > ROUNDING_PX || box.width === 0)
    .sort((a, b) => b.px - a.px);
  if (beyond.length === 0) return;
  const [{ name, px, box }] = beyond;
  const isWarning = px <= HOST_SLACK_PX && box.width > 0;
  const message = `A card or pile is ${isWarning ? 'a little ' : ''}outside the stage`;
  const actual = box.width > 0 ? `${name}, by ${Math.round(px)} px` : `${name} is not drawn`;
  yield { check: 'inside', message, actual, boxes: beyond.map((thing) => thing.box), isWarning };
}

/** @returns {Generator<Finding>} */
function* scrolling() {
  for (const page of [document.documentElement, document.body]) {
    if (page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight) continue;
    const actual = `${page.scrollWidth}×${page.scrollHeight} px`;
    const message = 'The page is larger than its window';
    yield { check: 'scrolling', message, actual, boxes: [], isWarning: false };
  }
}

/** @returns {Generator<Finding>} */
function* overlapping() {
  const piles = [...columns(), ...game.piles.filter((pile) => pile.kind === 'foundation')];
  const things = piles.map((pile) => ({ name: pile.id, box: extentOf(pile) }));
  for (const control of table.querySelectorAll('.extra button, #deal-kind')) {
    things.push({ name: 'a panel', box: boxOf(control) });
  }
  for (const [index, first] of things.slice(0, piles.length).entries()) {
    for (const second of things.slice(index + 1)) {
      const px = overlap(first.box, second.box);
      if (px <= ROUNDING_PX) continue;
      const actual = `${first.name} and ${second.name}, by ${Math.round(px)} px`;
      const message = 'A column or foundation overlaps something';
      yield { check: 'overlap', message, actual, boxes: [first.box, second.box], isWarning: false };
    }
  }
}

/** @param {import('./stage.js').Arrangement[]} arrangements */
export async function findingsIn(arrangements) {
  const findings = [];
  for (const arrangement of arrangements) {
    await arrange(arrangement);
    findings.push([...outside(), ...scrolling(), ...overlapping()]);
  }
  return findings;
}

/** The covered face-up cards: how much of each shows, and whether that cuts its corner. */
function strips() {
  return columns().flatMap(({ cards }) =>
    cards.slice(0, -1).flatMap((card, idx) => {
      if (!card.faceUp) return [];
      const box = boxOf(cardElement(card));
      const coveredAt = boxOf(cardElement(cards[idx + 1])).y;
      const corner = cardElement(card).querySelector('.corner.tl');
      const isCut =
        corner !== null && corner.getBoundingClientRect().bottom > coveredAt + ROUNDING_PX;
      const [drawn, nextDrawn] = [card, cards[idx + 1]].map(
        (each) => new DOMMatrix(cardElement(each).style.transform).f,
      );
      const last = boxOf(cardElement(cards[cards.length - 1]));
      const spare = boxOf(table).y + boxOf(table).height - last.y - last.height;
      const height = Math.round(coveredAt - box.y);
      // Rounding may cost a pixel, and leave a few over.
      const isCramped =
        height < nextDrawn - drawn - ROUNDING_PX ||
        (height < Math.min(SPREAD_PX, 0.6 * box.height) && spare > 2 * HOST_SLACK_PX);
      return [{ ...box, height, hostHeight: nextDrawn - drawn, isCut, isCramped }];
    }),
  );
}

/** @param {number[]} lengths Of the last column. */
export async function readability(lengths) {
  const column = columns().length - 1;
  const longest = column < 0 ? 0 : reachOf(column);
  const least = () => strips().sort((a, b) => a.height - b.height)[0];
  await arrange(null);
  const [opening, cut] = [least(), strips().filter(({ isCut }) => isCut)];
  const cramped = strips().filter(({ isCramped }) => isCramped);
  const cardWidth = boxOf(pileElement(game.piles[0])).width;
  const long = [];
  for (const length of lengths) {
    await arrange({ length, column });
    long.push(least()?.height ?? null);
  }
  let [whole, cutFrom] = [1, longest + 1];
  while (column >= 0 && cutFrom - whole > 1) {
    const length = (whole + cutFrom) >> 1;
    await arrange({ length, column });
    const left = boxOf(pileElement(columns()[column])).x;
    if (strips().some(({ x, isCut }) => isCut && x === left)) cutFrom = length;
    else whole = length;
  }
  return {
    cardWidth,
    opening: opening?.height ?? null,
    unspread: opening?.hostHeight ?? null,
    cut,
    cramped,
    long,
    cutFrom: cutFrom > longest ? null : cutFrom,
  };
}
