// Stand-in host: piles, and the base class of every game. Its quirks are the contract's.

import { mulberry32 } from './rng.js';

/** @typedef {import('./cards.js').Card} Card */
/** @typedef {'stock' | 'waste' | 'foundation' | 'tableau' | 'cell' | 'slot' | 'done'} PileKind */
/** @typedef {{label?: string, placeholder?: boolean, meta?: Record<string, any>}} PileLook */
/** @typedef {Record<string, any>} Options */
/** @typedef {{card: string, from: string, to: string}} LastMove */
/** @typedef {{p: string[][], s: number, x: any, m?: LastMove | null}} Snapshot */
/** @typedef {{t: string, [field: string]: any}} Action A move is `{t: 'move', f, i, to}`. */
/** @typedef {{from?: Pile, idx?: number, to?: Pile, pile?: Pile}} Hint */
/** @typedef {'portrait' | 'landscape'} Orientation */
/** @typedef {{x: number, y: number, fan?: 'none' | 'down' | 'right3' | 'down3'}} Spot */
/** @typedef {{id: string, x: number, y: number, w: number, cols2?: boolean}} Extra */
/**
 * @typedef {{w: number, h: number, piles: Record<string, Spot>, hand?: 'left' | 'right',
 *   centerY?: boolean, extras?: Extra[]}} Layout
 */
/**
 * @typedef {{id: string, name: string, en: string, desc: string, hasScore: boolean,
 *   hasAutoCollect: boolean, maxDeal?: number, dealNote?: string}} Meta
 */
/**
 * @typedef {{id: string, seed: number, options: Options, moves: number, won: boolean,
 *   snap: Snapshot, actions: Action[] | null, undo?: Snapshot[]}} Save
 */

const UNDO_LIMIT = 500;
const SAVED_UNDO_LIMIT = 50;

export class Pile {
  /** @param {string} id @param {PileKind} kind @param {PileLook} [look] */
  constructor(id, kind, { label = '', placeholder = true, meta = {} } = {}) {
    this.id = id;
    this.kind = kind;
    /** @type {Card[]} Bottom card first. */
    this.cards = [];
    this.meta = meta;
    this.label = label;
    this.placeholder = placeholder;
  }

  /** @returns {Card | null} */
  get top() {
    return this.cards.at(-1) ?? null;
  }

  get size() {
    return this.cards.length;
  }

  get empty() {
    return this.cards.length === 0;
  }
}

export class Game {
  /** @type {Meta} Every game supplies its own. */
  static meta;

  /** @param {number} seed @param {Options} [options] */
  constructor(seed, options = {}) {
    this.seed = seed;
    /** @type {Options} */
    this.options = { ...options };
    this.rng = mulberry32(seed);
    /** @type {Pile[]} */
    this.piles = [];
    /** @type {Map<string, Pile>} */
    this.pileById = new Map();
    /** @type {Card[]} */
    this.cards = [];
    /** @type {Map<string, Card>} */
    this.cardById = new Map();
    /** @type {Map<string, Pile>} */
    this.cardPile = new Map();
    /** @type {Snapshot[]} */
    this.undoStack = [];
    /** @type {Action[]} */
    this.actions = [];
    this.moves = 0;
    this.score = 0;
    this.won = false;
    /** @type {unknown} */
    this.selected = null;
    /** @type {LastMove | null} */
    this.lastMove = null;
    /** @type {Snapshot | null} */
    this.initialSnap = null;
    this.logComplete = true;
    this.replaying = false;
    /** @type {Record<string, ((data: any) => void)[]>} */
    this.listeners = {};
  }

  /**
   * @template {Game} G
   * @this {new (seed: number, options?: Options) => G}
   * @param {number} deal @param {Options} [options]
   */
  static fromDeal(deal, options) {
    return new this(deal, options);
  }

  /** @param {Snapshot | null} [a] @param {Snapshot | null} [b] */
  static sameState(a, b) {
    if (!a || !b) return false;
    return JSON.stringify([a.p, a.s, a.x]) === JSON.stringify([b.p, b.s, b.x]);
  }

  /**
   * Replays the log, or falls back on the saved snapshot. Validates nothing.
   * @template {Game} G
   * @param {new (seed: number, options?: Options) => G} Cls @param {Save} data
   */
  static deserialize(Cls, data) {
    let game = new Cls(data.seed, data.options).boot();
    if (!replays(game, data)) {
      game = new Cls(data.seed, data.options).boot();
      game.restore(data.snap);
      game.undoStack = data.undo ?? [];
      game.actions = [];
      game.logComplete = false;
    }
    game.moves = Math.max(data.moves || 0, game.actions.length);
    game.won = Boolean(data.won);
    return game;
  }

