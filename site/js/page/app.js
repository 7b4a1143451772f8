// Ties the game in play to the table, the storage and the page around them.

import { Companion } from '../games/variant/companion.js';
import { chooseDeal, kindText } from '../games/variant/dealing/kinds.js';
import { attachTable } from '../games/variant/table/attach.js';
import { Variant as RulesGame } from '../games/variant.js';
import { Renderer } from '../render.js';
import { randomSeed } from '../rng.js';
import { playError, playPlace, playWin } from '../sound.js';
import { parseDeal, showInAddress } from './address.js';
import { closeDialogs, isDialogOpen, openDialog } from './dialogs.js';
import { byId } from './dom.js';
import { Notice } from './notice.js';
import { Play } from './play.js';
import { showFigures, showPlay } from './readouts.js';
import { revive, Saves, saveName } from './saves.js';
import { Settings } from './settings.js';
import { Statistics } from './statistics.js';
import { Store } from './store.js';
import { pageText } from './words.js';

/** @typedef {ConstructorParameters<typeof Play>[0] & {beforeRestart?: Saved}} Start */
/** @typedef {import('./saves.js').Saved} Saved */

export class App {
  notice = new Notice();
  store = new Store(`yukon-module.${RulesGame.meta.id}.`, (news) => {
    // A moment later, so that what caused it does not clear the message.
    if (news === 'setAside') queueMicrotask(() => this.notice.stand(pageText(news)));
    else this.notice.warn(news === 'saving' ? '' : pageText(news));
  });
  saves = new Saves(this.store);
  statistics = new Statistics(this.store);
  /** @type {Settings} */
  settings = new Settings(this.store, () => this.renderer.relayout());
  renderer = new Renderer(byId('table'), () => this.settings.values);
  companion = new Companion(RulesGame.rules);
  /** @type {Play | undefined} */
  #play;
  /** @type {ReturnType<typeof attachTable> | undefined} */
  aids;
  /** @type {Saved | undefined} The game that New or Restart ended, until the next move. */
  #ended;

