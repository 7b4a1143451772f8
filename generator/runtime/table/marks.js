// Highlights on the table: the hint, the cards that moved last, a card's destinations, and its
// parents, which are the cards that it fits on.

/** @typedef {import('../../engine.js').Pile} Pile */

const PARENTS_LINGER_MS = 1500;

export class Marks {
  /** @type {Map<string, HTMLElement[]>} The elements that have each CSS class of ours. */
  #marked = new Map();
  #timer = 0;

  /** @param {import('./geometry.js').Geometry} geometry @param {import('./guide.js').Guide} guide */
  constructor(geometry, guide) {
    this.geometry = geometry;
    this.game = geometry.game;
    this.guide = guide;
  }

  /** Replaces all marks with these. @param {import('./changes.js').Arrival[]} arrivals */
  showMoved(arrivals) {
    for (const name of this.#marked.keys()) this.#set(name, []);
    const moved = arrivals.flatMap(({ pile, idx }) => this.#block(pile, idx));
    this.#set('just-moved', moved);
  }

  /** @param {import('./guide.js').PileMove | null} move */
  showHint(move) {
    this.#set('is-hinted', move ? [this.geometry.elementOf(move.from, move.idx)] : []);
    this.#set('is-hint-target', move ? [this.geometry.elementOf(move.to)] : []);
  }

  /** The move that lost a game. @param {import('./guide.js').PileMove | null} move */
  showLosing(move) {
    this.#set('is-losing', move ? [this.geometry.elementOf(move.from, move.idx)] : []);
  }

  /** @param {Pile[]} piles */
  showDestinations(piles) {
    if (piles.length > 0) this.#set('is-parent', []);
    const tops = piles.map((pile) => this.geometry.elementOf(pile));
    this.#set('is-destination', tops);
  }

  /**
   * Marks the face-up cards that this one fits on, covered or not, and the empty columns that take it.
   * @param {Pile} from @param {number} idx
   */
  showParents(from, idx) {
    const { game, geometry } = this;
    clearTimeout(this.#timer);
    const columns = game.canPick(from, idx) ? geometry.inOrder('tableau') : [];
    const parents = columns.flatMap((pile) => {
      if (pile.empty) return game.canDrop(from, idx, pile) ? geometry.elementOf(pile) : [];
      return pile.cards.flatMap((card, at) =>
        card.faceUp && this.guide.fits(from.cards[idx], card) ? geometry.elementOf(pile, at) : [],
      );
    });
    this.#set('is-parent', parents);
    this.#set('is-pressed', [geometry.elementOf(from, idx)]);
  }

  fadeParents() {
    this.#timer = window.setTimeout(() => this.#set('is-parent', []), PARENTS_LINGER_MS);
  }

  /** The elements of that card and all on it. @param {Pile} pile @param {number} idx */
  #block(pile, idx) {
    return pile.cards.slice(idx).map((_, above) => this.geometry.elementOf(pile, idx + above));
  }

  /** @param {string} name @param {HTMLElement[]} elements */
  #set(name, elements) {
    for (const element of this.#marked.get(name) ?? []) element.classList.remove(name);
    for (const element of elements) element.classList.add(name);
    this.#marked.set(name, elements);
  }
}
