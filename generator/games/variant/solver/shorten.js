// Takes the pointless moves out of a winning line.

import { HOME } from '../position.js';
import { Stacks } from './stacks.js';

/** @typedef {import('../position.js').Position} Position */
/** @typedef {import('./stacks.js').Step} Step */

/**
 * A line that still wins, repeats no position, and has no move that could be left out.
 * @param {Position} position
 * @param {Step[]} steps
 */
export function shorten(position, steps) {
  for (let length = Infinity; steps.length < length; ) {
    length = steps.length;
    steps = withoutSpareSteps(position, withoutCircles(position, steps));
  }
  return steps;
}

/** @param {Position} position @param {Step[]} steps */
function withoutCircles(position, steps) {
  const stacks = new Stacks(position);
  const keys = [stacks.key];
  /** @type {Step[]} */
  const kept = [];
  for (const step of steps) {
    stacks.play(step);
    kept.push(step);
    keys.push(stacks.key);
    kept.length = keys.indexOf(keys[keys.length - 1]);
    keys.length = kept.length + 1;
  }
  return kept;
}

/** @param {Position} position @param {Step[]} steps */
function withoutSpareSteps(position, steps) {
  const [stacks, trial] = [new Stacks(position), new Stacks(position)];
  return steps.filter((step, index) => {
    if (stacks.under[step.card] === step.onto) return false;
    trial.copy(stacks);
    if (winsFrom(trial, steps, index + 1)) return false;
    stacks.play(step);
    return true;
  });
}

/** @param {Stacks} stacks @param {Step[]} steps @param {number} first */
function winsFrom(stacks, steps, first) {
  for (let index = first; index < steps.length; index++) {
    const step = steps[index];
    if (stacks.under[step.card] === step.onto) continue;
    if (!stacks.allows(step)) return false;
    stacks.play(step);
  }
  return stacks.under.every((under) => under === HOME);
}
