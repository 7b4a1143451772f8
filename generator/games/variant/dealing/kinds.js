// The kinds of deal. A game's options record its kind, and a winnable deal's line.

import { say } from '../phrases.js';
import { pileMoveOf } from '../snapshots.js';
import { keyOf } from '../solver/stacks.js';
import { AT_ONCE, dealOf, findWinnable, parseLine } from './winnable.js';

/** @typedef {typeof import('../../variant.js').Variant} GameClass */
/** @typedef {'winnable' | 'random' | 'numbered'} Kind */

/**
 * The seed and options for a new game. If no winnable deal turns up in time, it is a random one.
 * @param {import('../position.js').GameRules} rules
 * @param {string} kind What the player asked for.
 * @param {number} seed
 * @param {import('./winnable.js').WinnableDeal | null} [prepared]
 */
export function chooseDeal(rules, kind, seed, prepared) {
  if (kind === 'random') return { seed, options: { kind } };
  const deal = prepared ?? finish(findWinnable(rules, seed, AT_ONCE));
  if (!deal) return { seed, options: { kind: 'random', insteadOfWinnable: true } };
  return { seed: deal.seed, options: { kind: 'winnable', line: deal.line } };
}

/** @template T @param {Generator<void, T>} work */
function finish(work) {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * A game is called winnable only once its line has been played to a win under today's rules.
 * Its hints then follow that line.
 * @param {GameClass} Rules The rules module's class.
 * @param {InstanceType<GameClass>} game
 * @returns {Kind}
 */
export function confirmKind(Rules, game) {
  const { kind, line } = game.options;
  if (kind !== 'winnable') return kind === 'random' ? kind : 'numbered';
  const steps = parseLine(String(line));
  const trial = new Rules(game.seed).boot();
  for (const step of steps) {
    const { from, idx, to } = pileMoveOf(trial, step);
    if (!trial.canDrop(from, idx, to)) return 'random';
    trial.drop(from, idx, to);
  }
  if (!trial.won) return 'random';
  game.adviser.learn({ key: keyOf(dealOf(Rules.rules, game.seed)), line: steps });
  return kind;
}

/** @param {Kind} kind @param {import('../../../engine.js').Options} options */
export function kindText(kind, options) {
  if (options.insteadOfWinnable) return say('kindTooRare');
  return {
    winnable: say('kindWinnable'),
    random: say('kindRandom'),
    numbered: say('kindNumbered'),
  }[kind];
}
