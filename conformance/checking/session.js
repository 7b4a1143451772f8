// One game of any module, driven as the host would drive it.

import { pilesOf } from './board.js';
import { begin, doing } from './doing.js';
import { Notation } from './notation.js';

/** @typedef {import('../../upstream/stand-in/js/engine.js').Game} Game */
/** @typedef {import('../../upstream/stand-in/js/engine.js').Pile} Pile */
/** @typedef {import('../../upstream/stand-in/js/engine.js').Options} Options */
/** @typedef {import('../../upstream/stand-in/js/engine.js').Snapshot} Snapshot */
/** @typedef {import('../../upstream/stand-in/js/cards.js').Card} Card */
/** @typedef {typeof import('../../upstream/stand-in/js/engine.js')} Engine */
/**
 * @typedef {object} Subject A module, on a host.
 * @property {Engine['Game']} Game
 * @property {Engine['Game']} Cls
 * @property {(seed: number) => () => number} mulberry32
 * @property {Options} options Every game is given these.
 * @property {(options: Options) => Options} [watch] Notes which of them the game reads.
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

/** @param {Subject} subject A copy, as a game may write in it. */
export const optionsFor = ({ options, watch }) => watch?.({ ...options }) ?? { ...options };

export class Session {
  /** How many `change` and `win` events there have been. */
  events = 0;
  /** @type {unknown[]} What the game has told the player, until a check takes it. */
  messages = [];
  /** @type {Notation | undefined} */
  #notation;
  /** @type {Map<string, any>} What has been worked out in this position, for all checks to share. */
  #known = new Map();

  /** @param {Subject} subject @param {number} deal */
  constructor(subject, deal) {
    begin('boot');
    this.subject = subject;
    this.deal = deal;
    this.game = this.#heard(new subject.Cls(deal, optionsFor(subject)).boot());
  }

  /** @param {Game} game */
  #heard(game) {
    for (const event of ['change', 'win']) game.on(event, () => this.events++);
    game.on('message', (message) => this.messages.push(message));
    return game;
  }

  get notation() {
    this.#notation ??= new Notation(this.game);
    return this.#notation;
  }

  /** @param {string} method @param {unknown[]} values @returns {any} */
  call(method, ...values) {
    begin(method);
    return Reflect.get(this.game, method).apply(this.game, values);
  }

  /** @template T @param {string} name @param {() => T} workOut @returns {T} */
  #once(name, workOut) {
    if (!this.#known.has(name)) this.#known.set(name, workOut());
    return this.#known.get(name);
  }

  /** Calls a hook that takes no argument, once in each position. @param {string} method */
  ask(method) {
    return this.#once(method, () => this.call(method));
  }

  get state() {
    return this.#once('state', () => stateOf(this.game));
  }

  get key() {
    return this.#once('key', () => Object.values(this.state).join('|'));
  }

  /** The state, and what follows from it, so that anything kept outside the snapshot shows too. */
  get showing() {
    return this.#once('showing', () => ({
      ...this.state,
      badges: this.game.piles.map((pile) => this.call('badge', pile)).join(' '),
      'legal moves': this.legalSteps().join(' '),
    }));
  }

  /** @param {Drop} drop */
  isLegal({ from, idx, to }) {
    if (from === to || !from.cards[idx] || !this.call('canPick', from, idx)) return false;
    return Boolean(this.call('canDrop', from, idx, to));
  }

  legalDrops() {
    return this.#once('drops', () => this.askForDrops());
  }

  /** Asks the game, whatever is known. */
  askForDrops() {
    const { game } = this;
    /** @type {Drop[]} */
    const drops = [];
    for (const from of game.piles) {
      begin('canPick');
      for (let idx = 0; idx < from.cards.length; idx++) {
        doing.call = 'canPick';
        if (!game.canPick(from, idx)) continue;
        doing.call = 'canDrop';
        for (const to of game.piles) {
          if (to !== from && game.canDrop(from, idx, to)) drops.push({ from, idx, to });
        }
      }
    }
    return drops;
  }

  legalSteps() {
    return this.#once('steps', () => this.legalDrops().map((drop) => this.notation.drag(drop)));
  }

  /** @param {string} step One that cannot be made here is skipped. @returns {unknown} */
  perform(step) {
    this.#known = new Map();
    try {
      return this.#make(step);
    } finally {
      this.#known = new Map();
    }
  }

  /** @param {string} step */
  #make(step) {
    if (step === 'undo' || step === 'restart') return this.call(step);
    if (step === 'reload') return this.#reload();
    if (this.game.won) return false;
    if (step === 'collect') return this.call('autoCollectStep');
    if (step === 'deal') return this.#tap('stock');
    if (step.startsWith('tap:')) return this.#tap(step.slice('tap:'.length));
    const [card, pile] = step.split('>');
    return this.#drag(card, pile);
  }

  /**
   * Makes a step, looks at the result, and takes it back.
   * @template T @param {string} step @param {(answer: unknown) => T} look
   */
  after(step, look) {
    const putBack = this.bookmark();
    const seen = look(this.perform(step));
    putBack();
    return seen;
  }

  /** @param {string} step */
  wouldMove(step) {
    const { moves } = this.game;
    return this.after(step, () => this.game.moves > moves);
  }

  /** @param {Snapshot} snap */
  restore(snap) {
    this.#known = new Map();
    this.call('restore', snap);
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
    const known = this.#known;
    const { p, s, x, ...rest } = this.#once('snapshot', () => {
      const snap = game.snapshot();
      return { ...snap, x: JSON.stringify(snap.x) };
    });
    const { moves, won, logComplete, selected } = game;
    const [undoStack, actions] = [[...game.undoStack], [...game.actions]];
    return () => {
      subject.Game.prototype.restore.call(game, { ...rest, p, s, x: x && JSON.parse(x) });
      const logs = { undoStack: [...undoStack], actions: [...actions] };
      Object.assign(game, { moves, won, logComplete, selected, ...logs });
      this.#known = known;
    };
  }
}
