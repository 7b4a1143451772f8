// The host's logged actions as a short text, such as "t5.9.f0 deal", and a position as a hash.

import { hash } from './format.js';

/** @typedef {import('../../engine.js').Action} Action */

/** @param {Action} action One that has no short form is JSON, with its spaces escaped. */
function formatAction(action) {
  const json = JSON.stringify(action);
  const move = /^{"t":"move","f":"([\w-]+)","i":(\d+),"to":"([\w-]+)"}$/.exec(json);
  if (move) return move.slice(1).join('.');
  return json === '{"t":"deal"}' ? 'deal' : json.replaceAll(' ', '\\u0020');
}

/** @param {string} text @returns {Action} */
function parseAction(text) {
  if (text.startsWith('{')) return JSON.parse(text);
  const [f, i, to] = text.split('.');
  return text === 'deal' ? { t: 'deal' } : { t: 'move', f, i: Number(i), to };
}

/** @param {Action[]} actions */
export const formatActions = (actions) => actions.map(formatAction).join(' ');

/** @param {string} text */
export const parseActions = (text) => text.split(' ').filter(Boolean).map(parseAction);

/**
 * Empty piles, the score and the cards' faces are left out, as a rule may change those and leave
 * every card where it was.
 * @param {import('../../engine.js').Snapshot} snap
 */
export function positionHash({ p: piles }) {
  const filled = piles.filter((cards) => cards.length > 0);
  return hash(filled.join('|').replaceAll('-', ''));
}
