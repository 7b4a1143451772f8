// Stops a module that never returns, and remembers what it was doing.

import { createContext, Script } from 'node:vm';

const LIMIT_SECONDS = 4;
const SLICE_MS = 250;
const now = performance.now.bind(performance); // One check swaps the global clocks.
// Only a script that the vm module runs can be stopped in the middle of a loop.
const CALL_SLICE = new Script('slice()');
const context = createContext();

/** Kept up to date by whoever calls into the module. */
export const doing = { call: '', where: () => '' };

export class Hang extends Error {}

/**
 * Runs the work in slices, each under a time limit. A slow module is fine if every step ends.
 * @template T @param {Generator<void, T>} work @param {() => void} onSlice
 */
export function runWatched(work, onSlice) {
  context.slice = () => {
    const end = now() + SLICE_MS;
    let step = work.next();
    while (!step.done && now() < end) step = work.next();
    return step;
  };
  try {
    for (; ; onSlice()) {
      const step = CALL_SLICE.runInContext(context, { timeout: 1000 * LIMIT_SECONDS });
      if (step.done) return /** @type {T} */ (step.value);
    }
  } catch (error) {
    if (/** @type {any} */ (error)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new Hang(`${doing.call}() did not return within ${LIMIT_SECONDS} s, in ${doing.where()}`);
  }
}
