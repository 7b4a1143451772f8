// Stepping through a game on the table. It uses a game of its own, so the player's stays as it is.

import { findTable } from '../../../../generator/runtime/host/stylesheet.js';
import { cardOf } from '../../../../generator/runtime/session/snapshots.js';
import { attachTable } from '../../../../generator/runtime/table/attach.js';
import { keyName } from '../../../../generator/runtime/table/keys.js';
import { asked } from '../address.js';
import { isDialogOpen } from '../dialogs.js';
import { byId, enable, onClick } from '../dom.js';
import { openMenu } from '../menu.js';
import { HELP } from '../record/attempts.js';
import { share } from '../share.js';
import { pageText, words } from '../words.js';
import { isMoveText, MOST_LINK_MOVES, MoveList } from './move-list.js';
import { drawChart, showReviewView } from './review-view.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../../../../generator/runtime/advice/review.js').Review} Findings */

const STEP_MS = 650;

/** @typedef {import('../state/types.js').GameClass} GameClass */

/** @param {GameClass} Cls @param {() => void} onRefuse @returns {GameClass} */
const refusingMoves = (Cls, onRefuse) =>
  class extends Cls {
    commit() {
      this.emit('change'); // A dragged card goes back.
      onRefuse();
    }
  };

class Review {
  /** How many of the list's moves are on the table. */
  #at = 0;
  /** @type {Findings | undefined} */
  #found;
  /** @type {MoveList | undefined} A win that Show me is playing, or has played. */
  #win;
  #timer = 0;
  /** Counts what the player does, so that an answer that comes late moves nothing. */
  #acts = 0;
  #help = HELP.none;

  /**
   * @param {App} app @param {MoveList} own @param {boolean} isLink Whether it is someone else's.
   * @param {string} complaint About the link.
   */
  constructor(app, own, isLink, complaint = '') {
    this.app = app;
    this.own = own;
    this.isLink = isLink;
    this.complaint = complaint;
    this.signal = app.lendTable();
    this.slider = showReviewView(this.signal);
    const ReadOnly = refusingMoves(app.state.dealer.Cls, () => this.#say(pageText('reviewOnly')));
    this.game =
      /** @type {import('../../../../generator/runtime/session/session.js').SessionGame} */ (
        ReadOnly.fromDeal(own.deal, { kind: 'numbered' }).boot()
      );
    this.piles = this.game.session.piles;
    this.worker = this.game.session.parts.worker;
    this.#connect();
    this.#goTo(isLink ? 0 : own.steps.length);
    const line = own.steps.map(({ move }) => move);
    this.worker.ask('review', { board: this.#boardAt(0), line }).then((found) => {
      this.#found = found;
      if (this.signal.aborted) return;
      if (!isLink && line.length > 0) this.#noteHelp(HELP.aided);
      this.#goTo(this.#acts === 0 && found.judgement && !complaint ? found.lastWinnable : this.#at);
    });
  }

  get #list() {
    return this.#win ?? this.own;
  }

