// What the renderer has really drawn.

import { meansToOverlap, takesTouches } from '../checking/overlaps.js';
import { NEVER_MEANT } from '../checking/stray-words.js';
import { reachOf, takesDrops } from './reach.js';
import { arrange, boxOf, cardElement, columns, game, hull, pileElement, table } from './stage.js';

/** @typedef {import('./stage.js').Box} Box */
/** @typedef {import('./stage.js').Pile} Pile */
/**
 * @typedef {{check: string, message: string, actual: string, boxes: Box[], isWarning: boolean,
 *   exception?: string}} Finding
 */

const ROUNDING_PX = 1;
/** The renderer's least top margin can push any layout this far over the bottom edge. */
const HOST_SLACK_PX = 6;
const SPREAD_PX = 32;

/** @param {Pile} pile @returns {Box} Its outline with all its cards. */
const extentOf = (pile) => hull([pileElement(pile), ...pile.cards.map(cardElement)].map(boxOf));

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
  const [boxes, exception] = [beyond.map((thing) => thing.box), isWarning ? 'tight-layout' : ''];
  yield { check: 'inside', message, actual, boxes, isWarning, exception };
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
  const { piles } = game;
  const [boxes, fanned] = [piles.map(extentOf), columns()];
  const buttons = [...table.querySelectorAll('.extra button, #deal-kind')].map(boxOf);
  /** @param {string} message @param {string} names @param {Box} a @param {Box} b */
  function* judge(message, names, a, b, isSlight = false) {
    const px = overlap(a, b);
    if (px <= ROUNDING_PX) return;
    const [actual, exception] = [`${names}, by ${Math.round(px)} px`, 'overlapping-piles'];
    yield { check: 'overlap', message, actual, boxes: [a, b], isWarning: isSlight, exception };
  }
  const isTouched = (/** @type {Pile} */ pile) => takesTouches(pile) || takesDrops(pile);
  for (const [i, first] of piles.entries()) {
    for (const button of buttons) {
      yield* judge("A pile overlaps a panel's button", `${first.id} and a panel`, boxes[i], button);
    }
    for (let j = i + 1; j < piles.length; j++) {
      const pair = [first, piles[j]].sort(
        (a, b) => Number(fanned.includes(b)) - Number(fanned.includes(a)),
      );
      if (meansToOverlap(first, piles[j]) || !pair.some(isTouched)) continue;
      const isColumn = fanned.includes(pair[0]);
      const isSlight =
        !isColumn && overlap(boxes[i], boxes[j]) < boxOf(pileElement(first)).width / 2;
      const message = `${isColumn ? 'A column' : 'A pile'} ${isSlight ? 'slightly ' : ''}overlaps another pile`;
      yield* judge(message, `${pair[0].id} and ${pair[1].id}`, boxes[i], boxes[j], isSlight);
    }
  }
}

/** Panels are filled in only where there is a DOM, so `check` cannot read them. @returns {Generator<Finding>} */
function* strayWords() {
  for (const element of table.children) {
    const [word] = NEVER_MEANT.exec(element.textContent ?? '') ?? [];
    if (!word) continue;
    const [message, actual] = [
      `The table reads "${word}"`,
      String(element.textContent).slice(0, 200),
    ];
    yield { check: 'text', message, actual, boxes: [boxOf(element)], isWarning: false };
  }
}

/** @param {import('./stage.js').Arrangement[]} arrangements */
export async function findingsIn(arrangements) {
  const findings = [];
  for (const arrangement of arrangements) {
    await arrange(arrangement);
    findings.push([...outside(), ...scrolling(), ...overlapping(), ...strayWords()]);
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
