// The analysis board: stepping through a game, trying other moves, and watching a win.

import { findTable } from '../../../../generator/runtime/host/stylesheet.js';
import { keyName } from '../../../../generator/runtime/table/keys.js';
import { asked } from '../address.js';
import { isDialogOpen, openDialog } from '../dialogs.js';
import { byId, enable, onClick } from '../dom.js';
import { HELP } from '../record/attempts.js';
import { share } from '../share.js';
import { pageText, words } from '../words.js';
import { borrowTable, say } from './loan.js';
import { isMoveText, MOST_LINK_MOVES, MoveList } from './move-list.js';
import { ReviewView } from './review-view.js';
import { verdictInWords, winInWords } from './verdicts.js';

/** @typedef {import('../app.js').App} App */
/** @typedef {import('../../../../generator/runtime/rules/moves.js').Move} Move */
/** @typedef {import('../../../../generator/runtime/advice/findings.js').Review} Findings */
/**
 * A line that leaves the game's own.
 * @typedef {object} Branch
 * @property {MoveList} list
 * @property {number} fork How many moves the two have in common.
 * @property {boolean} isShown Whether it is a win that Show me plays. If not, the player is trying it.
 * @property {boolean} hasSolversMoves
 * @property {Move[] | 'lost' | 'unknown'} [outcome] Of its last position, once the solver has answered.
 */

const STEP_MS = 800;
const SPEEDS = [1, 2, 4];
/** @type {Record<string, string>} */
const KEYS = { arrowleft: 'back', arrowright: 'next', home: 'start', end: 'end' };

class Review {
  /** How many of the line's moves are on the table. */
  #at = 0;
  /** @type {Findings | undefined} */
  #found;
  /** @type {import('../../../../generator/runtime/advice/findings.js').WonGame | undefined} */
  #wonGame;
  /** @type {Branch | undefined} */
  #branch;
  #timer = 0;
  #speed = SPEEDS[0];
  /** Counts what the player does, so that an answer that comes late moves nothing. */
  #acts = 0;
  #help = HELP.none;
  #view = new ReviewView();

  /**
   * @param {App} app @param {MoveList} own @param {boolean} isLink Whether it is someone else's.
   * @param {string} complaint About the link.
   */
  constructor(app, own, isLink, complaint = '') {
    this.app = app;
    this.own = own;
    this.isLink = isLink;
    this.complaint = complaint;
    const { buttons, strip } = this.#view;
    const loan = borrowTable(app, own.deal, {
      name: 'review',
      buttons,
      strip,
      onMove: (action) => this.#try(action),
    });
    this.game = loan.game;
    this.signal = loan.signal;
    this.marks = loan.aids.marks;
    this.worker = this.game.session.parts.worker;
    this.#connect();
    this.#follow(undefined, isLink ? 0 : own.steps.length);
    this.#analyse();
  }