  #connect() {
    const { app, game, signal, slider } = this;
    const refuse = () => pageText('reviewOnly');
    const phrases = { needs: refuse, refusedDrop: refuse, refusedTap: refuse };
    /** @type {import('../../../../generator/runtime/table/guide.js').Guide} */
    this.guide = { words, hint: null, fits: (card, top) => game.session.fits(card, top), phrases };
    game.on('message', (text) => this.#say(text));
    app.page.renderer.setGame(game, { deal: false });
    attachTable(findTable(), game, this.guide);

    /** @type {Record<string, () => unknown>} */
    const acts = {
      back: () => this.#goTo(this.#at - 1),
      next: () => this.#goTo(this.#at + 1),
      key: () => this.#goToKeyMove(),
      play: () => this.#playFromHere(),
      share: () => this.#share(),
      close: () => app.endReview(),
    };
    /** @param {() => unknown} act */
    const stopAnd = (act) => () => {
      this.#stop();
      act();
    };
    for (const [name, act] of Object.entries(acts)) onClick(`review-${name}`, stopAnd(act));
    onClick('review-show', () => (this.#timer ? stopAnd(() => this.#draw())() : this.#showWin()));
    slider.addEventListener(
      'input',
      stopAnd(() => this.#goTo(slider.valueAsNumber)),
    );
    /** @type {Record<string, string>} */
    const keys = { arrowleft: 'back', arrowright: 'next', escape: 'close' };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const name = keys[keyName(event)];
      const isTheTables = findTable().contains(document.activeElement) && name !== 'close';
      if (!name || isTheTables || event.defaultPrevented || isDialogOpen()) return;
      event.preventDefault();
      stopAnd(acts[name])();
    };
    document.addEventListener('keydown', onKey, { signal });
    signal.addEventListener('abort', () => this.#stop());
    slider.focus();
  }

  /** @param {number} at */
  #boardAt(at) {
    return this.piles.boardOf(this.game, this.#list.snaps[at]);
  }

  /** @param {number} at */
  #goTo(at) {
    const [{ game }, { snaps }] = [this, this.#list];
    this.#at = Math.max(0, Math.min(at, snaps.length - 1));
    if (this.#at > 0 && (this.#win || this.isLink)) {
      this.#noteHelp(this.#list.isWon ? HELP.shown : HELP.aided);
    }
    // The table marks and announces what differs from the position before.
    for (const step of this.#at > 0 && game.moves !== this.#at - 1
      ? [this.#at - 1, this.#at]
      : [this.#at]) {
      game.restore(snaps[step]);
      game.moves = step;
      game.emit('change');
    }
    this.#draw();
  }

  /** @param {number} level What the player has learnt of this deal counts against a later win. */
  #noteHelp(level) {
    if (level > this.#help) this.app.state.noteHelp(level, this.own.deal);
    this.#help = Math.max(this.#help, level);
  }

  #goToKeyMove() {
    this.#win = undefined;
    this.#goTo(this.#found?.lastWinnable ?? 0);
  }

  #draw() {
    const [at, found, { snaps, steps }] = [this.#at, this.#found, this.#list];
    const chart = this.#win
      ? { lastWinnable: steps.length, firstLost: snaps.length, judgement: null }
      : found;
    byId('review-chart').replaceChildren(
      drawChart(
        snaps.map((snap) => this.piles.boardOf(this.game, snap)),
        chart,
      ),
    );
    Object.assign(this.slider, { max: steps.length, value: at });
    byId('review-count').textContent = `${at}/${steps.length}`;
    /** @type {Element} */ (byId('review-show').lastChild).textContent = pageText(
      this.#timer ? 'stop' : 'showMe',
    );
    enable('review-back', at > 0);
    enable('review-next', at < steps.length);
    enable(
      'review-key',
      Boolean(found && (this.#win || (found.lastWinnable >= 0 && found.firstLost <= steps.length))),
    );
    enable('review-play', !this.game.isWon());
    enable('review-show', Boolean(found && found.lastWinnable >= 0));
    this.#say(this.complaint && this.#acts === 0 ? this.complaint : this.#verdictText());
    const judgement = !this.#win && at === found?.lastWinnable && found.judgement;
    const marked = judgement && (judgement.better ?? steps[at].move);
    Object.assign(this.guide ?? {}, {
      hint: marked ? { move: this.piles.pileMoveOf(this.game, marked), verdict: 'unknown' } : null,
    });
    this.game.emit('advice');
  }

  #verdictText() {
    const [at, found, { steps, isWon }] = [this.#at, this.#found, this.own];
    if (this.#win) return pageText('winShown');
    if (isWon) return pageText('wonThroughout');
    if (!found) return pageText('thinking');
    const { lastWinnable, firstLost, judgement } = found;
    if (found.why && (at === firstLost || firstLost === 0)) return this.#lossInWords(found.why);
    if (firstLost === 0) return pageText('dealLost');
    if (lastWinnable === steps.length) return pageText('neverLost');
    if (judgement && at === lastWinnable) {
      const key = { mistake: 'mistake', luck: 'badLuck', unknown: 'unjudged' }[judgement.cause];
      const move = judgement.better
        ? this.game.session.phrases.move(this.piles.pileMoveOf(this.game, judgement.better))
        : '';
      const card = cardOf(this.game, steps[at].move.card);
      return pageText(key, {
        n: at + 1,
        card: card ? words.cardName(card) : pageText('theDeal'),
        move,
      });
    }
    if (at <= lastWinnable) return pageText('stillWinnable');
    if (at < firstLost) return pageText('unknown');
    return judgement ? pageText('lost') : pageText('lostBy', { n: firstLost });
  }

  /** @param {import('../../../../generator/runtime/advice/findings.js').WhyLost} why */
  #lossInWords({ lying, home, stuck }) {
    /** @param {number[]} cards */
    const listed = (...cards) =>
      new Intl.ListFormat(words.lang).format(
        cards.map((it) => words.cardName(cardOf(this.game, it))),
      );
    return words.sentences([
      pageText('lost'),
      ...lying.map(({ card, on, needer }) =>
        pageText(needer === card ? 'liesOn' : 'liesOnNeeded', {
          card: listed(card),
          cards: listed(...on),
          needer: listed(needer),
        }),
      ),
      ...home.map((card) => pageText('wentHome', { card: listed(card) })),
      pageText(stuck.length === 1 ? 'neverMoves' : 'neverMove', { cards: listed(...stuck) }),
    ]);
  }

  /** @param {string} text */
  #say(text) {
    if (byId('review-text').textContent !== text) byId('review-text').textContent = text;
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#acts++;
  }

  /** From here if a win is possible here, and else from the last position where one was. */
  async #showWin() {
    const [{ own }, found] = [this, /** @type {Findings} */ (this.#found)];
    const acts = ++this.#acts;
    if (!this.#win) {
      const from = this.game.isWon() ? 0 : Math.min(this.#at, found.lastWinnable);
      this.#say(pageText('thinking'));
      const direct =
        from < found.lastWinnable && (await this.worker.ask('win', this.#boardAt(from)));
      if (acts !== this.#acts) return;
      const [kept, rest] = Array.isArray(direct) ? [from, direct] : [found.lastWinnable, found.win];
      this.#win = new MoveList(this.app.state.dealer.Cls, own.deal);
      for (const { action } of own.steps.slice(0, kept)) this.#win.addAction(action);
      for (const move of rest) this.#win.addMove(move);
      this.#at = from;
    }
    this.#timer = window.setInterval(() => {
      if (this.#at + 1 >= this.#list.steps.length) this.#stop();
      this.#goTo(this.#at + 1);
    }, STEP_MS);
    this.#goTo(this.#at === this.#list.steps.length ? 0 : this.#at);
  }

  #playFromHere() {
    const actions = this.#list.steps.slice(0, this.#at).map(({ action }) => action);
    this.app.state.playFrom(this.own.deal, actions, !this.isLink && !this.#win);
  }

  #share() {
    openMenu(this.app.state);
    share(this.app.page, this.own.deal, this.own.text);
  }
}

/** @param {App} app Reviews the game in play. */
export function openReview(app) {
  const { game } = app.state.play;
  const list = new MoveList(app.state.dealer.Cls, game.dealNumber);
  if (game.logComplete && game.actions.every((action) => list.addAction(action))) {
    new Review(app, list, false);
  } else app.notice.say(pageText('noRecord'));
}

/** @param {App} app Reviews the link that the page was opened with, unless the player has moved on. */
export function openLink(app) {
  if (!app.state.linkInReview) return;
  const { deal, moves } = app.state.linkInReview;
  const texts = moves.split(/[-\s,]+/).filter(Boolean);
  if (texts.length > MOST_LINK_MOVES) {
    app.endReview();
    return app.notice.stand(pageText('longLink', { max: MOST_LINK_MOVES }));
  }
  const list = new MoveList(app.state.dealer.Cls, deal);
  const bad = texts.findIndex((text) => !list.addText(text));
  const complaint = complaintAbout(texts[bad], bad + 1, app.state.dealer.parts?.rulesMark);
  new Review(app, list, true, complaint);
}

/**
 * A link has no mark of its rules if they were Yukon's, or if an earlier release made it.
 * @param {string | undefined} refused The first of its moves that cannot be played.
 * @param {number} n That move's number. @param {string} [ownMark] Of this game's rules.
 */
function complaintAbout(refused, n, ownMark) {
  const mark = asked('rules');
  if (mark && mark !== ownMark) return pageText('linkOfOtherRules');
  if (refused === undefined) return '';
  if (!mark && isMoveText(refused)) return pageText('linkMoveRefused', { n });
  return pageText('badMove', { n, text: refused.slice(0, 12) });
}
