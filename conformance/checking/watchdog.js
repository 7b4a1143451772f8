// Lets a module that never returns be stopped. bridge.py keeps the time, and then sends SIGINT.

import { createContext, Script } from 'node:vm';
import { doing } from './doing.js';

// Only a script that the vm module runs can be stopped in the middle of a loop.
const CALL_WORK = new Script('work()');
const context = createContext();

export class Hang extends Error {}

/** @template T @param {() => T} work @param {() => void} stillWorking @returns {T} */
export function runWatched(work, stillWorking) {
  context.work = work;
  doing.onBeat = stillWorking;
  try {
    return CALL_WORK.runInContext(context, { breakOnSigint: true });
  } catch (error) {
    if (/** @type {any} */ (error)?.code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
    throw new Hang(`${doing.call}() did not return, in ${doing.where()}`);
  }
}
