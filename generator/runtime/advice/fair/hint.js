// The fair player's move, with a reason that the player can check on the table.

import { legalMoves, play, turnsCard } from '../../rules/moves.js';
import { DEAL, HOME, TABLE } from '../../rules/places.js';
import { finishesRun, isShift, kindOf } from './options.js';
import { choose } from './player.js';
import { imagine, viewOf } from './view.js';

/** @typedef {import('../../rules/moves.js').Move} Move */
/** @typedef {import('../../rules/position.js').Position} Position */
/** @typedef {import('../known-wins.js').KnownWins} KnownWins */
/** @typedef {import('./player.js').Choice} Choice */
/** @typedef {{key: string, card?: number, column?: number}} Reason `key` names its sentence. */
/** @typedef {{move: Move, reason: Reason}} FairHint */

/** The most telling of the moves that have become possible. @param {Position} after @param {Move[]} gained */
const bestOf = (after, gained) =>
  gained.find((next) => turnsCard(after, next)) ??
  gained.find(({ onto }) => onto === HOME) ??
  gained.find((next) => !isShift(after, next));

/**
 * What a choice gains. It looks no further than the first card that would turn.
 * @param {Position} position @param {Choice} choice
 * @param {typeof bestOf} nextOf Says which move comes next. @returns {Reason}
 */
export function reasonFor(position, { first, move, certainty }, nextOf = bestOf) {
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
  const gained = legalMoves(after).filter(
    (it) => it.card !== first.card && !before.has(kindOf(it)),
  );
  const next = gained.length > 0 ? nextOf(after, gained) : undefined;
  if (next && gained.some((it) => kindOf(it) === kindOf(next))) {
    const { card, onto } = next;
    if (turnsCard(after, next)) return { key: 'whyThenTurns', card, column: after.columnOf[card] };
    return { key: onto === HOME ? 'whyThenHome' : 'whyThenMoves', card };
  }
  if (first !== move) return { key: 'whyMakesWay', card: move.card };
  return below === TABLE ? { key: 'whyEmpties', column } : { key: 'whyUncovers', card: below };
}

/** The choice that a game's last reason looked ahead to. @type {WeakMap<KnownWins, [string, Choice | null]>} */
const foreseen = new WeakMap();

/**
 * A reason that names a further move names the one that the next hint will give.
 * @param {import('../coach.js').Coach} coach @param {import('./view.js').View} view
 * @param {KnownWins} promised @param {number} [budget] @returns {FairHint | null}
 */
export function fairHint(coach, view, promised, budget) {
  /** @param {import('./view.js').View} seen */
  const chooseIn = (seen) => {
    const [key, [lastKey, last] = []] = [JSON.stringify(seen), foreseen.get(promised)];
    const choice = key === lastKey ? (last ?? null) : choose(coach, seen, promised, budget);
    foreseen.set(promised, [key, choice]);
    return choice;
  };
  const choice = chooseIn(view);
  if (!choice) return null;
  const position = imagine(coach.solver.rules, view);
  const reason = reasonFor(position, choice, (after) => chooseIn(viewOf(after))?.first);
  return { move: choice.first, reason };
}
