// The page's message. It lies on free felt or else over the title bar, and so never over a card.

import {
  CARDS_AND_OUTLINES,
  lowestEdgeIn,
  observeDrawing,
} from '../../../generator/runtime/host/renderer.js';
import { findTable } from '../../../generator/runtime/host/stylesheet.js';
import { overlapOf } from '../../../generator/runtime/table/geometry.js';
import { guardSecondTap } from '../../../generator/runtime/table/second-tap.js';
import { all, byId, onClick } from './dom.js';

/** @typedef {{label: string, accept: () => void, decline?: () => void}} Offer */
/** @typedef {{text: string, offer?: Offer}} Message */

const LEAST_MS = 2500;
const MS_PER_CHARACTER = 60;
/** Its margin, and room for the count below a pile. */
const CLEARANCE_PX = 36;

const CORNERS = ['bottom left', 'bottom right', 'top left', 'top right'];
const SUBJECTS = '.is-hinted, .is-hint-target, .is-parent, .is-pressed, .chooser button';

const isBare = () => document.documentElement.matches('.is-bare');

/** With no title bar, a message takes the corner of the table where it hides least. */
function takeCorner() {
  const notice = byId('notice');
  const things = all(`${CARDS_AND_OUTLINES}, .chooser button`);
  const costs = CORNERS.map((corner) => {
    notice.dataset.corner = corner;
    const box = notice.getBoundingClientRect();
    const hidden = (/** @type {Element} */ thing) =>
      overlapOf(box, thing.getBoundingClientRect()) * (thing.matches(SUBJECTS) ? 1000 : 1);
    return things.reduce((sum, thing) => sum + hidden(thing), 0);
  });
  notice.dataset.corner = CORNERS[costs.indexOf(Math.min(...costs))];
}

/** How much felt lies below the lowest card, once all have stopped moving. */
function freeHeight() {
  const table = findTable();
  return table.querySelector('.table-overlay') ? 0 : table.clientHeight - lowestEdgeIn(table);
}

function keepOffCards() {
  const notice = byId('notice');
  if (!notice.matches('.is-showing')) return notice.classList.remove('is-on-felt');
  if (isBare()) return takeCorner();
  notice.classList.add('is-on-felt');
  notice.style.setProperty('--below', `${byId('deadend').offsetHeight}px`);
  notice.classList.toggle('is-on-felt', notice.offsetHeight + CLEARANCE_PX <= freeHeight());
}

export class Notice {
  /** @type {Message | undefined} Ends by itself. */
  #passing;
  /** @type {Message | undefined} Lasts until it is dismissed or cleared. */
  #standing;
  /** A trouble that goes on. It has a line of its own below the table, and cannot be dismissed. */
  #warning = '';
  #timer = 0;

  constructor() {
    onClick('btn-offer', () => this.#offer?.accept());
    onClick('btn-dismiss', () => {
      this.#offer?.decline?.();
      this.clear();
    });
    onClick('message', () => this.#pass(undefined));
    // After the table's own observers, which spread the columns.
    observeDrawing(findTable(), () => isBare() || queueMicrotask(keepOffCards));
  }

  get isShowing() {
    return Boolean(this.#passing ?? this.#standing);
  }

  get #offer() {
    return this.#passing?.offer ?? this.#standing?.offer;
  }

  /** @param {string} text The table has a voice of its own for the game's messages. */
  show(text) {
    this.#pass({ text });
  }

  /** @param {string} text @param {Offer} [offer] */
  say(text, offer) {
    this.#pass({ text, offer });
    byId('announcement').textContent = text;
  }

  /** @param {string} text @param {Offer} [offer] */
  stand(text, offer) {
    this.#standing = { text, offer };
    this.#pass(undefined);
    byId('announcement').textContent = text;
  }

  /** @param {string} text Empty once the trouble is over. */
  warn(text) {
    if (text && !this.#warning) byId('announcement').textContent = text;
    if (text && !this.#warning && isBare()) this.show(text);
    this.#warning = text;
    this.#draw();
  }

  clear() {
    this.#standing = undefined;
    this.#pass(undefined);
    guardSecondTap();
  }

  /** @param {Message | undefined} message */
  #pass(message) {
    clearTimeout(this.#timer);
    this.#passing = message;
    const duration = LEAST_MS + MS_PER_CHARACTER * (message?.text.length ?? 0);
    if (message) this.#timer = window.setTimeout(() => this.#pass(undefined), duration);
    this.#draw();
  }

  #draw() {
    const message = this.#passing ?? this.#standing;
    byId('message').textContent = message?.text ?? this.#warning;
    byId('notice').classList.toggle('is-showing', Boolean(message));
    byId('page').classList.toggle('has-warning', this.#warning !== '');
    byId('btn-offer').textContent = this.#offer?.label ?? '';
    byId('btn-offer').classList.toggle('hidden', !this.#offer);
    byId('btn-dismiss').classList.toggle('hidden', !this.#offer && !this.#standing);
    // After the table has marked the cards that it is about.
    queueMicrotask(keepOffCards);
  }
}
