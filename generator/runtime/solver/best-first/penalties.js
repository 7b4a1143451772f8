// What is added to a step's estimate so that the search tries something else first. This affects
// its speed, never its verdict.

import { KING } from '../../rules/cards.js';
import { isSettled } from '../../rules/moves.js';
import { HOME, isSidePile, TABLE } from '../../rules/places.js';
import { costsFor } from './costs.js';

/** @typedef {import('../../rules/position.js').Position} Position */

/** The share of the blame that the latest dead end decides. */
const LATEST = 1 / 32;
/** Distances count as alike, for repeats, if they differ only in this many low bits. */
const ALIKE_BITS = 4;
const REPEAT_BITS = 12;

/** Whether it is in sight and has yet to find a place. @param {Position} position @param {number} card */
const needsPlace = (position, card) =>
  !position.isHidden[card] &&
  position.under[card] !== HOME &&
  (isSidePile(position.under[card]) || !isSettled(position, card));

/**
 * Whether the move only shifts or parks a card, and makes no other move possible.
 * @param {Position} position @param {number} card @param {number} onto
 */
function isIdle(position, card, onto) {
  const { under, isHidden, rules, columnOf, tops } = position;
  const below = under[card];
  if (onto === HOME || (onto >= 0 && !isSettled(position, card))) return false;
  if (below === TABLE) return onto < 0 && !isSidePile(onto);
  if (below < 0 || isHidden[below] || rules.goal.isNextHome(position, below)) return false;
  if (onto < 0 && card % KING === KING - 1) return false;
  for (const child of rules.children[below]) {
    if (child !== card && needsPlace(position, child)) return false;
  }
  for (const child of rules.children[tops[columnOf[card]]]) {
    if (columnOf[child] === columnOf[card] && needsPlace(position, child)) return false;
  }
  return true;
}

export class Penalties {
  /** How often each move has been queued at about each distance, by a hash of the two. */
  #repeats = new Uint32Array(2 ** REPEAT_BITS);

  /** @param {Position} position The search updates it in place. */
  constructor(position) {
    this.position = position;
    this.costs = costsFor(position.rules);
    this.firstSpots = position.under.slice();
    /** How often of late each card's landing, and its going home, stood in a dead end's way. */
    this.landingBlame = new Float32Array(position.under.length);
    this.homeBlame = new Float32Array(position.under.length);
  }

  /** @param {number} card @param {number} onto @param {number} distance Before the step. */
  add(card, onto, distance) {
    const { costs } = this;
    const code = ((distance >> ALIKE_BITS) << 16) + (card << 8) + onto;
    const repeats = ++this.#repeats[Math.imul(code, 0x9e3779b1) >>> (32 - REPEAT_BITS)];
    return (
      costs.repeated * (31 - Math.clz32(repeats)) +
      costs.blamed * (onto === HOME ? this.homeBlame : this.landingBlame)[card] +
      (isIdle(this.position, card, onto) ? costs.idle : 0)
    );
  }

  /**
   * Blames each move that took a stuck card's parent away, or put the parent on that card's block.
   * @param {import('./relaxation.js').Relaxation} relaxation It has just found a dead end.
   */
  learnFrom(relaxation) {
    const { position, landingBlame, homeBlame, firstSpots } = this;
    const { under, over, rules, columnOf } = position;
    for (let card = 0; card < under.length; card++) {
      landingBlame[card] *= 1 - LATEST;
      homeBlame[card] *= 1 - LATEST;
    }
    for (let card = 0; card < under.length; card++) {
      if (!relaxation.isStuck(card) || (columnOf[card] >= 0 && isSettled(position, card))) continue;
      for (const parent of rules.parents[card]) {
        const rival = over[parent];
        if (under[parent] === HOME) homeBlame[parent] += LATEST;
        else if (!relaxation.isOpen(parent)) {
          if (rival >= 0 && under[rival] !== firstSpots[rival]) landingBlame[rival] += LATEST;
        } else if (columnOf[parent] === columnOf[card]) {
          for (let link = parent; link >= 0 && link !== card; link = under[link]) {
            if (under[link] !== firstSpots[link]) landingBlame[link] += LATEST / 2;
          }
        }
      }
    }
  }
}
