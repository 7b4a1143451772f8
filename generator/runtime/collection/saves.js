// The app's one save of a game, after a change of rules. The app would put it on the table
// unchecked, so it is first played again here. One that cannot go on is kept beside it.

import { backedUpKey, saveKey } from '../host/storage-keys.js';
import { playAction } from '../session/actions.js';
import { readJson, removeText, writeText } from '../session/storage.js';

/** @typedef {import('../session/session.js').GameClass} GameClass */
/** @typedef {{game: any, toldUnder?: string}} Save As the app stores it, with our note if it is kept. */

/** Each save says this of the rules that it was made under. @param {GameClass} Cls */
export const rulesOf = (Cls) => JSON.stringify(Cls.parts.solver.rules.values);

/** @param {Save | null} save */
const isUnfinished = (save) => save?.game?.moves > 0 && !save?.game.won;

/** Which cards lie together. An empty pile more or less makes no difference. @param {any} snap */
const cardsIn = (snap) => snap.p.map(String).filter(Boolean).sort().join(' ');

/** @param {GameClass} Cls */
const keptKey = (Cls) => backedUpKey(`kept.${Cls.meta.id}`);

/** @param {GameClass} Cls @returns {Save[]} */
const readKept = (Cls) => [readJson(keptKey(Cls))?.saves ?? []].flat().filter(isUnfinished);

/** @param {GameClass} Cls @param {Save[]} saves */
function writeKept(Cls, saves) {
  if (saves.length === 0) removeText(keptKey(Cls));
  else writeText(keptKey(Cls), JSON.stringify({ version: 1, saves }));
}

/**
 * @param {GameClass} Cls @param {Save} save
 * @returns {Save | number} The save as these rules would have made it. Failing that, the number of
 *   the first move that they refuse, or 0 if it is the cards that differ.
 */
function underTheseRules(Cls, { toldUnder: _, ...save }) {
  const { seed, options, actions, snap, moves, rules } = save.game;
  if (rules === rulesOf(Cls)) return save;
  try {
    const game = new Cls(seed, structuredClone(options)).boot();
    // With no log there are no moves to try. A save of an earlier release may be of these rules.
    if (!actions) return !rules && snap.p.length === game.piles.length ? save : 0;
    const refused = actions.findIndex((/** @type {any} */ action) => !playAction(game, action));
    if (refused >= 0) return refused + 1;
    if (cardsIn(game.snapshot()) !== cardsIn(snap) || game.won) return 0;
    return { ...save, game: { ...game.serialize(), moves, rules: rulesOf(Cls) } };
  } catch {
    return 0;
  }
}

/**
 * Makes a kept game the app's save. An unfinished one that was there is kept in its place.
 * @param {GameClass} Cls @param {number} index
 */
export function bringBack(Cls, index) {
  const [kept, present] = [readKept(Cls), readJson(saveKey(Cls.meta.id))];
  const save = kept[index] && underTheseRules(Cls, kept[index]);
  if (typeof save !== 'object') return;
  kept.splice(
    index,
    1,
    ...(isUnfinished(present) ? [{ ...present, toldUnder: rulesOf(Cls) }] : []),
  );
  writeText(saveKey(Cls.meta.id), JSON.stringify(save));
  writeKept(Cls, kept);
}

/** Call before the app reads its save. @param {GameClass} Cls */
export function settleSave(Cls) {
  const key = saveKey(Cls.meta.id);
  const present = readJson(key);
  if (isUnfinished(present)) {
    if (present.game.rules === rulesOf(Cls)) return;
    const save = underTheseRules(Cls, present);
    if (typeof save === 'object') return void writeText(key, JSON.stringify(save));
    removeText(key); // First, so that a full storage has room for it.
    writeKept(Cls, [present, ...readKept(Cls)]);
  }
  // One that the player has been offered waits to be asked for.
  const isDue = (/** @type {Save} */ save) =>
    save.toldUnder !== rulesOf(Cls) && typeof underTheseRules(Cls, save) === 'object';
  bringBack(Cls, readKept(Cls).findIndex(isDue));
}

/** @param {GameClass} Cls @returns {{deal: number, refusal?: number}[]} As in `underTheseRules`. */
export const keptGames = (Cls) =>
  readKept(Cls).map((save) => {
    const outcome = underTheseRules(Cls, save);
    return { deal: save.game.seed, refusal: typeof outcome === 'number' ? outcome : undefined };
  });

/** @param {GameClass} Cls @returns {boolean} Whether the player has yet to hear of a kept game. */
export function takeNews(Cls) {
  const [kept, toldUnder] = [readKept(Cls), rulesOf(Cls)];
  if (kept.every((save) => save.toldUnder === toldUnder)) return false;
  writeKept(
    Cls,
    kept.map((save) => ({ ...save, toldUnder })),
  );
  return true;
}
