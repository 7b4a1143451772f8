// What `yukon check` asks about a module. yukon_module/checking/driver.py is the other side.

import { register } from 'node:module';
import { checkExports } from './checks/exports.js';
import { coverageOf, startCounting } from './coverage.js';
import { findEndings } from './endings.js';
import { describeError, OURS } from './finding.js';
import * as anyGame from './run.js';
import { runWatched } from './watchdog.js';
import * as yukon from './yukon.js';

/** @type {import('./session.js').Subject} */
let subject;

/** @param {unknown} error @returns {never} */
function rethrow(error) {
  throw new Error(describeError(error));
}

/** @param {{module: string, games: string, hostScripts: string, countsLines: boolean}} given */
async function importSubject({ module, games, hostScripts, countsLines }) {
  register('./hooks.mjs', import.meta.url, { data: { games, hostScripts } });
  const { Game, Pile } = await import(`${hostScripts}engine.js`);
  const { mulberry32 } = await import(`${hostScripts}rng.js`);
  if (countsLines) startCounting();
  const exported = await import(module);
  const Cls = Object.values(exported).find((value) => value?.prototype instanceof Game);
  subject = { Game, Pile, Cls, mulberry32 };
  const id = typeof Cls?.meta?.id === 'string' ? Cls.meta.id : null;
  return { id, hasClass: Boolean(Cls), findings: [...checkExports(exported, Cls)] };
}

/**
 * A question that runs the module's code, under a time limit.
 * @template Given, Answer
 * @param {(subject: import('./session.js').Subject, given: Given) => Generator<void, Answer>} work
 * @returns {(given: Given, stillWorking: () => void) => Answer}
 */
const watched = (work) => (given, stillWorking) => {
  try {
    return runWatched(work(subject, given), stillWorking);
  } catch (error) {
    return rethrow(error);
  }
};

/** The first question. @type {typeof importSubject} */
export const load = (given) => importSubject(given).catch(rethrow);
export const respell = watched(anyGame.respell);
export const writeScripts = watched(anyGame.writeScripts);
export const endings = watched(findEndings);
export const runCheck = watched(anyGame.runCheck);
export const openings = watched(yukon.openings);
export const observe = watched(yukon.observe);

/**
 * Of the module and what it imports, without the host's files or a generated game's runtime.
 * @param {{module: string, hostScripts: string}} urls
 */
export function coverage({ module, hostScripts }) {
  const isGenerated = 'parts' in subject.Cls;
  const isOthers = (/** @type {string} */ url) =>
    isGenerated ||
    OURS.some((start) => url.startsWith(start)) ||
    (url.startsWith(hostScripts) && !url.startsWith(`${hostScripts}games/`));
  return { files: coverageOf((url) => url === module || !isOthers(url)) };
}
