// The review's buttons, and the strip below the table with its chart and its list of moves.

import { create } from '../../../../generator/runtime/table/elements.js';
import { pageText } from '../words.js';
import { drawChart, legend } from './chart.js';
import { barButton } from './loan.js';

/** @param {string} name @param {string} sign @param {string} key Of its name. */
const stepButton = (name, sign, key) =>
  create(
    'button',
    { id: `review-${name}`, 'aria-label': pageText(key), title: pageText(key) },
    sign,
  );

export class ReviewView {
  slider = create('input', {
    id: 'review-slider',
    type: 'range',
    'aria-label': pageText('movesMade'),
  });
  moves = create('div', { id: 'review-moves', role: 'group', 'aria-label': pageText('moves') });
  #chart = create('div', { id: 'review-chart' });
  #count = create('span', { id: 'review-count' });
  buttons = [
    barButton('review-key', '!', 'keyMove'),
    barButton('review-play', '▶\uFE0E', 'playFromHere'),
    barButton('review-show', '»', 'showMe'),
    barButton('review-share', '↗\uFE0E', 'shareShort'),
  ];
  strip = create(
    'div',
    { id: 'review-strip' },
    this.#chart,
    legend(),
    this.slider,
    this.#count,
    create(
      'div',
      { id: 'review-steps' },
      stepButton('start', '|‹', 'toStart'),
      stepButton('back', '‹', 'stepBack'),
      this.moves,
      create('button', { id: 'review-speed', title: pageText('speed') }),
      stepButton('next', '›', 'stepOn'),
      stepButton('end', '›|', 'toEnd'),
    ),
  );

  constructor() {
    new ResizeObserver(() => this.#scrollToPlace()).observe(this.moves);
  }

  /**
   * @param {import('./move-list.js').MoveList} list @param {import('./chart.js').Course} course
   * @param {number} fork From this move on, the list is not the game's own.
   */
  showLine(list, course, fork) {
    this.#chart.replaceChildren(drawChart(list.boards, course));
    this.slider.max = String(list.steps.length);
    const buttons = list.steps.map(({ label }, at) => {
      const number = create('small', {}, `${at + 1} `);
      const button = create('button', { 'data-at': String(at + 1), tabindex: '-1' }, number, label);
      button.classList.toggle('is-key', course.marks.includes(at) && at < fork);
      button.classList.toggle('is-lost', at + 1 >= course.firstLost);
      button.classList.toggle('is-other', at >= fork);
      return button;
    });
    this.moves.replaceChildren(...buttons);
  }

  /** @param {number} at How many of the line's moves are on the table. */
  showPlace(at) {
    const { slider, moves } = this;
    slider.value = String(at);
    this.#count.textContent = `${at}/${slider.max}`;
    const buttons = /** @type {HTMLElement[]} */ ([...moves.children]);
    const nearest = buttons[Math.max(0, at - 1)];
    for (const [index, button] of buttons.entries()) {
      button.setAttribute('aria-current', String(index === at - 1));
      button.tabIndex = button === nearest ? 0 : -1;
    }
    this.#scrollToPlace();
  }

  #scrollToPlace() {
    const { moves } = this;
    const nearest = moves.querySelector('[tabindex="0"]');
    if (!(nearest instanceof HTMLElement)) return;
    // The next move shows too, as the text is often about that.
    const centre = nearest.offsetLeft + nearest.offsetWidth - moves.clientWidth / 2;
    moves.scrollTo(centre, nearest.offsetTop - nearest.offsetHeight);
  }
}
