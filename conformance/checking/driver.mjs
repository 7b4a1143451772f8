// Runs a module for `yukon check`: one JSON request a line in, and one marked JSON reply back.
// Any other output is the module's own.

import { writeSync } from 'node:fs';
import { register } from 'node:module';
import { createInterface } from 'node:readline';
import { describeError } from './breach.js';
import { checkExports } from './checks/exports.js';
import { runCheck, writeScripts } from './run.js';
import { Hang, runWatched } from './watchdog.js';
import { observe, openings } from './yukon.js';

const { mark, module, games, hostScripts } = JSON.parse(process.argv[2]);
register('./hooks.mjs', import.meta.url, { data: { games, hostScripts } });

/** @param {object} reply */
function send(reply) {
  const bytes = Buffer.from(`\n${mark}${JSON.stringify(reply)}\n`);
  for (let sent = 0; sent < bytes.length; ) {
    try {
      sent += writeSync(1, bytes, sent);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EAGAIN') throw error;
    }
  }
}

/** @type {import('./session.js').Subject} */
let subject;

async function load() {
  const { Game, Pile } = await import(`${hostScripts}engine.js`);
  const { mulberry32 } = await import(`${hostScripts}rng.js`);
  const exported = await import(module);
  const Cls = Object.values(exported).find((value) => value?.prototype instanceof Game);
  subject = { Game, Pile, Cls, mulberry32 };
  const id = typeof Cls?.meta?.id === 'string' ? Cls.meta.id : null;
  return { id, hasClass: Boolean(Cls), breaches: [...checkExports(exported, Cls)] };
}

const JOBS = { writeScripts, runCheck, openings, observe };

/** @param {keyof typeof JOBS} job @param {any} request */
const run = (job, request) =>
  runWatched(Reflect.apply(JOBS[job], null, [subject, request]), () => send({}));

for await (const line of createInterface({ input: process.stdin })) {
  const { job, ...request } = JSON.parse(line);
  try {
    send({ result: job === 'load' ? await load() : run(job, request) });
  } catch (error) {
    send({ error: describeError(error), isHang: error instanceof Hang });
  }
}
process.exit();
