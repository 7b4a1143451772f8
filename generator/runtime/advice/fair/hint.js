// The fair player's move, with a reason that the player can check on the table.

import { legalMoves, play, turnsCard } from '../../rules/moves.js';
import { DEAL, HOME, TABLE } from '../../rules/places.js';
import { finishesRun, isShift, kindOf } from './options.js';
import { choose } from './player.js';
import { imagine } from './view.js';

/** @typedef {{key: string, card?: number, column?: number}} Reason `key` names its sentence. */
/** @typedef {{move: import('../../rules/moves.js').Move, reason: Reason}} FairHint */

/**
 * The reason for a choice. It looks no further than the first card that would turn.
 * @param {import('../../rules/position.js').Position} position
 * @param {import('./player.js').Choice} choice @returns {Reason}
 */
function reasonFor(position, { first, move, certainty }) {
  const [below, column] = [position.under[first.card], position.columnOf[first.card]];
  if (certainty) return { key: certainty === 'safe' ? 'whySafe' : 'whyWins' };
  if (first.onto === DEAL.onto) return { key: 'whyDeals' };
  if (move.onto === DEAL.onto) return { key: 'whyBeforeDeal' };
  if (finishesRun(position, first)) return { key: 'whyRun' };
  const pile = first === move && position.rules.sidePileAt(below)?.name;
  if (pile) return { key: `whyFrom${pile[0].toUpperCase()}${pile.slice(1)}` };
  if (turnsCard(position, first)) return { key: 'whyTurns', column };
  const after = play(position, first);
  const before = new Set(legalMoves(position).map(kindOf));
  const gained = legalMoves(after).filter((next) => {
    const isPlanned = first === move || kindOf(next) === kindOf(move);
    return isPlanned && !before.has(kindOf(next)) && !isShift(after, next);
  });
  const turning = gained.find((next) => turnsCard(after, next))?.card;
  if (turning !== undefined) {
    return { key: 'whyThenTurns', card: turning, column: after.columnOf[turning] };
  }
  const next = gained.find(({ onto }) => onto === HOME) ?? gained[0];
  if (next) return { key: next.onto === HOME ? 'whyThenHome' : 'whyThenMoves', card: next.card };
  if (first !== move) return { key: 'whyMakesWay', card: move.card };
  return below === TABLE ? { key: 'whyEmpties', column } : { key: 'whyUncovers', card: below };
}

/**
 * @param {import('../coach.js').Coach} coach @param {import('./view.js').View} view
 * @param {import('../known-wins.js').KnownWins} promised @param {number} [budget]
 * @returns {FairHint | null}
 */
export function fairHint(coach, view, promised, budget) {
  const choice = choose(coach, view, promised, budget);
  return (
    choice && { move: choice.first, reason: reasonFor(imagine(coach.solver.rules, view), choice) }
  );
}