  get #list() {
    return this.#branch?.list ?? this.own;
  }

  /** The positions before the moves that decided the game. */
  get #keyPlaces() {
    const { lastWinnable = -1, firstLost = 0 } = this.#found ?? {};
    const isLost = lastWinnable >= 0 && firstLost <= this.own.steps.length;
    return this.#wonGame?.guesses ?? (isLost ? [lastWinnable] : []);
  }

  /** The move that would have kept the win, if the table shows where it was lost. */
  get #betterMove() {
    const judgement =
      !this.#branch && this.#at === this.#found?.lastWinnable && this.#found.judgement;
    return judgement ? (judgement.better ?? judgement.lucky) : null;
  }

  async #analyse() {
    const { own, worker } = this;
    const played = { board: own.boards[0], line: own.steps.map(({ move }) => move) };
    const found = await worker.ask('review', played);
    this.#wonGame = own.isWon ? await worker.ask('wonGame', played) : undefined;
    this.#found = found;
    if (this.signal.aborted) return;
    if (!this.isLink && own.steps.length > 0) this.#noteHelp(HELP.aided);
    const goesToKey = this.#acts === 0 && found.judgement && !this.complaint;
    this.#follow(this.#branch, goesToKey ? found.lastWinnable : this.#at);
  }

  #connect() {
    const { slider, moves } = this.#view;
    /** @type {Record<string, () => unknown>} */
    const acts = {
      start: () => this.#goTo(0),
      back: () => this.#goTo(this.#at - 1),
      next: () => this.#goTo(this.#at + 1),
      end: () => this.#goTo(Infinity),
      key: () => this.#goToKeyMove(),
      play: () => this.#playFromHere(),
      share: () => this.#share(),
    };
    /** @param {() => unknown} act */
    const stopAnd = (act) => {
      this.#stop();
      act();
    };
    for (const [name, act] of Object.entries(acts)) onClick(`review-${name}`, () => stopAnd(act));
    onClick('review-show', () => (this.#timer ? stopAnd(() => this.#draw()) : this.#showWin()));
    onClick('review-speed', () => {
      this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
      if (this.#timer) this.#playOn();
      this.#draw();
    });
    slider.oninput = () => stopAnd(() => this.#goTo(slider.valueAsNumber));
    moves.onclick = ({ target }) => {
      const at = /** @type {Element} */ (target).closest('button')?.dataset.at;
      if (at) stopAnd(() => this.#goTo(Number(at)));
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const name = KEYS[keyName(event)];
      if (!name || findTable().contains(document.activeElement) || isDialogOpen()) return;
      event.preventDefault();
      stopAnd(acts[name]);
    };
    // Before the table's cursor, which takes the arrow keys wherever the focus is.
    document.addEventListener('keydown', onKey, { capture: true, signal: this.signal });
    this.signal.addEventListener('abort', () => this.#stop());
    slider.focus();
  }

  /** @param {Branch | undefined} branch None is the game's own line. @param {number} at */
  #follow(branch, at) {
    this.#branch = branch;
    const { length } = this.#list.steps;
    const { lastWinnable = -1, firstLost = Infinity } = this.#found ?? {};
    let course = { lastWinnable, firstLost, marks: this.#keyPlaces };
    if (branch) {
      const { fork, outcome } = branch;
      const lostAt = firstLost <= fork ? firstLost : outcome === 'lost' ? length : Infinity;
      const winsUntil = Array.isArray(outcome) ? length : Math.min(fork, lastWinnable);
      course = { lastWinnable: winsUntil, firstLost: lostAt, marks: [fork] };
    }
    this.#view.showLine(this.#list, course, branch?.fork ?? Infinity);
    this.#show(at);
  }

  /** Stepping back out of a move that was tried returns to the game. @param {number} at */
  #goTo(at) {
    const branch = this.#branch;
    if (branch && !branch.isShown && at <= branch.fork) this.#follow(undefined, at);
    else this.#show(at);
  }

  /** @param {number} at */
  #show(at) {
    const [{ game }, { snaps, isWon }] = [this, this.#list];
    this.#at = Math.max(0, Math.min(at, snaps.length - 1));
    if (this.#at > 0 && (this.#branch || this.isLink)) {
      const isOthersWin = isWon && (this.#branch?.hasSolversMoves ?? true);
      this.#noteHelp(isOthersWin ? HELP.shown : HELP.aided);
    }
    // The table marks and announces what differs from the position before.
    const hasJumped = this.#at > 0 && game.moves !== this.#at - 1;
    for (const step of hasJumped ? [this.#at - 1, this.#at] : [this.#at]) {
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

  /** From a branch it returns to the game. Of several key moves it takes each in turn. */
  #goToKeyMove() {
    const places = this.#keyPlaces;
    this.#follow(undefined, this.#branch?.fork ?? places.find((at) => at > this.#at) ?? places[0]);
  }

  #draw() {
    const [at, found, branch, { steps }] = [this.#at, this.#found, this.#branch, this.#list];
    const { session } = this.game;
    this.#view.showPlace(at);
    /** @param {string} id @param {string} key */
    const name = (id, key) => byId(id).lastElementChild?.replaceChildren(pageText(key));
    name('review-show', this.#timer ? 'stop' : 'showMe');
    name('review-key', branch ? 'backToGame' : 'keyMove');
    byId('review-speed').textContent = `${this.#speed}×`;
    byId('review-speed').classList.toggle('hidden', !branch?.isShown);
    for (const id of ['review-start', 'review-back']) enable(id, at > 0);
    for (const id of ['review-next', 'review-end']) enable(id, at < steps.length);
    enable('review-key', Boolean(branch) || this.#keyPlaces.length > 0);
    enable('review-play', !this.game.isWon());
    enable('review-show', Boolean(found && found.lastWinnable >= 0));
    say(this.complaint && this.#acts === 0 ? this.complaint : this.#text);
    const better = this.#betterMove;
    session.suggest(better);
    // One card may have both a right and a wrong place to go.
    const isOtherCard = better && better.card !== steps[at].move.card;
    this.marks.showLosing(isOtherCard ? session.piles.pileMoveOf(this.game, steps[at].move) : null);
  }

  get #text() {
    const [at, branch, { own }] = [this.#at, this.#branch, this];
    if (branch?.isShown) {
      const isOwnWay = branch.fork === branch.list.steps.length;
      const note = !isOwnWay && pageText('leavesGame', { n: branch.fork + 1 });
      return words.sentences([pageText('winShown'), note]);
    }
    if (branch) {
      const { outcome = 'thinking', list } = branch;
      const verdict = list.isWon ? 'won' : Array.isArray(outcome) ? 'stillWinnable' : outcome;
      const isKnown = at === list.steps.length || Array.isArray(outcome);
      return words.sentences([pageText('trying'), isKnown && pageText(verdict)]);
    }
    if (!this.#found) return pageText('thinking');
    return this.#wonGame
      ? winInWords(own, this.#wonGame, at)
      : verdictInWords(this.game, own, this.#found, at);
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#acts++;
  }

  /** @param {import('../../engine.js').Action} action A move that the player has made on the table. */
  async #try(action) {
    this.#stop();
    const [at, list] = [this.#at, this.#list.upTo(this.#at)];
    if (!list.addAction(action)) return;
    if (list.steps[at].text === this.#list.steps[at]?.text) return this.#show(at + 1);
    const fork = list.movesInCommonWith(this.own);
    if (fork > at) return this.#follow(undefined, fork);
    const hasSolversMoves = Boolean(this.#branch?.hasSolversMoves) && fork < at;
    /** @type {Branch} */
    const branch = { list, fork, isShown: false, hasSolversMoves };
    this.#follow(branch, at + 1);
    branch.outcome = await this.worker.ask('win', list.boards[at + 1]);
    if (this.#branch === branch && !this.signal.aborted) this.#follow(branch, this.#at);
  }

  /** From here if a win is possible here, and else from the last position where one was. */
  async #findWin() {
    const [{ own }, found] = [this, /** @type {Findings} */ (this.#found)];
    const isAtEnd = this.game.isWon();
    if (own.isWon && (isAtEnd || this.#at === 0)) {
      const { shorter } = this.#wonGame ?? {};
      return { list: shorter ? own.upTo(0).with(shorter) : own, from: 0 };
    }
    const [from, isWorthAsking] = [this.#at, this.#branch || this.#at < found.lastWinnable];
    const direct = isWorthAsking && (await this.worker.ask('win', this.#list.boards[from]));
    if (Array.isArray(direct)) return { list: this.#list.upTo(from).with(direct), from };
    const list = own.upTo(found.lastWinnable).with(found.win);
    return { list, from: Math.min(this.#branch?.fork ?? from, found.lastWinnable) };
  }

  async #showWin() {
    const acts = ++this.#acts;
    if (!this.#branch?.isShown) {
      say(pageText('thinking'));
      const { list, from } = await this.#findWin();
      if (acts !== this.#acts) return;
      const fork = list.movesInCommonWith(this.own);
      this.#follow({ list, fork, isShown: true, hasSolversMoves: true, outcome: [] }, from);
    }
    this.#playOn();
    this.#show(this.#at === this.#list.steps.length ? 0 : this.#at);
  }

  #playOn() {
    clearInterval(this.#timer);
    this.#timer = window.setInterval(() => {
      if (this.#at + 1 >= this.#list.steps.length) this.#stop();
      this.#show(this.#at + 1);
    }, STEP_MS / this.#speed);
  }

  #playFromHere() {
    const [{ app }, better] = [this, this.#betterMove];
    const actions = this.#list.steps.slice(0, this.#at).map(({ action }) => action);
    app.state.playFrom(this.own.deal, actions, !this.isLink && !this.#branch?.hasSolversMoves);
    if (better && 'suggest' in app.session) app.session.suggest(better);
  }

  #share() {
    this.#draw();
    openDialog('share');
    share(this.app.page, { deal: this.own.deal, moves: this.own.text }, byId('share-about'));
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
