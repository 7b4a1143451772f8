// Proofs of a loss, for the checker in yukon_module/proofs. docs/proofs.md describes them.

import { whyLost } from '../runtime/advice/knot.js';
import { legalMoves, playInPlace } from '../runtime/rules/moves.js';
import { HOME } from '../runtime/rules/places.js';
import { ForcedMoves } from '../runtime/solver/best-first/forced-moves.js';
import { lacksColumns, MOST_TRIES } from '../runtime/solver/best-first/rationing.js';
import { Relaxation } from '../runtime/solver/best-first/relaxation.js';
import { isSafe } from '../runtime/solver/safe-moves.js';
import { defaultOptions } from '../runtime/solver/solver.js';
import { nogoodsOf } from './nogood-proof.js';
import { open } from './positions.js';

/** @typedef {import('../runtime/rules/position.js').Position} Position */
/** @typedef {{after?: number[], safe?: number[], dead?: 'relaxed' | 'rationed'}} Reached */

/** Exhaustion is simpler than any other proof, so it is preferred while it is this short. */
const FEW_POSITIONS = 200;

/**
 * Every position that can be reached, except past a dead end or beside a safe move.
 * @param {Position} start @param {number} mostSteps @returns {Reached[] | null}
 */
function positionsFrom(start, mostSteps) {
  const { rules } = start;
  const forced = new ForcedMoves(rules, { ...defaultOptions(true), lateParking: false });
  const [position, next] = [start.copy(), start.copy()];
  const relaxation = rules.allDeclare('onlyGives') ? new Relaxation(position) : null;
  const [seen, waiting] = [new Set([start.key]), [start]];
  /** @type {Reached[]} */
  const steps = [{}];
  for (const [number, step] of steps.entries()) {
    position.set(waiting[number]);
    delete waiting[number];
    if (position.isWon || steps.length > mostSteps) return null;
    if (relaxation?.isDead()) {
      step.dead = 'relaxed';
      continue;
    }
    const safe = forced.find(position);
    if (safe) step.safe = [safe.card, position.columnFor(safe.onto)];
    for (const move of safe ? [safe] : legalMoves(position)) {
      if (position.under[move.card] === HOME && isSafe(position, move.card)) continue;
      if (seen.size === seen.add(playInPlace(next.set(position), move).key).size) continue;
      steps.push({ after: [number, move.card, position.columnFor(move.onto)] });
      waiting.push(next.copy());
    }
  }
  return steps;
}

/** @param {Position} position @returns {Reached[] | null} */
const byRationing = (position) =>
  position.rules.allDeclare('onlyGives') && lacksColumns(new Relaxation(position), MOST_TRIES)
    ? [{ dead: 'rationed' }]
    : null;

/** @param {import('./positions.js').Subject & {mostSteps: number}} given A lost position. */
export async function prove(given) {
  const { position, solver } = await open(given);
  const { board, mostSteps } = given;
  const short =
    positionsFrom(position, Math.min(FEW_POSITIONS, mostSteps)) ?? byRationing(position);
  if (short || given.search !== 'twins') {
    return { positions: short ?? positionsFrom(position, mostSteps) ?? [], nogoods: [] };
  }
  return { positions: [], nogoods: nogoodsOf(solver.rules, board, mostSteps) ?? [] };
}

/** @param {import('./positions.js').Subject} given */
export const explainLoss = async (given) => ({ why: whyLost((await open(given)).position) });
