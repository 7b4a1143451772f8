// Stand-in host: draws a game on the table, and turns pointer gestures into moves.

import { isRed, RANK_LABEL, SUIT_SYMBOL } from './cards.js';

/** @typedef {import('./cards.js').Card} Card */
/** @typedef {import('./engine.js').Game} Game */
/** @typedef {import('./engine.js').Pile} Pile */
/** @typedef {{hand: string, bigFont: boolean}} Settings */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {fan: string}} Place */
/**
 * @typedef {object} Gesture
 * @property {number} pointerId
 * @property {Point} start
 * @property {Pile} pile
 * @property {number} idx
 * @property {Card} [card] Absent for a press on an outline.
 * @property {'press' | 'drag' | 'dead'} stage
 * @property {{element: HTMLElement, from: Point}[]} held
 */

const DRAG_PX = 8;
const OUTLINE_TAP_PX = 12;
const DROP_OVERLAP = 0.12;
const NARROW_PX = 46;

export class Renderer {
  #table;
  #getSettings;
  #hooks;
  /** @type {Game | undefined} */
  #game;
  /** @type {Map<string, HTMLElement>} Keyed by role and id, as in `card S1_0`. */
  #elements = new Map();
  /** @type {Map<Pile, Place>} */
  #places = new Map();
  /** @type {import('./engine.js').Extra[]} */
  #extras = [];
  #size = { cw: 0, ch: 0, height: 0, mirrored: false, upStep: 0 };
  /** @type {Gesture | null} */
  #gesture = null;
  /** @type {Record<string, ReturnType<typeof setTimeout>>} */
  #timers = {};

