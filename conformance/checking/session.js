// One game of any module, driven as the host would drive it.

import { pilesOf } from './board.js';
import { Notation } from './notation.js';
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
  /** @type {Notation | undefined} */
  #notation;

  /** @param {Subject} subject @param {number} deal */
  constructor(subject, deal) {
    doing.call = 'boot';
    this.subject = subject;
    this.deal = deal;
    this.game = this.#heard(new subject.Cls(deal, {}).boot());
  }

  /** @param {Game} game */
  #heard(game) {
    for (const event of ['change', 'win']) game.on(event, () => this.events++);
    return game;
  }

  get notation() {
    this.#notation ??= new Notation(this.game);
    return this.#notation;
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

  legalSteps() {
    return this.legalDrops().map((drop) => this.notation.drag(drop));
  }

  /** @param {string} step One that cannot be made here is skipped. @returns {unknown} */
  perform(step) {
    if (step === 'undo' || step === 'restart') return this.call(step);
    if (step === 'reload') return this.#reload();
    if (this.game.won) return false;
    if (step === 'collect') return this.call('autoCollectStep');
    if (step === 'deal') return this.#tap('stock');
    if (step.startsWith('tap:')) return this.#tap(step.slice('tap:'.length));
    const [card, pile] = step.split('>');
    return this.#drag(card, pile);
  }

  /** @param {string} step Whether it would make a move. The game stays as it is. */
  wouldMove(step) {
    const [{ moves }, putBack] = [this.game, this.bookmark()];
    this.perform(step);
    const hasMoved = this.game.moves > moves;
    putBack();
    return hasMoved;
  }

  #reload() {
    const save = JSON.parse(JSON.stringify(this.call('serialize')));
    this.game = this.#heard(this.subject.Game.deserialize(this.subject.Cls, save));
    return true;
  }

  /** @param {string} name A card, or a pile for its top card or its empty place. */
  #tap(name) {
    const pile = this.#pileNamed(name);
    if (pile) return pile.top ? this.call('tap', pile, pile.size - 1) : this.call('tapEmpty', pile);
    const place = this.#placeOf(name);
    return place ? this.call('tap', place.from, place.idx) : false;
  }

  /** @param {string} card @param {string} pile F and C are the first foundation or cell that takes it. */
  #drag(card, pile) {
    const place = this.#placeOf(card);
    const kind = { F: 'foundation', C: 'cell' }[pile];
    const targets = kind ? pilesOf(this.game, kind) : [this.#pileNamed(pile)];
    const to = place && targets.find((to) => to && this.isLegal({ ...place, to }));
    if (to) this.call('drop', place.from, place.idx, to);
    return Boolean(to);
  }

  /** @param {string} name */
  #pileNamed(name) {
    return this.game.pileById.get(this.notation.piles.ids.get(name) ?? '');
  }

  /** @param {string} name Looks in the piles, as the game's own index may be what is wrong. */
  #placeOf(name) {
    const id = this.notation.cards.ids.get(name) ?? name;
    const from = this.game.piles.find((pile) => pile.cards.some((card) => card.id === id));
    return from && { from, idx: from.cards.findIndex((card) => card.id === id) };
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
