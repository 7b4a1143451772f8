// The host's own five games speak Chinese. This says the same in the page's language.

import { panelTextsIn } from '../../../generator/runtime/host/renderer.js';
import { findTable } from '../../../generator/runtime/host/stylesheet.js';

const CHINESE = /\p{Script=Han}+/u;

/** @type {import('./site.js').Sayings} */
let says = {};
let subtitle = '';
/** @type {unknown[]} */
let ownTexts = [];
/** @type {WeakMap<Node, string>} What each text of a panel said before it was replaced. */
const originals = new WeakMap();

/**
 * @param {import('./site.js').Listing} listing @param {import('./game-options.js').GameOptions} options
 * @param {import('./site.js').SiteText['TEXT']} text
 */
export function useHostWords(listing, { chosen }, text) {
  says = listing.says ?? {};
  const labels = chosen.map(({ key, index }) => listing.options?.[key][index + 1]);
  subtitle = says.subtitle ? labels.join(' · ') : '';
  ownTexts = Object.values(text);
}

/** @param {string} own The game's. */
export const hostSubtitle = (own) => subtitle || own;

/**
 * Each of them has one thing to say, which is why it refuses a move.
 * @param {string} message The page's own may be Chinese too, but are from its text or name a card.
 */
export function hostMessage(message) {
  const isTheirs = CHINESE.test(message) && !ownTexts.includes(message) && !/[♠♥♦♣]/.test(message);
  return (isTheirs && says.refusal) || message;
}

/** @param {string} reason Why Collect does nothing. @returns {boolean} Whether it is in Chinese. */
export const isHostsReason = (reason) => Boolean(says.refusal) && CHINESE.test(reason);

/** Pyramid's panel has a title with the sum in it, and a word beside the King. */
export function translatePanels() {
  for (const node of says.pairs ? panelTextsIn(findTable()) : []) {
    const original = originals.get(node) ?? String(node.nodeValue);
    if (!CHINESE.test(original)) continue;
    originals.set(node, original);
    node.nodeValue = original.includes('13')
      ? `${says.pairs}`
      : original.replace(CHINESE, `${says.alone}`);
  }
}
