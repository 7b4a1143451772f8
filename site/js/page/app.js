// Draws the state: the game in play on the table, its figures around it, and what there is to say.

import { findTable } from '../../../generator/runtime/host/stylesheet.js';
import { attachTable } from '../../../generator/runtime/table/attach.js';
import { isMotionReduced } from '../../../generator/runtime/table/elements.js';
import { playError, playPlace, playWin } from '../sound.js';
import { asked } from './address.js';
import { celebrate } from './celebration.js';
import { closeDialogs } from './dialogs.js';
import { hostMessage, isHostsReason, translatePanels } from './host-words.js';
import { Interruption } from './interruption.js';
import { Notice } from './notice.js';
import { askToPersist } from './place.js';
import { showPlay } from './readouts.js';
import { HELP } from './record/attempts.js';
import { showResult } from './result.js';
import { pageText } from './words.js';

/** @typedef {import('./state/play.js').Play} Play */
/** @typedef {import('../../../generator/runtime/session/session.js').Session} Session */
/** @typedef {import('../../../generator/runtime/session/plain-session.js').PlainSession} PlainSession */

/** @param {string} html A message as the host takes it. */
const textOf = (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent ?? '';

export class App {
  notice = new Notice();
  /** @type {(type: 'deal' | 'move' | 'win' | 'stuck') => void} */
  onEvent = () => {};
  /** Told when a dialog, a review or the lesson comes between the player and the game. */
  onCover = () => {};
  /** @type {ReturnType<typeof attachTable> | undefined} */
  aids;
  /** @type {Play} The one whose messages are being listened to. */
  #play;
  #sessionFor;
  #wasStuck = false;
  #hasAskedToPersist = false;
  /** @type {AbortController | undefined} While a review or the lesson has the table. */
  #loan;

  /** @param {import('./main.js').Page} page @param {(play: Play) => Session | PlainSession} sessionFor */
  constructor(page, sessionFor) {
    this.page = page;
    this.state = page.state;
    this.interruption = new Interruption(page.state);
    this.interruption.onPause = () => this.aids?.gestures.cancel();
    this.#sessionFor = sessionFor;
    this.#play = page.state.play;
    this.session = sessionFor(this.#play);
  }

  /** Call once the game in play is on the table. */
  start() {
    const { state, notice } = this;
    const { record } = state;
    this.#adopt();
    state.listen((event) => this.#onEvent(event));
    state.tellNewsTo((news) => this.#tell(news));
    record.onSave = () => notice.warn(record.isSaved ? '' : pageText('notSaving'));
    record.onSave();
    // A moment later, so that what caused it does not clear the message.
    for (const store of [record.store, this.page.preferences.store]) {
      store.onUnreadable = () => queueMicrotask(() => notice.stand(pageText('setAside')));
      if (store.hasUnreadable) store.onUnreadable();
    }
  }

  /** @returns {AbortSignal} Tells when the game in play has the table again. */
  lendTable() {
    this.#loan?.abort();
    this.#loan = new AbortController();
    closeDialogs();
    this.notice.clear();
    this.state.pause('review', true);
    this.onCover();
    return this.#loan.signal;
  }

  endReview() {
    if (this.state.isInReview) this.state.endReview();
  }

  /** Call when the language has changed. */
  retell() {
    this.endReview();
    this.notice.clear();
    this.#attach();
    showPlay(this.state, this.session);
  }

  hint() {
    const { move, pointer } = this.session.advise();
    this.page.renderer.showHint(pointer ?? move);
  }

  /** @param {import('./state/types.js').StateEvent} event */
  #onEvent(event) {
    if (event.type === 'game') this.#onGame();
    else if (event.type === 'change') this.#onChange(event.hasMoved);
    else if (event.type === 'win') this.#onWin();
    else if (event.type === 'collected') {
      const reason = event.isFirst ? this.session.collectRefusal : this.session.heldBackText;
      const text = isHostsReason(reason) ? pageText('nothingToCollect') : reason;
      if (text) this.#play.game.emit('message', text);
    }
  }

  /** @param {import('./state/types.js').News} news */
  #tell({ key, values, offer, isStanding }) {
    const text = key === 'instead' ? this.session.kindText : pageText(key, values);
    const button = offer && { label: pageText(offer.key), accept: offer.accept };
    if (key === 'seekingDaily') closeDialogs();
    if (isStanding) this.notice.stand(text, button);
    else this.notice.say(text, button);
  }

  /** Another game is in play, or the same one has the table back from a review. */
  #onGame() {
    const hadFocus = findTable().contains(document.activeElement) || this.#loan;
    this.#loan?.abort();
    this.#loan = undefined;
    if (this.#play === this.state.play) {
      this.page.renderer.setGame(this.#play.game, { deal: false });
      this.#attach();
    } else {
      closeDialogs();
      this.notice.clear();
      this.page.showGame();
      this.#play = this.state.play;
      this.session = this.#sessionFor(this.#play);
      this.#adopt();
    }
    if (hadFocus) this.aids?.cursor.focus();
  }

  #adopt() {
    const { state, session } = this;
    const { game, signal } = this.#play;
    session.thinkAhead(signal, () => this.page.preferences.values);
    showPlay(state, session);
    this.#attach();
    this.#wasStuck = false;
    this.#report('deal');
    game.on('message', (message) => this.notice.show(this.#asText(message)));
    game.on('advice', (advice) => this.#onAdvice(advice));
    if (game.won) showResult(this.page);
  }

  #attach() {
    translatePanels();
    this.aids = attachTable(findTable(), this.#play.game, this.session, {
      asksWhere: () => this.page.preferences.values.asksWhere,
      onRefuse: playError,
      asText: (message) => this.#asText(message),
    });
  }

  /** @param {string} message The game's. Ours are text already. */
  #asText(message) {
    return this.state.dealer.parts ? message : hostMessage(textOf(message));
  }

  /** @param {'deal' | 'move'} type */
  #report(type) {
    this.onEvent(type);
    const isStuck = this.state.isDeadEnd;
    if (isStuck && !this.#wasStuck) this.onEvent('stuck');
    this.#wasStuck = isStuck;
    // Without its bars, the page has only a message to say it with.
    if (isStuck && asked('bare') !== null) this.notice.stand(this.session.deadEndText);
  }

  /** @param {{text: string, undo: number}} advice */
  #onAdvice({ text, undo }) {
    this.state.noteHelp(HELP.aided);
    if (undo === 0) return;
    const accept = () => {
      for (let left = undo; left > 0; left--) this.#play.game.undo();
    };
    this.notice.stand(text, { label: pageText('undoMoves', { count: undo }), accept });
  }

  /** @param {boolean} hasMoved */
  #onChange(hasMoved) {
    this.notice.clear();
    showPlay(this.state, this.session);
    if (!hasMoved) return;
    this.#report('move');
    playPlace();
    if (!this.#hasAskedToPersist) askToPersist();
    this.#hasAskedToPersist = true;
  }

  async #onWin() {
    showPlay(this.state, this.session);
    if (this.#play.attempt.kind !== 'practice') this.onEvent('win');
    playWin();
    const { aids } = this;
    if (aids && !isMotionReduced()) await celebrate(aids.geometry, aids.signal);
    if (!aids?.signal.aborted) showResult(this.page);
  }
}
