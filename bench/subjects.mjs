// The rules that the benchmarks are given by name.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { openCoach } from '../generator/questions/positions.js';

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @param {string} rules A preset or a rules file. */
export async function coachFor(rules) {
  const python = process.env.PYTHON ?? beside('../.venv/bin/python');
  const subject = JSON.parse(String(execFileSync(python, [beside('subjects.py'), rules])));
  return (await openCoach({ ...subject, board: { columns: [], faceDown: [] } })).coach;
}

/** @param {string} range As in 1-1000. */
export function numbersIn(range) {
  const [first, last] = range.split('-').map(Number);
  if (!(first <= last)) throw new Error('Give the deals as FIRST-LAST, such as 1-1000.');
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
