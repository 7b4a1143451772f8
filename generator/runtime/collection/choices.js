// What the player has chosen for a game: the kind of the next deal, whether the cards are plain, and
// whether hints are fair, which means that they use only the cards that the player can see.

import { backedUpKey } from '../host/storage-keys.js';
import { isSought } from '../session/new-deal.js';
import { readJson, writeText } from '../session/storage.js';

/** @typedef {import('../session/session.js').Choices} Choices */

/** @param {string} id The game's id. @returns {Choices} */
export function choicesOf(id) {
  const { kind, fairHints, plainFaces } = readJson(backedUpKey(`deals.${id}`)) ?? {};
  const isKnown = kind === 'random' || isSought(kind);
  return {
    kind: isKnown ? kind : 'winnable',
    fairHints: fairHints === true,
    plainFaces: plainFaces === true,
  };
}

/** @param {import('../session/session.js').SessionGame} game @param {Partial<Choices>} change */
export function choose({ meta: { id }, session }, change) {
  const { kind, fairHints, plainFaces } = { ...choicesOf(id), ...change };
  const stored = {
    version: 1,
    kind,
    fairHints: fairHints || undefined,
    plainFaces: plainFaces || undefined,
  };
  writeText(backedUpKey(`deals.${id}`), JSON.stringify(stored));
  session.followChoices();
}