  get play() {
    return /** @type {Play} */ (this.#play);
  }

  /** @param {string | null} asked The URL's `deal` parameter. */
  start(asked) {
    this.store.onChange((name) => name === saveName(this.play.game.seed) && this.#catchUp());
    const deal = asked === null ? null : parseDeal(asked);
    const [last] = deal ? [] : this.saves.started();
    const setAside = this.saves.setAsideDeal(deal);
    if (deal) this.openDeal(deal);
    else this.newDeal();
    if (setAside) this.notice.stand(pageText('otherRules', { deal: setAside }));
    else if (last && !last.game.won) {
      const offer = { label: pageText('resume'), accept: () => this.openDeal(last.game.seed) };
      this.notice.stand(pageText('unfinished', { deal: last.game.seed }), offer);
    }
    if (asked !== null && !deal) this.notice.say(pageText('badDeal', { text: asked.slice(0, 24) }));
  }

  newDeal() {
    const { kind } = this.settings.values;
    const prepared = kind === 'winnable' ? this.companion.takeDeal() : null;
    const { seed, options } = chooseDeal(RulesGame.rules, kind, randomSeed(), prepared);
    this.#switchTo({ game: new RulesGame(seed, options).boot() });
    if ('insteadOfWinnable' in options && !this.#ended)
      this.notice.say(kindText('random', options));
    showInAddress(null);
  }

  /** @param {number} deal */
  openDeal(deal) {
    const fresh = () => ({ game: new RulesGame(deal, { kind: 'numbered' }).boot() });
    if (deal === this.#play?.game.seed && !this.play.game.won) closeDialogs();
    else this.#switchTo(this.saves.load(deal) ?? fresh());
    this.play.finishIfCertain();
    showInAddress(deal);
  }

  restart() {
    const ended = this.play.isUnfinished ? this.play.saved : undefined;
    this.play.restart();
    if (!ended) return;
    this.#ended = ended;
    this.#record();
    this.#offerBack('restarted');
  }

  /** Right after New or Restart, this brings back the whole game. */
  undo() {
    if (!this.#ended) return this.play.game.undo();
    const { game } = this.#ended;
    // Another tab may have gone on with a game that was left.
    const stored = game.seed === this.play.game.seed ? null : this.saves.load(game.seed);
    this.#saveTime();
    this.#begin(stored && !stored.beforeRestart ? stored : revive(this.#ended));
    this.#record();
    this.notice.say(pageText('broughtBack'));
  }

  /** Call when the page is hidden or shown, or a dialog comes or goes. */
  onVisibilityChange() {
    this.play.pause(document.hidden || isDialogOpen());
    this.#saveTime();
  }

  /** @param {Start} start Leaves the present game, which one Undo brings back. */
  #switchTo(start) {
    const left = this.#play;
    const ended = this.#ended ?? (left && !left.game.won ? left.saved : undefined);
    this.#saveTime();
    if (left) this.statistics.giveUp(left);
    this.#begin(start);
    if (start.game.moves > 0 || this.#ended) return;
    this.#ended = ended;
    this.#showPlay();
    if (ended?.game.moves) this.#offerBack('leftGame');
  }

  /** @param {string} key */
  #offerBack(key) {
    this.#showPlay();
    this.notice.say(pageText(key), { label: pageText('undo'), accept: () => this.undo() });
  }

  /** @param {Start} start */
  #begin(start) {
    const { game } = start;
    const table = byId('table');
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    closeDialogs();
    const hadFocus = table.contains(document.activeElement);
    this.#play?.stop();
    this.notice.clear();
    this.#play = new Play(start);
    this.#ended = start.beforeRestart;
    this.play.pause(document.hidden);
    this.statistics.takeUp(this.play);
    this.#showPlay();
    this.renderer.setGame(game, { deal: game.moves === 0 && !isStill });
    const asksWhere = () => this.settings.values.asksWhere;
    this.aids = attachTable(table, game, { asksWhere, onRefuse: playError });
    if (hadFocus) this.aids.cursor.focus();
    this.companion.follow(game);
    game.on('message', (text) => this.notice.show(text));
    game.on('advice', (advice) => this.#onAdvice(advice));
    game.on('change', () => this.#onChange());
    game.on('win', () => this.#onWin());
    if (game.won) this.#showWin();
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
    this.#ended = undefined;
    this.notice.clear();
    this.#showPlay();
    playPlace();
    // The host sets `won` only after this event, so a winning move is saved by the next.
    if (!this.play.game.isWon()) this.#record();
  }

  #onWin() {
    this.#record();
    this.#showPlay();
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
    this.#save();
    this.statistics.count(this.play);
    showInAddress(this.play.game.dealNumber);
  }

  #save() {
    const isRestarted = this.#ended?.game.seed === this.play.game.seed;
    this.saves.save({ ...this.play.saved, beforeRestart: isRestarted ? this.#ended : undefined });
  }

  /** Not if another tab has gone further, or has spent longer on the same position. */
  #saveTime() {
    const stored = this.#play?.isUnfinished && this.saves.load(this.play.game.seed);
    if (stored && this.#isInPlay(stored.game) && stored.elapsed < this.play.elapsed) this.#save();
  }

  /** @param {RulesGame} game */
  #isInPlay(game) {
    return JSON.stringify(game.serialize()) === JSON.stringify(this.play.game.serialize());
  }

  /** Another tab has saved this deal, and its game is the later one. */
  #catchUp() {
    const saved = this.saves.load(this.play.game.seed);
    if (saved?.isAided) this.play.isAided = true;
    if (!saved || this.#isInPlay(saved.game)) return;
    this.#begin(saved);
    this.notice.say(pageText('otherTab'));
  }
}
