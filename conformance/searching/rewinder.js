// Takes back a move that a search has tried. The host's own way writes and reads every card's name,
// which would be most of a search's work.

/** @typedef {import('./search.js').Game} Game */
/** @typedef {ReturnType<Game['snapshot']>} Snapshot */

export class Rewinder {
  /** @type {{cards: Game['cards'], faces: boolean[]}[]} */
  #piles = [];
  /** @type {Snapshot | undefined} */
  #snapshot;
  #isAtMark = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    let host = game;
    while ('restore' in Object.getPrototypeOf(host)) host = Object.getPrototypeOf(host);
    // A game with its own versions may keep more than the host's do.
    this.isPlain = game.restore === host.restore && game.snapshot === host.snapshot;
    if (!this.isPlain) return;
    // A move begins with a snapshot for undo, and that of the mark will do.
    game.snapshot = () => {
      const known = this.#isAtMark && this.#snapshot;
      this.#isAtMark = false;
      return known || host.snapshot.call(game);
    };
  }

  /** @param {Snapshot} snapshot Of the present position, which `rewind` will return to. */
  mark(snapshot) {
    this.#snapshot = snapshot;
    this.#piles = this.game.piles.map(({ cards }) => ({
      cards: [...cards],
      faces: cards.map(({ faceUp }) => faceUp),
    }));
  }

  /** @param {() => void} move It is made from the mark. */
  try(move) {
    this.#isAtMark = true;
    move();
    this.#isAtMark = false;
  }

  rewind() {
    const { game } = this;
    const snapshot = /** @type {Snapshot} */ (this.#snapshot);
    if (!this.isPlain) return game.restore(snapshot);
    for (let index = 0; index < this.#piles.length; index++) {
      const [pile, { cards, faces }] = [game.piles[index], this.#piles[index]];
      let isSame = pile.cards.length === cards.length;
      for (let i = 0; i < cards.length; i++) {
        cards[i].faceUp = faces[i];
        if (pile.cards[i] === cards[i]) continue;
        isSame = false;
        game.cardPile.set(cards[i].id, pile);
      }
      if (!isSame) pile.cards = [...cards];
    }
    game.score = snapshot.s;
    if ('m' in snapshot) game.lastMove = snapshot.m ?? null;
    game.restoreExtra(snapshot.x);
  }
}
