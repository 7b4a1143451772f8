// Ties the game in play to the table, the storage and the page around them.

import { Companion } from '../games/variant/companion.js';
import { chooseDeal } from '../games/variant/dealing/kinds.js';
import { fill } from '../games/variant/phrases.js';
import { attachTable } from '../games/variant/table/attach.js';
import { Variant as RulesGame } from '../games/variant.js';
import { Renderer } from '../render.js';
import { randomSeed } from '../rng.js';
import { playError, playPlace, playWin } from '../sound.js';
import { parseDeal, showInAddress } from './address.js';
import { closeDialogs, openDialog } from './dialogs.js';
import { byId } from './dom.js';
import { Notice } from './notice.js';
import { Play } from './play.js';
import { showFigures, showPlay } from './readouts.js';
import { Saves, saveName } from './saves.js';
import { Settings } from './settings.js';
import { Statistics } from './statistics.js';
import { Store } from './store.js';
import { PAGE_TEXT } from './text.js';

export class App {
  notice = new Notice();
  /** Told a moment later, so that what caused the trouble does not clear the message. */
  store = new Store(`yukon-module.${RulesGame.meta.id}.`, (trouble) =>
    queueMicrotask(() => this.notice.say(PAGE_TEXT[trouble])),
  );
  saves = new Saves(this.store);
  statistics = new Statistics(this.store);
  /** @type {Settings} */
  settings = new Settings(this.store, () => this.#relayout());
  renderer = new Renderer(byId('table'), () => this.settings.values);
  companion = new Companion(RulesGame.rules);
  /** @type {Play | undefined} */
  #play;
  /** @type {ReturnType<typeof attachTable> | undefined} */
  aids;
  /** Whether this tab made the game's latest change, and so may save its time. */
  #ownsSave = false;

  get play() {
    return /** @type {Play} */ (this.#play);
  }

  /** @param {string | null} asked The URL's `deal` parameter. */
  start(asked) {
    this.store.onChange((name) => name === saveName(this.play.game.seed) && this.#catchUp());
    const deal = asked === null ? null : parseDeal(asked);
    if (deal) {
      this.openDeal(deal);
      return;
    }
    const unfinished = this.saves.unfinished()?.game.seed;
    this.newDeal();
    if (unfinished) {
      const offer = { label: PAGE_TEXT.resume, accept: () => this.openDeal(unfinished) };
      this.notice.offer(fill(PAGE_TEXT.unfinished, { deal: unfinished }), offer);
    }
    if (asked !== null) this.notice.say(fill(PAGE_TEXT.badDeal, { text: asked.slice(0, 24) }));
  }

  newDeal() {
    const { kind } = this.settings.values;
    const prepared = kind === 'winnable' ? this.companion.takeDeal() : null;
    const { seed, options } = chooseDeal(RulesGame.rules, kind, randomSeed(), prepared);
    this.#begin({ game: new RulesGame(seed, options).boot() });
    showInAddress(null);
  }

  /** @param {number} deal */
  openDeal(deal) {
    const fresh = () => ({ game: new RulesGame(deal, { kind: 'numbered' }).boot() });
    this.#begin(this.saves.load(deal) ?? fresh());
    this.play.finishIfCertain();
    showInAddress(deal);
  }

  hint() {
    const { game } = this.play;
    const { move, text, undo } = game.advise();
    this.renderer.showHint(move);
    if (undo === 0) return;
    const label = fill(undo === 1 ? PAGE_TEXT.undoOne : PAGE_TEXT.undoMany, { count: undo });
    const accept = () => {
      for (let left = undo; left > 0; left--) game.undo();
    };
    this.notice.offer(text, { label, accept });
  }

  collect() {
    if (!this.play.collect()) this.notice.say(this.play.game.collectBlockReason());
  }

  /** Call when the page is hidden or shown. */
  saveTime() {
    this.play.updateClock();
    if (this.#ownsSave) this.saves.save(this.play);
  }

  /** @param {ConstructorParameters<typeof Play>[0]} start */
  #begin(start) {
    const { game } = start;
    const table = byId('table');
    const hadFocus = table.contains(document.activeElement);
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (this.#ownsSave) this.saves.save(this.play);
    this.#play?.stop();
    closeDialogs();
    this.notice.clear();
    this.#play = new Play(start);
    this.#ownsSave = false;
    showPlay(this.play);
    this.renderer.setGame(game, { deal: game.moves === 0 && !isStill });
    const asksWhere = () => this.settings.values.asksWhere;
    this.aids = attachTable(table, game, { asksWhere, onRefuse: playError });
    if (hadFocus) this.aids.cursor.focus();
    this.companion.follow(game);
    game.on('message', (text) => this.notice.say(text));
    game.on('change', () => this.#onChange());
    game.on('win', () => this.#onWin());
    if (game.won) this.#showWin();
  }

  #onChange() {
    this.notice.clear();
    showPlay(this.play);
    playPlace();
    // The host sets `won` only after this event, so a winning move is saved by the next.
    if (!this.play.game.isWon()) this.#record();
  }

  #onWin() {
    this.#record();
    showPlay(this.play);
    playWin();
    this.#showWin();
  }

  #record() {
    this.#ownsSave = true;
    this.saves.save(this.play);
    this.statistics.count(this.play);
    showInAddress(this.play.game.dealNumber);
  }

  #showWin() {
    showFigures(this.play, 'win');
    openDialog('win');
  }

  /** Another tab has saved this deal, and its game is the later one. */
  #catchUp() {
    const saved = this.saves.load(this.play.game.seed);
    this.#ownsSave = false;
    const [theirs, ours] = [saved, this.play].map((play) => JSON.stringify(play?.game.serialize()));
    if (!saved || theirs === ours) return;
    this.#begin(saved);
    this.notice.say(PAGE_TEXT.otherTab);
  }

  #relayout() {
    this.renderer.relayout();
    this.aids?.cursor.draw();
  }
}
