// The host's renderer: the elements that it draws in the table, its constants, and its gestures.

/** A press that travels less than this is a tap. */
export const TAP_PX = 8;
/** A drop reaches a pile if more than this share of the dragged card lies over it. */
export const DROP_SHARE = 0.12;
/** No column comes nearer than this to the bottom of the table. */
export const BOTTOM_MARGIN_PX = 4;
/** How long a card takes to move. */
export const MOVE_MS = 220;
export const CARDS_AND_OUTLINES = '.card, .pile';

/** The cards' elements by card id, and the outlines by pile id. @param {HTMLElement} table */
export function elementsIn(table) {
  const by = (/** @type {string} */ name) =>
    new Map([...table.querySelectorAll(`[${name}]`)].map((el) => [el.getAttribute(name), el]));
  return { cards: by('data-id'), outlines: by('data-pile') };
}

/** The table's orientation, and its cards' sizes in pixels. @param {HTMLElement} table */
export function measure(table) {
  const style = getComputedStyle(table);
  const [width, height] = ['--cw', '--ch'].map((name) => parseFloat(style.getPropertyValue(name)));
  const { fontSize } = getComputedStyle(table.querySelector('.corner') ?? table);
  const faceUpShare = table.matches('.narrow, .big-font *') ? 0.36 : 0.3;
  return {
    /** @type {import('../../engine.js').Orientation} */
    orientation: table.clientWidth > table.clientHeight ? 'landscape' : 'portrait',
    card: { width, height },
    /** The line of text that gives a card's rank and suit. */
    corner: { top: 0.04 * height, height: parseFloat(fontSize) },
    /** How much of a covered card shows. All steps shrink alike if the column would not fit. */
    steps: { faceDown: 0.12 * height, faceUp: faceUpShare * height },
  };
}

/** Where a card or an outline lies, or will once it stops moving. @param {HTMLElement} element */
export function placeOf({ style }) {
  const { e: x, f: y } = new DOMMatrix(style.transform);
  return { x, y, z: Number(style.zIndex) };
}

/** Of its cards, outlines and panels, once they are at rest and spread. @param {HTMLElement} table */
export function lowestEdgeIn(table) {
  const things = table.querySelectorAll(`${CARDS_AND_OUTLINES}, .extra`);
  const edges = [.../** @type {NodeListOf<HTMLElement>} */ (things)].map((thing) => {
    const shift = Number.parseFloat(thing.style.translate.split(' ')[1] ?? '0');
    return placeOf(thing).y + shift + thing.offsetHeight;
  });
  return Math.max(...edges);
}

/** It lasts until the renderer next draws. @param {HTMLElement} card @param {number} level */
export function raise({ style }, level) {
  style.zIndex = String(100 + level);
}

/** @param {Element} card */
export const sidesOf = (card) => ({
  face: card.querySelector('.face'),
  back: card.querySelector('.back'),
});

/** @param {Element} card */
export const isMoving = (card) => card.getAnimations().some((it) => it instanceof CSSTransition);

/** @param {Element} table */
export const isDragging = (table) => table.classList.contains('is-dragging');

/** The id of the card that holds `target`, or the empty string. @param {Element} target */
export const cardIdOf = (target) => target.closest('.card')?.getAttribute('data-id') ?? '';

/** Whether it is the outline of the stock, in a game that has a waste. @param {Element} target */
export const isStockWithWaste = (target) =>
  Boolean(target.closest?.('.kind-stock')?.parentNode?.querySelector('.kind-waste'));

/** @param {HTMLElement} panel One of a layout's `extras`. */
export const tableOf = (panel) => /** @type {HTMLElement} */ (panel.parentElement);

/** @param {Element} table @param {() => void} onDraw The renderer has no event for having drawn. */
export function observeDrawing(table, onDraw) {
  const observer = new MutationObserver(onDraw);
  observer.observe(table, { childList: true, subtree: true, attributeFilter: ['style'] });
  observer.observe(document.body, { attributeFilter: ['class'] });
  return observer;
}

/**
 * Begins a gesture on the card with a pointer that is already down elsewhere, so that the card
 * comes to that pointer.
 * @param {Element} card @param {PointerEvent} move
 */
export function handOverGesture(card, { pointerId, pointerType, clientX, clientY }) {
  const { x, y, width } = card.getBoundingClientRect();
  const pointer = { pointerId, pointerType, isPrimary: true, buttons: 1, bubbles: true };
  const grip = { clientX: x + width / 2, clientY: y + width / 4 };
  card.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, ...grip }));
  card.dispatchEvent(new PointerEvent('pointermove', { ...pointer, clientX, clientY }));
}

/** Ends the gesture that `down` began, with no tap or drop. @param {PointerEvent} down */
export const cancelGesture = ({ pointerId }) =>
  window.dispatchEvent(new PointerEvent('pointercancel', { pointerId }));

/** @param {HTMLElement} table @returns {Node[]} The text nodes of a game's panels. */
export const panelTextsIn = (table) =>
  [...table.querySelectorAll('.extra, .extra *')].flatMap(({ childNodes }) =>
    [...childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE),
  );