  /** @returns {Meta} */
  get meta() {
    return /** @type {typeof Game} */ (this.constructor).meta;
  }

  get dealNumber() {
    return this.seed;
  }

  boot() {
    this.init();
    this.initialSnap = this.snapshot();
    return this;
  }

  /** @param {string} event @param {(data: any) => void} listener */
  on(event, listener) {
    this.listeners[event] ??= [];
    this.listeners[event].push(listener);
  }

  /** @param {string} event @param {unknown} [data] */
  emit(event, data) {
    for (const listener of this.listeners[event] ?? []) listener(data);
  }

  /** @param {string} id @param {PileKind} kind @param {PileLook} [look] */
  addPile(id, kind, look) {
    const pile = new Pile(id, kind, look);
    this.piles.push(pile);
    this.pileById.set(id, pile);
    return pile;
  }

  /** @param {Card[]} cards */
  registerCards(cards) {
    for (const card of cards) {
      this.cards.push(card);
      this.cardById.set(card.id, card);
    }
  }

  /** @param {Card} card @param {Pile} pile @param {boolean} [faceUp] */
  place(card, pile, faceUp) {
    if (faceUp !== undefined) card.faceUp = faceUp;
    pile.cards.push(card);
    this.cardPile.set(card.id, pile);
  }

  /** @param {string} id */
  pile(id) {
    const pile = this.pileById.get(id);
    if (!pile) throw new Error(`Unknown pile ${id}`);
    return pile;
  }

