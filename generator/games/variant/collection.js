// The game as the collection app registers it. The app passes no options and offers no settings,
// so this adds the choice of deal, and the table's aids, to the rules.

import { mulberry32 } from '../../rng.js';
import { Variant as RulesGame } from '../variant.js';
import { isSavedSeed, preferredKind } from './collection/choice.js';
import { PANEL_HTML, showPanel, withPanel } from './collection/panel.js';
import { adaptScreen } from './collection/screen.js';
import { Companion } from './companion.js';
import { chooseDeal, confirmKind, kindText } from './dealing/kinds.js';
import { attachTable } from './table/attach.js';

/** @type {Companion | undefined} Started when the game is first opened. */
let companion;

export class Variant extends RulesGame {
  #kindText = '';
  /** @type {ReturnType<typeof attachTable> | undefined} */
  #aids;

  /**
   * @template G
   * @this {new (seed: number, options?: import('../../engine.js').Options) => G}
   * @param {number} deal @param {import('../../engine.js').Options} [options]
   */
  static fromDeal(deal, options) {
    return new this(deal, { ...options, kind: 'numbered' });
  }

  init() {
    if (Object.keys(this.options).length === 0) this.#chooseDeal();
    super.init();
    this.#kindText = kindText(confirmKind(RulesGame, this), this.options);
  }

  #chooseDeal() {
    // The rules module alone, if it was registered before, left its save with empty options.
    const kind = isSavedSeed(this.meta.id, this.seed) ? 'random' : preferredKind(this.meta.id);
    const prepared = kind === 'winnable' ? companion?.takeDeal() : null;
    const { seed, options } = chooseDeal(RulesGame.rules, kind, this.seed, prepared);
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
    const reason = this.#aids && this.heldBackReason;
    if (reason) queueMicrotask(() => this.emit('message', reason));
    return false;
  }

  extraHtml() {
    return PANEL_HTML;
  }

  /**
   * The panel is this game's only way to the table, and it goes when another game opens.
   * @param {string} _id @param {HTMLElement} panel
   */
  decorateExtra(_id, panel) {
    showPanel(panel, this, this.#kindText);
    if (this.#aids?.isAttached() || !panel.parentElement) return;
    companion ??= new Companion(RulesGame.rules);
    this.#aids = attachTable(panel.parentElement, this);
    this.#aids.signal.addEventListener('abort', () => companion?.rest());
    adaptScreen(panel.parentElement, this, this.#aids.signal);
    companion.follow(this);
  }
}
