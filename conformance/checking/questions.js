// What `yukon check` asks about a module. yukon_module/checking/driver.py is the other side.

import { register } from 'node:module';
import { checkExports } from './checks/exports.js';
import { coverageOf, startCounting } from './coverage.js';
import { doing } from './doing.js';
import { findEndings } from './endings.js';
import { describeError, OURS } from './finding.js';
import * as options from './options.js';
import * as anyGame from './run.js';
import { runWatched } from './watchdog.js';
import * as yukon from './yukon.js';

/** @typedef {import('./session.js').Subject} Subject */

/** @type {Subject} */
let subject;

/** @param {unknown} error @returns {never} */
function rethrow(error) {
  throw new Error(describeError(error));
}

/**
 * @param {{module: string, games: string, hostScripts: string, runtime: string[],
 *   countsLines: boolean}} given `runtime` is what a generated module shares with others.
 * @param {() => void} stillWorking
 */
async function importSubject({ module, games, hostScripts, runtime, countsLines }, stillWorking) {
  register('./hooks.mjs', import.meta.url, { data: { games, hostScripts } });
  if (countsLines) await startCounting([`${hostScripts}engine.js`, ...runtime]);
  const { Game } = await import(`${hostScripts}engine.js`);
  const { mulberry32 } = await import(`${hostScripts}rng.js`);
  stillWorking();
  const exported = await import(module);
  const Cls = Object.values(exported).find((value) => value?.prototype instanceof Game);
  subject = { Game, Cls, mulberry32, options: {}, watch: options.watch };
  options.watchOptionsOf(Game);
  const { id, exceptions } = Cls?.meta ?? {};
  return {
    id: typeof id === 'string' ? id : null,
    hasClass: Boolean(Cls),
    exceptions: [exceptions ?? []].flat().map(String),
    findings: [...checkExports(exported, Cls)],
  };
}

/**
 * A question that runs the module's code, which may have to be stopped.
 * @template Given, Answer
 * @param {(subject: Subject, given: Given) => Answer} work
 * @returns {(given: Given & {options?: Subject['options']}, stillWorking: () => void) => Answer}
 */
const watched = (work) => (given, stillWorking) => {
  try {
    return runWatched(
      () => work({ ...subject, options: given.options ?? {} }, given),
      stillWorking,
    );
  } catch (error) {
    return rethrow(error);
  }
};

/** The first question. @type {typeof importSubject} */
export const load = (...given) => importSubject(...given).catch(rethrow);
export const respell = watched(anyGame.respell);
export const play = watched(anyGame.play);
export const openings = watched(yukon.openings);
export const observe = watched(yukon.observe);

export const endings = watched((each, /** @type {{seed: number, depth: number}} */ request) => {
  const search = findEndings(each, request);
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
});

export const offeredOptions = watched(({ Cls }) => {
  Object.assign(doing, { call: 'boot', where: () => 'deal 1' });
  return { options: options.faultOfOptions(Cls) ? [] : options.optionsOf(Cls) };
});

export const readOptions = watched(({ Cls }) => ({ keys: options.readOptionsOf(Cls) }));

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
