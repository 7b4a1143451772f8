// The base class of each kind of pile and goal. A game's rules are a list of these parts, and no
// other code knows their kinds. Each default is safe: a part that overrides too little makes the
// search slow, never wrong.

/** @typedef {import('./position.js').Position} Position */

export class Part {
  /** Its side piles: any but columns and foundations. @type {import('./types.js').SidePile[]} */
  piles = [];
  /** @type {import('./types.js').Declarations} */
  declares = {};
  /** Whether it lets the stock be gone through without limit. */
  dealsEndlessly = false;

  /** @param {import('./rules.js').Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.values = rules.values;
  }

  /** Whether one of its cards may be played. @param {Position} position @param {number} card */
  offers(position, card) {
    return this.offered(position).includes(card);
  }

  /** @param {Position} _position @returns {number[]} The playable cards of its side piles. */
  offered(_position) {
    return [];
  }

  /**
   * Whether the card may be put on `_onto`, which is a place in this part.
   * @param {Position} _position @param {number} _card @param {number} _onto
   */
  takes(_position, _card, _onto) {
    return false;
  }

  /** How many more cards can be parked in it. @param {Position} _position */
  room(_position) {
    return 0;
  }

  /** @param {Position} _position */
  canDeal(_position) {
    return false;
  }

  /** Applies a move's side effects. @param {Position} _position @param {number} _onto */
  afterMove(_position, _onto) {}

  /**
   * Whether a card in this part could be put back where it lies, once it has been moved.
   * @param {Position} _position @param {number} _card
   */
  isSettled(_position, _card) {
    return false;
  }

  /**
   * Whether this part may still need the card in play, so that it is not safe to send home.
   * @param {Position} _position @param {number} _card
   */
  keeps(_position, _card) {
    return false;
  }

  /** How many columns, from the left, are not interchangeable to it. @param {Position} position */
  namedColumns(position) {
    return position.tops.length;
  }

  /** @param {Position} _position @returns {import('./types.js').Supply | null} */
  supply(_position) {
    return null;
  }

  /** Whether it sees progress since `_start`. @param {Position} _position @param {Position} _start */
  hasProgressed(_position, _start) {
    return false;
  }
}

/** The part that says how a game is won. It owns the cards that are home. */
export class Goal extends Part {
  /** Whether cards go home one at a time. If not, the game is won by building runs. */
  takesSingleCards = false;
  /** Whether a finished run leaves the table. */
  takesRuns = false;

  /** @param {Position} position */
  isWon(position) {
    return position.homeCounts.every((count) => 4 * count === position.under.length);
  }

  /** Whether it may go home once uncovered. @param {Position} _position @param {number} _card */
  isNextHome(_position, _card) {
    return false;
  }

  /** @param {number} _card @returns {number[]} The cards that it could block by going home. */
  mustPrecede(_card) {
    return [];
  }

  /**
   * Whether a card at home has a copy there, and it is unknown which of them is on top.
   * @param {Position} _position @param {number} _card
   */
  isAmbiguous(_position, _card) {
    return false;
  }
}
