// Ties the game in play to the table, the storage and the page around them.

import { attachTable } from '../runtime/table/attach.js';
import { playError, playPlace, playWin } from '../sound.js';
import { asked, dateOf, isDaily, parseDeal, showInAddress } from './address.js';
import { Days } from './days.js';
import { closeDialogs, isDialogOpen, openDialog } from './dialogs.js';
import { byId } from './dom.js';
import { Notice } from './notice.js';
import { Play } from './play.js';
import { showFigures, showPlay } from './readouts.js';
import { Statistics } from './statistics.js';
import { pageText } from './words.js';

/** @typedef {import('./play.js').Start} Start */
/** @typedef {import('./saves.js').Saved} Saved */

/** @param {string} html A message as the host takes it. */
const textOf = (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent ?? '';

export class App {
  notice = new Notice();
  /** @type {(type: 'deal' | 'move' | 'win' | 'stuck') => void} */
  onEvent = () => {};
  /** @type {(deal: number, moves?: string) => string} */
  linkTo = String;
  #isStuck = false;
  /** @type {AbortController | undefined} While a review has the table. */
  #loan;
  /** @type {Play | undefined} */
  #play;
  /** @type {ReturnType<typeof attachTable> | undefined} */
  aids;
  /** @type {Saved | undefined} The game that New or Restart ended, until the next move. */
  #ended;
  /** @type {Saved | undefined} This deal as it was at its last restart. The menu lists it. */
  beforeRestart;

  /** @param {import('./main.js').Dealer} dealer */
  constructor(dealer) {
    this.dealer = dealer;
    this.saves = dealer.saves;
    this.statistics = new Statistics(dealer.store, dealer.saves.rulesName);
    this.days = new Days(dealer.store, dealer.saves.rulesName);
  }

  get play() {
    return /** @type {Play} */ (this.#play);
  }

  /** @param {Start} start It is on the table. */
  start(start) {
    const { saves, notice } = this;
    const deal = parseDeal(asked('deal'), this.dealer.maxDeal);
    const [typedDeal, typedGame] = [asked('deal'), asked('game')];
    const isToday = isDaily(typedDeal) && 'daily' in start.game.options;
    const [last] = deal || isToday ? [] : saves.started();
    const setAside = saves.setAsideDeal(deal);
    this.#adopt(start);
    if (asked('moves') === null) this.play.finishIfCertain();
    showInAddress({ deal: isToday ? 'daily' : deal });
    if (setAside) notice.stand(pageText('otherRules', { deal: setAside }));
    else if (last && !last.game.won) {
      const offer = { label: pageText('resume'), accept: () => this.openDeal(last.deal) };
      notice.stand(pageText('unfinished', { deal: last.deal }), offer);
    }
    if (typedDeal !== null && !deal && !isToday) this.#complainOfDeal(typedDeal);
    if (typedGame && typedGame.trim().toLowerCase() !== start.game.meta.id.toLowerCase())
      this.#complain('unknownGame', typedGame);
    saves.store.onChange((name) => name === saves.nameOf(this.play.deal) && this.#catchUp());
    saves.store.onNews((news) => {
      // A moment later, so that what caused it does not clear the message.
      if (news === 'setAside') queueMicrotask(() => notice.stand(pageText(news)));
      else notice.warn(news === 'saving' ? '' : pageText(news));
    });
  }

  newDeal() {
    this.#switchTo(this.dealer.start(null));
    showInAddress({ deal: null });
  }

  /** @param {number} deal */
  openDeal(deal) {
    this.takeTableBack();
    if (this.isPlaying(deal) && !this.play.game.won) closeDialogs();
    else this.#switchTo(this.dealer.start(deal));
    this.play.finishIfCertain();
    showInAddress({ deal });
  }

  /** @param {number} deal */
  isPlaying(deal) {
    return deal === this.play.deal && !this.play.isPractice;
  }

  /** @param {string} date */
  async openDaily(date) {
    closeDialogs();
    const { play } = this;
    this.notice.show(pageText('thinking'));
    this.#saveTime();
    const start = await this.dealer.daily(date);
    if (play !== this.play) return;
    if (!start) return this.notice.say(pageText('noDaily'));
    if (this.isPlaying(start.game.dealNumber)) this.#begin(start);
    else this.#switchTo(start);
    this.play.finishIfCertain();
    showInAddress({ deal: this.play.address });
  }

  /** @returns {AbortSignal} Tells when the game in play has the table again. */
  lendTable() {
    this.takeTableBack();
    this.#loan = new AbortController();
    closeDialogs();
    this.notice.clear();
    this.play.stopCollecting();
    this.play.pause(true);
    return this.#loan.signal;
  }

  takeTableBack() {
    if (!this.#endLoan()) return;
    this.dealer.renderer.setGame(this.play.game, { deal: false });
    this.#attach();
    this.aids?.cursor.focus();
    this.play.pause(document.hidden || isDialogOpen());
  }

  #endLoan() {
    const loan = this.#loan;
    this.#loan = undefined;
    loan?.abort();
    return Boolean(loan);
  }

  /**
   * Goes on from a position of a review. The player's own unfinished game goes there by undoing,
   * so that nothing is lost. Any other becomes practice.
   * @param {number} deal @param {import('../engine.js').Action[]} actions @param {boolean} isLink
   */
  playOn(deal, actions, isLink) {
    const { play } = this;
    const isOwn = !isLink && !play.game.won;
    const game = new this.dealer.Cls(deal, isOwn ? play.game.options : { kind: 'numbered' }).boot();
    for (const action of actions) game.applyAction(action);
    const trail = [...play.game.actions, ...play.redo];
    const isOnTrail = JSON.stringify(trail.slice(0, actions.length)) === JSON.stringify(actions);
    const redo = isOnTrail ? trail.slice(actions.length) : [];
    const beforeRestart = this.beforeRestart;
    game.moves = Math.max(game.moves, isOwn ? play.game.moves : 0);
    this.#begin(
      isOwn
        ? { ...play.saved, game, redo, beforeRestart, isAided: true }
        : { game, isPractice: true },
    );
    this.#record();
    this.play.finishIfCertain();
  }

  /** @param {string | null} text A deal's number as someone gave it, or null for a new deal. */
  openTyped(text) {
    if (isDaily(text)) return this.openDaily(dateOf(new Date()));
    const deal = parseDeal(text, this.dealer.maxDeal);
    if (deal) this.openDeal(deal);
    else this.newDeal();
    if (text !== null && !deal) this.#complainOfDeal(text);
  }

  /** Call when the language has changed. */
  retell() {
    this.takeTableBack();
    this.notice.clear();
    this.#attach();
    this.#showPlay();
  }

  hint() {
    const { move, pointer } = this.play.session.advise();
    this.dealer.renderer.showHint(pointer ?? move);
  }

  restart() {
    const ended = this.play.isUnfinished ? this.play.saved : undefined;
    this.play.restart();
    if (!ended) return;
    this.#ended = ended;
    this.beforeRestart = ended;
    this.#record();
    this.#offerBack('restartedUndo');
  }

  /** Right after New or Restart, this brings back the whole game. */
  undo() {
    if (!this.#ended) return this.play.game.undo();
    const { deal } = this.#ended;
    // Another tab may have gone on with a game that was left.
    const stored = deal === this.play.deal || this.#ended.isPractice ? null : this.saves.load(deal);
    this.#saveTime();
    this.#begin(stored && stored.game.moves > 0 ? stored : this.saves.revive(this.#ended));
    this.#record();
    this.notice.say(pageText('broughtBack'));
  }

  /** The game since the restart takes the other's place in the menu. */
  resumeBeforeRestart() {
    if (!this.beforeRestart) return;
    const since = this.play.isUnfinished ? this.play.saved : undefined;
    this.#begin({ ...this.saves.revive(this.beforeRestart), beforeRestart: since });
    this.#record();
  }

  /** Call when the page is hidden or shown, or a dialog comes or goes. */
  onVisibilityChange() {
    this.play.pause(document.hidden || isDialogOpen() || Boolean(this.#loan));
    this.#saveTime();
  }

  /** @param {Start} start Leaves the present game, which one Undo brings back. */
  #switchTo(start) {
    const left = this.play;
    const ended = this.#ended ?? (left.game.won ? undefined : left.saved);
    this.#saveTime();
    this.statistics.giveUp(left);
    this.#begin(start);
    if (start.game.moves > 0 || this.#ended) return;
    this.#ended = ended;
    this.#showPlay();
    if (ended?.game.moves) this.#offerBack('leftGame');
  }

  /** @param {string} key */
  #offerBack(key) {
    this.#showPlay();
    const text = this.#insteadText || pageText(key);
    this.notice.say(text, { label: pageText('undo'), accept: () => this.undo() });
  }

  /** Why a new deal is not of the kind that was asked for. */
  get #insteadText() {
    const { game, session } = this.play;
    const isInstead = game.options.insteadOfWinnable || game.options.insteadOfGrade;
    return isInstead && game.moves === 0 ? session.kindText : '';
  }

  /** @param {Start} start */
  #begin(start) {
    this.#endLoan();
    closeDialogs();
    const hadFocus = byId('table').contains(document.activeElement);
    this.play.end();
    this.notice.clear();
    this.dealer.show(start.game);
    this.#adopt(start);
    if (hadFocus) this.aids?.cursor.focus();
  }

  /** @param {Start} start It is on the table. */
  #adopt(start) {
    const { game } = start;
    this.#play = new Play(start, this.dealer);
    this.beforeRestart = start.beforeRestart;
    this.#ended = game.moves === 0 ? start.beforeRestart : undefined;
    this.play.pause(document.hidden);
    this.statistics.takeUp(this.play);
    this.#showPlay();
    this.#attach();
    this.#isStuck = false;
    this.#report('deal');
    if (this.#insteadText) this.notice.say(this.#insteadText);
    game.on('message', (text) => this.notice.show(this.dealer.parts ? text : textOf(text)));
    game.on('advice', (advice) => this.#onAdvice(advice));
    game.on('change', () => this.#onChange());
    game.on('win', () => this.#onWin());
    if (game.won) this.days.count(game);
    if (game.won) this.#showWin();
  }

  #attach() {
    const { game } = this.play;
    const asksWhere = () => this.dealer.preferences.values.asksWhere;
    this.aids = attachTable(byId('table'), game, this.play.session, {
      asksWhere,
      onRefuse: playError,
    });
  }

  /** @param {string} text */
  #complainOfDeal(text) {
    this.#complain(isDaily(text) && this.dealer.parts ? 'noDaily' : 'badDeal', text);
  }

  /** @param {string} key @param {string} text What was asked for in vain. */
  #complain(key, text) {
    this.notice.say(pageText(key, { text: text.slice(0, 24), max: this.dealer.maxDeal }));
  }

  /** @param {'deal' | 'move'} type */
  #report(type) {
    this.onEvent(type);
    const isStuck = !byId('deadend').classList.contains('hidden');
    if (isStuck && !this.#isStuck) this.onEvent('stuck');
    this.#isStuck = isStuck;
    // Without its bars, the page has only a message to say it with.
    if (isStuck && asked('bare') !== null) this.notice.stand(this.play.session.deadEndText);
  }

  /** @param {{text: string, undo: number}} advice */
  #onAdvice({ text, undo }) {
    this.#save();
    if (undo === 0) return;
    const accept = () => {
      for (let left = undo; left > 0; left--) this.play.game.undo();
    };
    this.notice.stand(text, { label: pageText('undoMoves', { count: undo }), accept });
  }

  #onChange() {
    if (this.play.hasMoved) this.#ended = undefined;
    this.notice.clear();
    this.#showPlay();
    if (!this.play.hasMoved) return;
    this.#report(this.play.game.moves > 0 ? 'move' : 'deal');
    playPlace();
    // The host sets `won` only after this event, so a winning move is saved by the next.
    if (!this.play.game.isWon()) this.#record();
  }

  #onWin() {
    this.#record();
    this.#showPlay();
    this.onEvent('win');
    playWin();
    this.#showWin();
  }

  #showPlay() {
    showPlay(this.play, Boolean(this.#ended));
  }

  #showWin() {
    showFigures(this.play, 'win');
    openDialog('win');
  }

  #record() {
    if (this.play.isPractice) return;
    this.#save();
    this.statistics.count(this.play);
    this.days.count(this.play.game);
    showInAddress({ deal: this.play.address });
  }

  #save() {
    if (this.play.isPractice) return;
    const beforeRestart = this.play.game.won ? undefined : this.beforeRestart;
    this.saves.save({ ...this.play.saved, beforeRestart });
  }

  /** Not if another tab has gone further, or has spent longer on the same position. */
  #saveTime() {
    if (this.#loan) return;
    const stored = this.#play?.isUnfinished && this.saves.load(this.play.deal);
    if (stored && this.#isInPlay(stored.game) && stored.elapsed < this.play.elapsed) this.#save();
  }

  /** @param {import('../engine.js').Game} game */
  #isInPlay(game) {
    return JSON.stringify(game.serialize()) === JSON.stringify(this.play.game.serialize());
  }

  /** Another tab has saved this deal, and its game is the later one. */
  #catchUp() {
    if (this.play.isPractice) return;
    const saved = this.saves.load(this.play.deal);
    if (saved?.isAided) this.play.isAided = true;
    if (!saved || this.#isInPlay(saved.game)) return;
    this.#begin(saved);
    this.notice.say(pageText('otherTab'));
  }
}
