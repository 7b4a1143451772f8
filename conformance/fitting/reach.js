// What play can do to the table: how long each column grows, and which piles take drops.

import { findEndings } from '../checking/endings.js';
import { Session } from '../checking/session.js';
import { Search } from '../searching/search.js';
import { columns, game, subject } from './stage.js';

const DEALS = [1, 2, 3, 4, 5, 6, 7, 8];
const PATIENCE = 400;
const SLICE_MS = 500;
/** A generated game can heap all its cards on any column, so it needs no search. */
const isGenerated = 'parts' in game.constructor;

/** @type {Map<string, number>} By the ids of the piles that have been seen to grow. */
const longest = new Map();
/** @type {Set<string>} */
const targets = new Set();
let longestFaceUp = 0;

/** @param {import('./stage.js').Game} trial */
function noteLengths(trial) {
  for (const [index, { id, kind, cards }] of trial.piles.entries()) {
    if (kind !== 'tableau' || cards.length <= Number(trial.initialSnap?.p[index].length)) continue;
    longest.set(id, Math.max(longest.get(id) ?? 0, cards.length));
    longestFaceUp = Math.max(longestFaceUp, cards.filter(({ faceUp }) => faceUp).length);
  }
}

/** Searches for long columns, and then plays real wins, whose runs are longer than it finds. */
function* survey() {
  for (const { id } of game.piles.filter(({ kind }) => kind === 'tableau')) {
    for (const deal of DEALS) {
      const trial = new Session(subject, deal).game;
      const pile = trial.pile(id);
      const search = new Search(trial, () => trial.cards.length - pile.size);
      for (const _ of search.positions(PATIENCE)) noteLengths(trial);
      yield;
    }
  }
  const { endings } = yield* findEndings(subject, { seed: 1, depth: 1 });
  for (const { deal, steps } of endings) {
    const session = new Session(subject, deal);
    for (const step of steps) {
      for (const { to } of session.legalDrops()) targets.add(to.id);
      session.perform(step);
      noteLengths(session.game);
    }
    yield;
  }
  if (endings.length === 0) for (const { id } of game.piles) targets.add(id);
}

const work = isGenerated ? undefined : survey();

/** @returns {boolean} Whether it is done. Call it until it is, before anything else here. */
export function surveyOn() {
  for (const end = performance.now() + SLICE_MS; work && performance.now() < end; ) {
    if (work.next().done) return true;
  }
  return !work;
}

/** @param {import('./stage.js').Pile} pile */
export const takesDrops = ({ id }) => isGenerated || targets.has(id);

/** @param {number} column @returns {string[]} As in a snapshot. */
const dealtTo = (column) => game.initialSnap?.p[game.piles.indexOf(columns()[column])] ?? [];

/** What has been built on one column could be built on any that grows. @param {number} column */
export function reachOf(column) {
  if (isGenerated) return game.cards.length;
  const [own, dealt] = [longest.get(columns()[column].id), dealtTo(column)];
  const hidden = dealt.filter((name) => name[0] === '-').length;
  return own ? Math.min(game.cards.length, Math.max(own, hidden + longestFaceUp)) : dealt.length;
}

/** The columns' lengths on the opening deal. */
export const dealtLengths = () => columns().map((_, column) => dealtTo(column).length);
