// The Node side of bridge.py.
//
//   node bridge.mjs MARK URL
//
// Each function that the module at URL exports is a question. A line of input names one and gives
// its argument. A reply is a line that starts with MARK, as the code that runs here may print too.

import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [mark, url] = process.argv.slice(2);

/** Synchronous, so that it arrives even if the thread then never rests. @param {object} reply */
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

/** A question's second argument. Calling it starts Python's time limit afresh. */
const stillWorking = () => send({});

/** @type {Promise<Record<string, (given: unknown, stillWorking: () => void) => unknown>>} */
let questions;

/** @param {string} line */
async function reply(line) {
  const { question, given } = JSON.parse(line);
  try {
    questions ??= import(url);
    send({ answer: (await (await questions)[question](given, stillWorking)) ?? null });
  } catch (error) {
    send({ error: String(error).replace(/^Error: /, '') });
  }
}

// Python decides what Ctrl-C means. However it ends, our input closes.
process.on('SIGINT', () => {});
stillWorking(); // From here on, an end of the process may be the script's doing.
createInterface({ input: process.stdin })
  .on('line', reply)
  .on('close', () => process.exit());
