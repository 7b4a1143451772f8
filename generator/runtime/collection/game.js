// A game as the collection app registers it. The app passes no options and offers no settings, so
// this subclass chooses the kind of deal itself, and adds our panel and controls to the table.

import { gameList } from '../host/home-screen.js';
import { saveKey } from '../host/storage-keys.js';
import { mulberry32 } from '../rules/deal.js';
import { chooseDeal, isSought } from '../session/new-deal.js';
import { readJson } from '../session/storage.js';
import { choicesOf } from './choices.js';
import { withPanel } from './layout.js';
import { rulesOf, settleSave } from './saves.js';

/** @type {typeof import('./screen.js') | undefined} */
let screen;

/** Only a game that is open needs this, so the home screen does not wait for it. */
async function loadScreen() {
  screen = await import('./screen.js');
}

/** @param {import('../session/session.js').GameClass} RulesGame The class that `<id>.js` exports. */
export function inCollection(RulesGame) {
  // Node has no `CSS`, and needs no screen.
  if (globalThis.CSS) {
    loadScreen().catch(console.warn);
    settleSave(RulesGame);
    // A backup or another tab may since have brought a save of other rules.
    gameList()?.addEventListener('click', () => settleSave(RulesGame), true);
  }
  /** The lists of graded and no-luck deals are short, and a visit must not repeat one. */
  const dealt = new Set();
  return class extends RulesGame {
    /** Opens the app's save from the home screen. It is set once the game is listed there. */
    static openByTile = () => {};

    /** @type {ReturnType<typeof import('./screen.js').showGame> | undefined} */
    #shown;

    /** @param {number} deal @param {import('../../engine.js').Options} [options] @returns {any} */
    static fromDeal(deal, options) {
      return new this(deal, { ...options, kind: 'numbered' });
    }

    init() {
      if (Object.keys(this.options).length === 0) this.#chooseDeal();
      super.init();
    }

    #chooseDeal() {
      const { id } = this.meta;
      // A save made by RulesGame itself has empty options too, and its deal must not be replaced.
      const isSaved = readJson(saveKey(id))?.game?.seed === this.seed;
      const kind = isSaved ? 'random' : choicesOf(id).kind;
      const { seed, options } = chooseDeal(RulesGame.parts, kind, this.seed, (it) => dealt.has(it));
      if (isSought(kind)) dealt.add(seed);
      Object.assign(this.options, options);
      this.seed = seed;
      this.rng = mulberry32(seed);
    }

    /**
     * A save with a different number of piles would lose cards. Throwing makes the app deal afresh.
     * @param {import('../../engine.js').Snapshot} snap
     */
    restore(snap) {
      if (snap.p.length !== this.piles.length) throw new Error('The save has other columns');
      super.restore(snap);
    }

    serialize() {
      return { ...super.serialize(), rules: rulesOf(RulesGame) };
    }

    /** @param {import('../../engine.js').Orientation} orient */
    layout(orient) {
      return withPanel(super.layout(orient), orient, this.piles);
    }

    /** If nothing is collected the app shows a toast of its own, so our reason is sent after it. */
    autoCollectStep() {
      if (super.autoCollectStep()) return true;
      const reason = this.#shown && this.session.heldBackText;
      if (reason) queueMicrotask(() => this.emit('message', reason));
      return false;
    }

    /**
     * The renderer calls this after each redraw. The panel is a game's only way to reach the DOM.
     * @param {string} id @param {HTMLElement} panel
     */
    decorateExtra(id, panel) {
      if (!panel.isConnected) return;
      if (!screen) loadScreen().then(() => this.decorateExtra(id, panel), console.warn);
      else if (this.#shown?.panel === panel) this.#shown.refresh();
      else this.#shown = screen.showGame(this, panel, RulesGame);
    }
  };
}