  /**
   * @param {HTMLElement} table
   * @param {() => Settings} getSettings
   * @param {{onMove?: (accepted: boolean) => void}} [hooks]
   */
  constructor(table, getSettings, hooks = {}) {
    this.#table = table;
    this.#getSettings = getSettings;
    this.#hooks = hooks;
    table.addEventListener('pointerdown', (event) => this.#press(event));
    window.addEventListener('pointermove', (event) => this.#travel(event));
    window.addEventListener('pointerup', (event) => this.#release(event));
    window.addEventListener('pointercancel', (event) => this.#release(event));
    new ResizeObserver(() => this.relayout()).observe(table);
  }

  /** @param {Game} game @param {{deal?: boolean}} [options] */
  setGame(game, { deal = false } = {}) {
    this.#game = game;
    this.#endGesture();
    this.#table.replaceChildren();
    this.#elements.clear();
    this.#places.clear();
    for (const pile of game.piles) {
      const classes = `kind-${pile.kind}${pile.placeholder ? '' : ' ghost'}`;
      const label = `<span class="plabel">${pile.label}</span>`;
      this.#add('pile', pile.id, classes, label).dataset.pile = pile.id;
      this.#add('pbadge', pile.id, '', '');
    }
    for (const card of game.cards) {
      const colour = isRed(card.suit) ? 'red' : 'black';
      this.#add('card', card.id, colour, cardHtml(card)).dataset.id = card.id;
    }
    game.on('change', () => this.sync(true));
    this.relayout();
    if (deal && this.#places.size > 0) this.#flyIn(game);
  }

  relayout() {
    const { clientWidth: width, clientHeight: height } = this.#table;
    if (!this.#game || !width || !height) return;
    const layout = this.#game.layout(width > height ? 'landscape' : 'portrait');
    const { hand, bigFont } = this.#getSettings();
    const { cw, ch, ux, left, top, uy } = grid(layout, width, height);
    const mirrored = hand !== (layout.hand ?? 'left');
    /** @param {Point} spot @param {number} span */
    const pixels = ({ x, y }, span) => ({
      x: Math.round(left + (mirrored ? layout.w - span - x : x) * ux),
      y: Math.round(top + y * uy),
    });
    this.#size = { cw, ch, height, mirrored, upStep: cw < NARROW_PX || bigFont ? 0.36 : 0.3 };
    this.#table.style.setProperty('--cw', `${cw}px`);
    this.#table.style.setProperty('--ch', `${ch}px`);
    this.#table.classList.toggle('narrow', cw < NARROW_PX);
    for (const pile of this.#game.piles) {
      const spot = layout.piles[pile.id] ?? { x: 0, y: 0 };
      this.#places.set(pile, { ...pixels(spot, 1), fan: spot.fan ?? 'none' });
    }
    this.#keepExtras(this.#game, layout.extras ?? []);
    for (const extra of this.#extras) {
      const element = this.#element('extra', extra.id);
      element.classList.toggle('cols2', Boolean(extra.cols2));
      element.style.width = `${Math.round(extra.w * ux - 0.12 * cw)}px`;
      put(element, pixels(extra, extra.w), 2);
    }
    this.sync(false);
  }

  /** @param {boolean} [animate] */
  sync(animate) {
    const game = this.#game;
    if (!game || this.#places.size === 0) return;
    this.#table.classList.toggle('no-anim', !animate);
    for (const pile of game.piles) this.#drawPile(game, pile);
    for (const { id } of this.#extras) game.decorateExtra(id, this.#element('extra', id));
    if (!animate) this.#resumeAnimation();
  }

  /** @param {import('./engine.js').Hint | null} [hint] */
  showHint(hint) {
    if (!hint) return false;
    const block = hint.from?.cards.slice(hint.idx) ?? [];
    const marked = block.map((card) => this.#element('card', card.id));
    for (const pile of [hint.to, hint.pile]) {
      if (pile?.top) marked.push(this.#element('card', pile.top.id));
      else if (pile) marked.push(this.#element('pile', pile.id));
    }
    this.#flash(marked, 'hint', 1500);
    return true;
  }

  /** @param {Card} card */
  nudge(card) {
    this.#flash([this.#element('card', card.id)], 'nudge', 350);
  }

  /** @param {string} role @param {string} id @param {string} classes @param {string} html */
  #add(role, id, classes, html) {
    const element = this.#table.appendChild(document.createElement('div'));
    element.className = `${role} ${classes}`.trim();
    element.innerHTML = html;
    this.#elements.set(`${role} ${id}`, element);
    return element;
  }

  /** @param {string} role @param {string} id */
  #element(role, id) {
    return /** @type {HTMLElement} */ (this.#elements.get(`${role} ${id}`));
  }

  /** @param {Game} game @param {import('./engine.js').Extra[]} extras */
  #keepExtras(game, extras) {
    for (const { id } of this.#extras) {
      if (extras.some((extra) => extra.id === id)) continue;
      this.#element('extra', id)?.remove();
      this.#elements.delete(`extra ${id}`);
    }
    for (const { id } of extras) {
      if (!this.#element('extra', id)) this.#add('extra', id, '', game.extraHtml(id));
    }
    this.#extras = extras;
  }

  /** @param {Pile} pile */
  #place(pile) {
    return /** @type {Place} */ (this.#places.get(pile));
  }

  /** @param {Pile} pile @returns {Point[]} Where each of its cards lies. */
  #fan(pile) {
    const { x, y, fan } = this.#place(pile);
    const { cw, ch, height, mirrored, upStep } = this.#size;
    if (fan === 'down') {
      const steps = pile.cards.map((card) => (card.faceUp ? upStep : 0.12) * ch);
      return squeeze(steps, height - y - ch - 4).map((offset) => ({ x, y: y + offset }));
    }
    return pile.cards.map((_, idx) => {
      const spread = Math.max(0, idx - Math.max(0, pile.size - 3));
      const across = fan === 'right3' ? Math.round(spread * 0.28 * cw) : 0;
      const down = fan === 'down3' ? Math.round(spread * 0.24 * ch) : 0;
      return { x: mirrored ? x - across : x + across, y: y + down };
    });
  }

  /** @param {Game} game @param {Pile} pile */
  #drawPile(game, pile) {
    const place = this.#place(pile);
    const z = pile.meta.z ?? 0;
    const points = this.#fan(pile);
    const runStart = game.runStart(pile);
    const outline = this.#element('pile', pile.id);
    outline.classList.toggle('has-cards', !pile.empty);
    put(outline, place, 1 + z);
    const badge = this.#element('pbadge', pile.id);
    badge.textContent = game.badge(pile);
    put(badge, { x: place.x, y: place.y + this.#size.ch }, 900);
    for (const [idx, card] of pile.cards.entries()) {
      const element = this.#element('card', card.id);
      element.classList.toggle('down', !card.faceUp);
      element.classList.toggle('dim', idx < runStart);
      element.classList.toggle('buried', place.fan === 'none' && card !== pile.top);
      element.classList.toggle('selected', game.selected === card || game.selected === card.id);
      if (!element.classList.contains('dragging')) put(element, points[idx], 10 + 40 * z + idx);
    }
  }

  #resumeAnimation() {
    // Measuring makes the browser take the new places before transitions return.
    this.#table.getBoundingClientRect();
    this.#table.classList.remove('no-anim');
  }

  /** @param {Game} game */
  #flyIn(game) {
    const { cw, ch, height } = this.#size;
    const stock = game.piles.find((pile) => pile.kind === 'stock');
    const centre = { x: (this.#table.clientWidth - cw) / 2, y: (height - ch) / 2 };
    const dealt = game.piles.flatMap((pile) => pile.cards);
    const elements = dealt.map((card) => this.#element('card', card.id));
    this.#table.classList.add('no-anim');
    for (const element of elements) put(element, stock ? this.#place(stock) : centre, 10);
    this.#resumeAnimation();
    for (const [order, element] of elements.entries()) {
      element.style.transitionDelay = `${(600 * order) / elements.length}ms`;
    }
    this.sync(true);
    // Running transitions keep their delay; later moves get none.
    this.#resumeAnimation();
    for (const element of elements) element.style.transitionDelay = '';
  }

  /** @param {HTMLElement[]} elements @param {string} name @param {number} milliseconds */
  #flash(elements, name, milliseconds) {
    const clear = () => {
      for (const element of this.#elements.values()) element.classList.remove(name);
    };
    clearTimeout(this.#timers[name]);
    clear();
    this.#resumeAnimation();
    for (const element of elements) element.classList.add(name);
    this.#timers[name] = setTimeout(clear, milliseconds);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const game = this.#game;
    if (!game || game.won || this.#gesture || event.button !== 0) return;
    const pressed = /** @type {Element} */ (event.target).closest('.card, .pile');
    if (!(pressed instanceof HTMLElement)) return;
    const card = game.cardById.get(pressed.dataset.id ?? '');
    const pile = card ? game.pileOf(card) : game.pileById.get(pressed.dataset.pile ?? '');
    if (!pile) return;
    const { pointerId, clientX: x, clientY: y } = event;
    const idx = card ? pile.cards.indexOf(card) : -1;
    this.#gesture = { pointerId, start: { x, y }, pile, idx, card, stage: 'press', held: [] };
    event.preventDefault();
    try {
      this.#table.setPointerCapture(pointerId);
    } catch {
      // A scripted event has no pointer to capture; the window still hears the rest.
    }
  }

  /** @param {PointerEvent} event */
  #travel(event) {
    const gesture = this.#gesture;
    if (gesture?.pointerId !== event.pointerId || !gesture.card) return;
    const { x, y } = travelled(gesture, event);
    if (gesture.stage === 'press' && Math.hypot(x, y) >= DRAG_PX) this.#lift(gesture);
    for (const [order, { element, from }] of gesture.held.entries()) {
      put(element, { x: from.x + x, y: from.y + y }, 1000 + order);
    }
  }

  /** @param {Gesture} gesture */
  #lift(gesture) {
    const { pile, idx } = gesture;
    gesture.stage = this.#game?.canPick(pile, idx) ? 'drag' : 'dead';
    if (gesture.stage === 'dead') return;
    const points = this.#fan(pile);
    gesture.held = pile.cards.slice(idx).map((card, order) => {
      const element = this.#element('card', card.id);
      element.classList.add('dragging');
      return { element, from: points[idx + order] };
    });
    this.#table.classList.add('is-dragging');
  }

  #endGesture() {
    for (const { element } of this.#gesture?.held ?? []) element.classList.remove('dragging');
    this.#table.classList.remove('is-dragging');
    this.#gesture = null;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const gesture = this.#gesture;
    if (gesture?.pointerId !== event.pointerId || !this.#game) return;
    this.#endGesture();
    const shift = travelled(gesture, event);
    if (event.type === 'pointerup' && this.#play(this.#game, gesture, shift)) {
      this.#hooks.onMove?.(true);
    }
    if (gesture.stage === 'drag') this.sync(true);
  }

  /** @param {Game} game @param {Gesture} gesture @param {Point} shift */
  #play(game, { pile, idx, card, stage, held }, shift) {
    if (!card) return Math.hypot(shift.x, shift.y) < OUTLINE_TAP_PX && game.tapEmpty(pile);
    if (stage === 'press') {
      const accepted = game.tap(pile, idx);
      if (!accepted) this.nudge(card);
      return accepted;
    }
    if (held.length === 0) return false;
    const at = { x: held[0].from.x + shift.x, y: held[0].from.y + shift.y };
    const [to] = game.piles
      .filter((to) => to !== pile && game.canDrop(pile, idx, to))
      .filter((to) => this.#overlap(at, to) > DROP_OVERLAP)
      .sort((a, b) => this.#overlap(at, b) - this.#overlap(at, a));
    if (to) game.drop(pile, idx, to);
    return Boolean(to);
  }

  /** @param {Point} at @param {Pile} pile @returns {number} The share of a card at `at` over it. */
  #overlap(at, pile) {
    const points = [this.#place(pile), ...this.#fan(pile)];
    /** @param {'x' | 'y'} axis @param {number} length */
    const share = (axis, length) => {
      const starts = points.map((point) => point[axis]);
      const end = Math.min(at[axis], Math.max(...starts)) + length;
      return Math.max(0, end - Math.max(at[axis], Math.min(...starts))) / length;
    };
    return share('x', this.#size.cw) * share('y', this.#size.ch);
  }
}

/** @param {import('./engine.js').Layout} layout @param {number} width @param {number} height */
function grid({ w, h, centerY }, width, height) {
  const cw = Math.floor(
    Math.min(width / (1.12 * w - 0.12), height / (1.4 * (1.12 * h - 0.12)), 130),
  );
  const ch = Math.round(1.4 * cw);
  const [ux, uy] = [1.12 * cw, 1.12 * ch];
  const left = Math.floor((width - (w * ux - 0.12 * cw)) / 2);
  const spare = Math.max(4, (height - (h * uy - 0.12 * ch)) / 2);
  return { cw, ch, ux, uy, left, top: Math.floor(centerY ? spare : Math.min(10, spare)) };
}

/**
 * Each card's offset, from the step after each card, scaled to fit with no lower limit.
 * @param {number[]} steps @param {number} room
 */
function squeeze(steps, room) {
  const total = steps.slice(0, -1).reduce((sum, step) => sum + step, 0);
  const scale = total > room && total > 0 ? room / total : 1;
  let offset = 0;
  return steps.map((step) => {
    const here = Math.round(offset);
    offset += step * scale;
    return here;
  });
}

/** @param {HTMLElement} element @param {Point} point @param {number} z */
function put(element, { x, y }, z) {
  element.style.transform = `translate3d(${x}px, ${y}px, 0)`;
  element.style.zIndex = String(z);
}

/** @param {Gesture} gesture @param {PointerEvent} event */
function travelled({ start }, event) {
  return { x: event.clientX - start.x, y: event.clientY - start.y };
}

/** @param {Card} card */
function cardHtml({ rank, suit }) {
  const index = `<b>${RANK_LABEL[rank]}</b><i>${SUIT_SYMBOL[suit]}</i>`;
  return `<div class="face"><div class="corner tl">${index}</div><div class="mid">${SUIT_SYMBOL[suit]}</div><div class="corner br">${index}</div></div><div class="back"></div>`;
}
