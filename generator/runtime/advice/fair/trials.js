// Compares moves by running a playout after each, on the same shuffles of the unseen cards. The
// totals only rank the moves, and are not a chance of winning.

import { mulberry32, shuffle } from '../../rules/deal.js';
import { playInPlace } from '../../rules/moves.js';
import { Playout } from './playout.js';
import { isUnseen, Redealer } from './view.js';

/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {{position: Position, move: import('../../rules/moves.js').Move}} Candidate */

const WHEN_DONE = 100;

/** Scores WHEN_DONE, or else minus the work that is left. @param {Playout} playout */
const progressOf = (playout) => -playout.run() || WHEN_DONE;

/** Sorts the columns, so that their order cannot affect the result. @param {Position} position */
function inFixedOrder(position) {
  const { columns, faceDown, ...others } = position.board;
  if (position.namedColumns > 0) return position;
  const order = [...columns.keys()].sort((a, b) => (columns[a][0] ?? -1) - (columns[b][0] ?? -1));
  return position.rules.positionOf({
    ...others,
    columns: order.map((i) => columns[i]),
    faceDown: order.map((i) => faceDown[i]),
  });
}

export class Trials {
  #random = mulberry32(1);

  /** @param {Candidate[]} candidates Their positions have the same unseen cards. */
  constructor(candidates) {
    const [{ position }] = candidates;
    this.unseen = position.rules.cards.filter((card) => isUnseen(position, card));
    this.playout = new Playout(position.copy());
    this.entries = candidates.map(({ position, move }, index) => {
      const redealer = new Redealer(inFixedOrder(position));
      redealer.deal(this.playout.position, this.unseen);
      this.playout.scorer.begin();
      const score = this.playout.scorer.score(move.card, move.onto);
      return { index, redealer, move, score, total: 0, last: 0 };
    });
  }

  /** Plays one more shuffle for each of the entries. @param {(playout: Playout) => number} resultOf */
  playRound(resultOf = progressOf) {
    const { playout, unseen } = this;
    shuffle(unseen, this.#random);
    for (const entry of this.entries) {
      playInPlace(entry.redealer.deal(playout.position, unseen), entry.move);
      playout.moves++;
      entry.last = resultOf(playout);
      entry.total += entry.last;
    }
  }
}
