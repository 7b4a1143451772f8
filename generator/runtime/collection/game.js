// A game as the collection app registers it. The app passes no options and offers no settings, so
// this adds the choice of deal, and the table's aids, to the rules.

import { mulberry32 } from '../rules/deal.js';
import { chooseDeal, isGrade } from '../session/new-deal.js';
import { readJson } from '../session/storage.js';

/** @typedef {import('../../engine.js').Options} Options */

/** @type {typeof import('./screen.js') | undefined} */
let screen;

/** Only a game that is open needs this, so the home screen does not wait for it. */
async function loadScreen() {
  screen = await import('./screen.js');
}

/** @param {string} id Keys under "sol." go into the player's backup. */
export const choiceKey = (id) => `sol.deals.${id}`;

/** @param {string} id @returns {import('../session/session.js').Choices} */
export function choicesOf(id) {
  const { kind, fairHints } = readJson(choiceKey(id)) ?? {};
  return {
    kind: kind === 'random' || isGrade(kind) ? kind : 'winnable',
    fairHints: fairHints === true,
  };
}

/** @param {import('../session/session.js').GameClass} RulesGame @param {typeof import('./layout.js').withPanel} withPanel */
export function inCollection(RulesGame, withPanel) {
  if (globalThis.CSS) loadScreen().catch(console.warn);
  return class extends RulesGame {
    /** @type {ReturnType<typeof import('./screen.js').showGame> | undefined} */
    #shown;

    /** @param {number} deal @param {Options} [options] @returns {any} */
    static fromDeal(deal, options) {
      return new this(deal, { ...options, kind: 'numbered' });
    }

    init() {
      if (Object.keys(this.options).length === 0) this.#chooseDeal();
      super.init();
    }

    #chooseDeal() {
      const { id } = this.meta;
      // The rules module alone, if it was registered before, left its save with empty options.
      const isSaved = readJson(`sol.save.${id}`)?.game?.seed === this.seed;
      const kind = isSaved ? 'random' : choicesOf(id).kind;
      const { seed, options } = chooseDeal(RulesGame.parts, kind, this.seed);
      Object.assign(this.options, options);
      this.seed = seed;
      this.rng = mulberry32(seed);
    }

    /**
     * A save with other columns would lose cards. Throwing makes the app deal afresh.
     * @param {import('../../engine.js').Snapshot} snap
     */
    restore(snap) {
      if (snap.p.length !== this.piles.length) throw new Error('The save has other columns');
      super.restore(snap);
    }

    /** @param {import('../../engine.js').Orientation} orient */
    layout(orient) {
      return withPanel(super.layout(orient), orient, this);
    }

    /** The app follows a first refusal with a toast of its own, so ours waits for that. */
    autoCollectStep() {
      if (super.autoCollectStep()) return true;
      const reason = this.#shown && this.session.heldBackText;
      if (reason) queueMicrotask(() => this.emit('message', reason));
      return false;
    }

    /**
     * The panel is this game's only way to the table, and it goes when another game opens.
     * @param {string} id @param {HTMLElement} panel
     */
    decorateExtra(id, panel) {
      if (!panel.isConnected) return;
      if (!screen) loadScreen().then(() => this.decorateExtra(id, panel), console.warn);
      else if (this.#shown?.panel === panel) this.#shown.refresh();
      else this.#shown = screen.showGame(this, panel);
    }
  };
}
