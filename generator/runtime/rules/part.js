// What a pile or a goal says of itself. A game's rules are a list of these parts, and no other code
// knows their kinds. Each default is safe: a part that says too little makes the search slow, not wrong.

/** @typedef {import('./position.js').Position} Position */

export class Part {
  /** @type {import('./types.js').SidePile[]} Its piles, if they are no columns or foundations. */
  piles = [];
  /** @type {import('./types.js').Declarations} */
  declares = {};
  /** Whether its deals can go round for ever. */
  dealsEndlessly = false;

  /** @param {import('./rules.js').Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.values = rules.values;
  }

  /** @param {Position} position @param {number} card One of its own. Whether it may be played. */
  offers(position, card) {
    return this.offered(position).includes(card);
  }

  /** @param {Position} _position @returns {number[]} The cards that its side piles offer. */
  offered(_position) {
    return [];
  }

  /** @param {Position} _position @param {number} _card @param {number} _onto A place of its own. */
  takes(_position, _card, _onto) {
    return false;
  }

  /** @param {Position} _position */
  canDeal(_position) {
    return false;
  }

  /** Does what a move sets off, once its card has moved. @param {Position} _position @param {number} _onto */
  afterMove(_position, _onto) {}

  /** @param {Position} _position @param {number} _card Whether moving it may give `afterMove` work. */
  reactsTo(_position, _card) {
    return true;
  }

  /** @param {Position} _position @param {number} _card Whether it could be put back where it lies. */
  isSettled(_position, _card) {
    return false;
  }

  /** @param {Position} _position @param {number} _card Whether it may yet be of use out of the foundations. */
  keeps(_position, _card) {
    return false;
  }

  /** @param {Position} position How many columns, from the left, it can tell from the others. */
  namedColumns(position) {
    return position.tops.length;
  }

  /** @param {Position} _position @returns {import('./types.js').Supply | null} */
  supply(_position) {
    return null;
  }

  /** @param {Position} _position @param {Position} _start Whether it sees progress since then. */
  isAhead(_position, _start) {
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

  /** @param {Position} _position @param {number} _card Whether it would be taken if it were on top. */
  isNextHome(_position, _card) {
    return false;
  }

  /** @param {number} _card @returns {number[]} The cards that it could block by going home first. */
  mustPrecede(_card) {
    return [];
  }

  /** @param {Position} _position @param {number} _card Home. Whether it may be its copy that is on top. */
  isAmbiguous(_position, _card) {
    return false;
  }
}
