// One game of any module, driven as the host would drive it.
//
// A step is "H7_0>t3" (drag that card to that pile), "tap:H7_0", "empty:stock", "collect", "undo"
// or "restart". Cards are named, not counted, so that a script still works with steps left out.

import { doing } from './watchdog.js';

/** @typedef {import('../../upstream/stand-in/js/engine.js').Game} Game */
/** @typedef {import('../../upstream/stand-in/js/engine.js').Pile} Pile */
/** @typedef {typeof import('../../upstream/stand-in/js/engine.js')} Engine */
/**
 * @typedef {{Game: Engine['Game'], Pile: Engine['Pile'], Cls: Engine['Game'],
 *   mulberry32: (seed: number) => () => number}} Subject
 */
/** @typedef {{deal: number, steps: string[]}} Script */
/** @typedef {{from: Pile, idx: number, to: Pile}} Drop */

/** @param {Drop} drop */
export const stepOf = ({ from, idx, to }) => `${from.cards[idx]?.id}>${to.id}`;

/** @param {Game} game @returns {Record<string, unknown>} What undo must restore. */
export function stateOf(game) {
  const { p, s, x } = game.snapshot();
  /** @type {Record<string, unknown>} */
  const state = { score: s, 'extra state': JSON.stringify(x) };
  for (const [index, { id }] of game.piles.entries()) state[`pile ${id}`] = p[index].join(' ');
  return state;
}

export class Session {
  /** How many `change` and `win` events there have been. */
  events = 0;

  /** @param {Subject} subject @param {number} deal */
  constructor(subject, deal) {
    doing.call = 'boot';
    this.subject = subject;
    this.deal = deal;
    this.game = new subject.Cls(deal, {}).boot();
    for (const event of ['change', 'win']) this.game.on(event, () => this.events++);
  }

  /** @param {string} method @param {unknown[]} values @returns {any} */
  call(method, ...values) {
    doing.call = method;
    return Reflect.get(this.game, method).apply(this.game, values);
  }

  get state() {
    return stateOf(this.game);
  }

  get key() {
    return Object.values(this.state).join('|');
  }

  /** @param {Drop} drop */
  isLegal({ from, idx, to }) {
    if (from === to || !from.cards[idx] || !this.call('canPick', from, idx)) return false;
    return Boolean(this.call('canDrop', from, idx, to));
  }

  legalDrops() {
    /** @type {Drop[]} */
    const drops = [];
    for (const from of this.game.piles) {
      for (const idx of from.cards.keys()) {
        if (!this.call('canPick', from, idx)) continue;
        for (const to of this.game.piles) {
          if (to !== from && this.call('canDrop', from, idx, to)) drops.push({ from, idx, to });
        }
      }
    }
    return drops;
  }

  /** @param {string} step One that cannot be made here is skipped. @returns {unknown} */
  perform(step) {
    const { game } = this;
    if (step === 'undo' || step === 'restart') return this.call(step);
    if (game.won) return false;
    if (step === 'collect') return this.call('autoCollectStep');
    const [, verb, name, target] = /^(?:(tap|empty):)?([^>]*)(?:>(.*))?$/s.exec(step) ?? [];
    if (verb === 'empty') return game.pileById.has(name) && this.call('tapEmpty', game.pile(name));
    const from = game.piles.find((pile) => pile.cards.some((card) => card.id === name));
    if (!from) return false;
    const idx = from.cards.findIndex((card) => card.id === name);
    if (verb === 'tap') return this.call('tap', from, idx);
    const to = game.pileById.get(target);
    if (!to || !this.isLegal({ from, idx, to })) return false;
    this.call('drop', from, idx, to);
    return true;
  }

  /** @returns {() => void} Puts the game back as it is now, without relying on its undo. */
  bookmark() {
    const { game, subject } = this;
    const snap = JSON.stringify(game.snapshot());
    const { moves, won, logComplete, selected } = game;
    const [undoStack, actions] = [[...game.undoStack], [...game.actions]];
    return () => {
      subject.Game.prototype.restore.call(game, JSON.parse(snap));
      const logs = { undoStack: [...undoStack], actions: [...actions] };
      Object.assign(game, { moves, won, logComplete, selected, ...logs });
    };
  }
}
