// Best-first search of any game, through the host's contract alone. It runs in Node or in a page.

import { Rewinder } from './rewinder.js';

/** @typedef {import('../../upstream/stand-in/js/engine.js').Game} Game */
/** @typedef {import('../../upstream/stand-in/js/engine.js').Pile} Pile */
/** @typedef {{from: Pile, idx: number, to?: Pile}} Move Without `to`, it is a tap. */
/** @typedef {{parent: Node, move: Move} | null} Path Null leads to the deal. */
/** @typedef {{path: Path, snapshot?: ReturnType<Game['snapshot']>}} Node */

/** Piles of these kinds are taken to be interchangeable. At worst, that loses a line. */
const ALIKE = ['tableau', 'cell', 'foundation'];

/** @param {Game} game @returns {Move[]} Without those that take a card back from home. */
function movesOf(game) {
  const { piles } = game;
  const isSpare = (/** @type {Pile} */ pile) =>
    pile.empty &&
    pile.kind !== 'foundation' &&
    ALIKE.includes(pile.kind) &&
    pile !== piles.find((other) => other.empty && other.kind === pile.kind);
  const targets = piles.filter((pile) => !isSpare(pile));
  const moves = [];
  for (const from of piles) {
    if (from.kind === 'foundation' || from.kind === 'done') continue;
    const before = moves.length;
    for (let idx = 0; idx < from.size; idx++) {
      if (!game.canPick(from, idx)) continue;
      for (const to of targets) {
        if (to !== from && game.canDrop(from, idx, to)) moves.push({ from, idx, to });
      }
    }
    // A tap may deal, or play a card in a way that no drag does.
    const mayTap = from.kind === 'stock' || (moves.length === before && !from.empty);
    if (mayTap) moves.push({ from, idx: from.size - 1 });
  }
  return moves;
}

/** @param {Game} game @param {Move} move */
function make(game, { from, idx, to }) {
  if (to) game.drop(from, idx, to);
  else if (from.empty) game.tapEmpty(from);
  else game.tap(from, idx);
}

/** @param {Game} game A hash that ignores the score, and which copy of a card lies where. */
function keyOf(game) {
  let key = 0;
  game.piles.forEach(({ kind, cards }, index) => {
    let hash = ALIKE.includes(kind) ? kind.length : 100 + index;
    for (const { rank, suit, faceUp } of cards) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + rank * 512 + String(suit).charCodeAt(0);
      if (faceUp) hash += 256;
    }
    key += Math.imul(hash ^ (hash >>> 13), 0x297a2d39) >>> 0;
  });
  const extra = game.extraState();
  return extra === null ? key : `${key}${JSON.stringify(extra)}`;
}

export class Search {
  /** How many moves have been tried. */
  tried = 0;
  /** @type {Path} To the game's present position, or to a move that threw. */
  #path = null;

  /**
   * @param {Game} game Freshly dealt. The search takes it over.
   * @param {(game: Game) => number} distanceOf A whole number, not below 0. Less is better.
   */
  constructor(game, distanceOf) {
    this.game = game;
    this.distanceOf = distanceOf;
    this.rewinder = new Rewinder(game);
  }

  /** The moves so far, each with the card that it took or tapped. */
  get line() {
    const moves = [];
    for (let path = this.#path; path; path = path.parent.path) {
      const { move, parent } = path;
      const name = parent.snapshot?.p[this.game.piles.indexOf(move.from)][move.idx];
      moves.push({ ...move, card: { id: String(name).replace(/^-/, '') } });
    }
    return moves.reverse();
  }

  /**
   * Yields with the game in each new position, until there is none or the search has stalled.
   * @param {number} patience How many moves may be tried without getting nearer. It grows, up to
   *   tenfold, as the goal nears.
   */
  *positions(patience) {
    const { game, rewinder } = this;
    let nearest = Infinity;
    const start = this.distanceOf(game) + 1;
    const seen = new Set([keyOf(game)]);
    /** @type {Node[][]} By distance, with the newest last. */
    const waiting = [[{ path: null }]];
    for (let limit = patience, least = 0; this.tried < limit && least < waiting.length; ) {
      const parent = waiting[least]?.pop();
      if (!parent) {
        least++;
        continue;
      }
      rewinder.mark(this.#goTo(parent));
      for (const move of movesOf(game)) {
        this.#path = { parent, move };
        rewinder.try(() => make(game, move));
        game.selected = null;
        if (game.moves === 0) continue;
        this.tried++;
        if (seen.size < seen.add(keyOf(game)).size) {
          const distance = this.distanceOf(game);
          if (distance < nearest) {
            nearest = distance;
            limit = this.tried + patience * Math.min(10, (start / (distance + 1)) ** 2);
          }
          least = Math.min(least, distance);
          waiting[distance] ??= [];
          waiting[distance].push({ path: this.#path });
          yield;
        }
        rewinder.rewind();
        this.#settleAt(parent);
      }
    }
  }

  /**
   * @param {Node} node It gets a snapshot only now, as most are never looked at again.
   * @returns {NonNullable<Node['snapshot']>}
   */
  #goTo(node) {
    const { game } = this;
    if (!node.snapshot && node.path) this.#goTo(node.path.parent);
    this.#path = node.path;
    if (node.snapshot) game.restore(node.snapshot);
    else if (node.path) make(game, node.path.move);
    node.snapshot ??= game.snapshot();
    this.#settleAt(node);
    return node.snapshot;
  }

  /** @param {Node} node The game's cards are as there. */
  #settleAt({ path }) {
    const { game } = this;
    this.#path = path;
    game.moves = 0;
    game.won = false;
    game.undoStack = [];
    game.actions = [];
  }
}
