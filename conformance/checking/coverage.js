// Which lines of the module never ran, by V8's own count.

import { readFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { setFlagsFromString } from 'node:v8';

const inspector = new Session();

/**
 * Call this before the module is imported. Counting makes code several times slower, but only code
 * that V8 compiles from here on, so what need not be counted is compiled first.
 * @param {string[]} uncounted URLs.
 */
export async function startCounting(uncounted) {
  setFlagsFromString('--no-lazy');
  // If one of them is broken, importing the module will say so.
  for (const url of uncounted) await import(url).catch(() => {});
  setFlagsFromString('--lazy');
  inspector.connect();
  inspector.post('Profiler.enable');
  inspector.post('Profiler.startPreciseCoverage', { callCount: false, detailed: true });
}

/**
 * A line has run if any of its code has. Comments and lone brackets are no code.
 * @param {import('node:inspector').Profiler.ScriptCoverage} script
 */
function linesOf({ url, functions }) {
  const source = readFileSync(new URL(url), 'utf8').replace(/^\ufeff/, '');
  const hasRun = new Uint8Array(source.length).fill(1);
  // V8 lists a range before those inside it.
  for (const { startOffset, endOffset, count } of functions.flatMap(({ ranges }) => ranges)) {
    hasRun.fill(count > 0 ? 1 : 0, startOffset, endOffset);
  }
  const lines = source.split('\n');
  const neverRan = [];
  let start = 0;
  for (const [index, line] of lines.entries()) {
    const words = /^\s*(\/\/|\/\*|\*)/.test(line)
      ? []
      : [...line.replace(/\s\/\/.*/, '').matchAll(/\w+/g)];
    if (words.length > 0 && !words.some((word) => hasRun[start + Number(word.index)])) {
      neverRan.push(index + 1);
    }
    start += line.length + 1;
  }
  return { url, lines: lines.map((line) => line.trimEnd()), neverRan };
}

/** @param {(url: string) => boolean} isWanted */
export function coverageOf(isWanted) {
  /** @type {import('node:inspector').Profiler.ScriptCoverage[]} */
  let scripts = [];
  // A session on its own thread is answered at once.
  inspector.post('Profiler.takePreciseCoverage', (_, answer) => {
    scripts = answer.result;
  });
  return scripts.filter(({ url }) => url.startsWith('file:') && isWanted(url)).map(linesOf);
}