  /** @param {Card} card */
  pileOf(card) {
    return /** @type {Pile} */ (this.cardPile.get(card.id));
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  moveCards(from, idx, to) {
    const cards = from.cards.splice(idx);
    for (const card of cards) this.place(card, to);
    if (cards.length > 0) this.lastMove = { card: cards[0].id, from: from.id, to: to.id };
    return cards;
  }

  /** @param {Pile} from @param {Pile} to @param {boolean} [faceUp] */
  moveTop(from, to, faceUp) {
    if (from.empty) return null;
    const [card] = this.moveCards(from, from.size - 1, to);
    if (faceUp !== undefined) card.faceUp = faceUp;
    return card;
  }

  /** @returns {Snapshot} */
  snapshot() {
    return {
      p: this.piles.map((pile) => pile.cards.map((card) => (card.faceUp ? '' : '-') + card.id)),
      s: this.score,
      x: this.extraState(),
      m: this.lastMove,
    };
  }

  /** @param {Snapshot} snap */
  restore(snap) {
    for (const [index, pile] of this.piles.entries()) {
      pile.cards = [];
      for (const name of snap.p[index]) {
        const faceUp = name[0] !== '-';
        const card = /** @type {Card} */ (this.cardById.get(faceUp ? name : name.slice(1)));
        this.place(card, pile, faceUp);
      }
    }
    this.score = snap.s;
    this.lastMove = snap.m ?? null;
    this.restoreExtra(snap.x);
    this.selected = null;
  }

  /**
   * One undoable move. `change` is emitted before `won` is set.
   * @param {() => void} change @param {Action} [action]
   */
  commit(change, action) {
    if (this.won) return;
    const before = this.snapshot();
    change();
    this.moves += 1;
    if (this.undoStack.push(before) > UNDO_LIMIT) this.undoStack.shift();
    if (action) this.actions.push(action);
    else this.logComplete = false;
    if (!this.replaying) this.emit('change');
    if (!this.isWon()) return;
    this.won = true;
    if (!this.replaying) this.emit('win');
  }

  /**
   * Checks no rule.
   * @param {Pile} from @param {number} idx @param {Pile} to
   */
  drop(from, idx, to) {
    const move = () => {
      this.moveCards(from, idx, to);
      this.afterMove(from, to);
    };
    this.commit(move, { t: 'move', f: from.id, i: idx, to: to.id });
  }

  /** @param {Pile} pile @param {number} idx @returns {boolean} */
  tap(pile, idx) {
    const to = this.canPick(pile, idx) && this.autoTarget(pile, idx);
    if (to) this.drop(pile, idx, to);
    return Boolean(to);
  }

  canUndo() {
    return this.undoStack.length > 0 && !this.won;
  }

  /** `moves` does not go down. */
  undo() {
    if (!this.canUndo()) return false;
    this.restore(/** @type {Snapshot} */ (this.undoStack.pop()));
    this.actions.pop();
    this.emit('change');
    return true;
  }

  restart() {
    if (this.moves === 0) return false;
    this.restore(/** @type {Snapshot} */ (this.initialSnap));
    this.undoStack = [];
    this.actions = [];
    this.logComplete = true;
    this.moves = 0;
    this.won = false;
    this.emit('change');
    return true;
  }

  /** @param {Action} action */
  applyAction(action) {
    if (action.t === 'move') this.drop(this.pile(action.f), action.i, this.pile(action.to));
    else if (action.t === 'deal') this.dealAction();
    else throw new Error(`Unknown action ${action.t}`);
  }

  /** @returns {void} */
  dealAction() {
    throw new Error('This game has no deal action');
  }

  /** @returns {Save} The log and the options are the live objects. */
  serialize() {
    const { seed, options, moves, won } = this;
    const save = { id: this.meta.id, seed, options, moves, won, snap: this.snapshot() };
    if (this.logComplete) return { ...save, actions: this.actions };
    return { ...save, actions: null, undo: this.undoStack.slice(-SAVED_UNDO_LIMIT) };
  }

  /** @param {Pile} from @param {number} idx @param {Pile} to */
  isReverseOfLast(from, idx, to) {
    const last = this.lastMove;
    return last?.to === from.id && last.from === to.id && last.card === from.cards[idx]?.id;
  }

  // What a game supplies.

  init() {}

  /** @param {Orientation} _orient @returns {Layout} */
  layout(_orient) {
    return { w: 1, h: 1, piles: {} };
  }

  /** @param {Pile} _pile @param {number} _idx @returns {boolean} */
  canPick(_pile, _idx) {
    return false;
  }

  /** @param {Pile} _from @param {number} _idx @param {Pile} _to @returns {boolean} */
  canDrop(_from, _idx, _to) {
    return false;
  }

  /** @returns {boolean} */
  isWon() {
    return false;
  }

  /** @param {Pile} _from @param {Pile} _to */
  afterMove(_from, _to) {}

  /** @param {Pile} _pile @param {number} _idx @returns {Pile | null} */
  autoTarget(_pile, _idx) {
    return null;
  }

  /** @param {Pile} _pile @returns {boolean} */
  tapEmpty(_pile) {
    return false;
  }

  /** @returns {boolean} */
  hasMoves() {
    return true;
  }

  /** @returns {Hint | null} The best-rated legal move that does not take the last one back. */
  hint() {
    const moves = allowedMoves(this).filter((move) => !this.isReverseOfLast(...move));
    const [best] = moves.sort((a, b) => this.rateMove(...b) - this.rateMove(...a));
    return best ? { from: best[0], idx: best[1], to: best[2] } : null;
  }

  /** @param {Pile} _from @param {number} _idx @param {Pile} to @returns {number} */
  rateMove(_from, _idx, to) {
    return to.kind === 'foundation' ? 2 : 1;
  }

  /** @returns {boolean} */
  autoCollectStep() {
    return false;
  }

  /** @returns {any} */
  extraState() {
    return null;
  }

  /** @param {any} _state */
  restoreExtra(_state) {}

  subtitle() {
    return '';
  }

  /** @param {Pile} _pile */
  badge(_pile) {
    return '';
  }

  /** @param {number} _seconds */
  winBonus(_seconds) {
    return 0;
  }

  /** @param {Pile} pile */
  runStart(pile) {
    if (pile.kind !== 'tableau' || pile.empty) return 0;
    let start = pile.size - 1;
    while (start > 0 && this.canPick(pile, start - 1)) start--;
    return start;
  }

  /** @param {string} _id */
  extraHtml(_id) {
    return '';
  }

  /** @param {string} _id @param {HTMLElement} _element */
  decorateExtra(_id, _element) {}
}

/**
 * Plays a save's log on a fresh game, and says whether that reached the saved state.
 * @param {Game} game @param {Save} save
 */
function replays(game, save) {
  if (!Array.isArray(save.actions)) return false;
  game.replaying = true;
  try {
    for (const action of save.actions) game.applyAction(action);
  } catch {
    return false;
  }
  game.replaying = false;
  return Game.sameState(game.snapshot(), save.snap);
}

/** @param {Game} game */
function allowedMoves(game) {
  /** @type {[Pile, number, Pile][]} */
  const moves = [];
  for (const from of game.piles) {
    for (const idx of from.cards.keys()) {
      if (!game.canPick(from, idx)) continue;
      for (const to of game.piles) {
        if (to !== from && game.canDrop(from, idx, to)) moves.push([from, idx, to]);
      }
    }
  }
  return moves;
}
