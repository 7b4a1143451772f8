// Links for others, and handing them over.

import { addressWith } from './address.js';
import { byId } from './dom.js';
import { pageText } from './words.js';

/**
 * It carries nothing else of this visit's URL.
 * @param {import('./main.js').Page} page
 * @param {number | string} deal Its number, or a daily deal's date.
 * @param {string} [moves] For a review.
 */
async function linkTo({ site, place, state, options }, deal, moves) {
  const game = state.dealer.Cls.meta.id;
  const own = addressWith(
    { game: site.games.length > 1 ? game : null },
    site.url || location.href.split(/[?#]/)[0],
  );
  const given = site.shareUrl.replaceAll('{game}', game).replaceAll('{deal}', String(deal));
  const plain = given || addressWith({ deal }, (await place.article?.link()) ?? own);
  const link = options.shortText ? addressWith({ options: options.shortText }, plain) : plain;
  const rules = state.dealer.parts?.rulesMark || null;
  return moves ? addressWith({ moves, rules }, link) : link;
}

/**
 * @param {import('./main.js').Page} page
 * @param {{deal: number | string, moves?: string, text?: string}} subject `text` goes before the link.
 * @param {Element} after In an open dialog. The link is shown below it.
 */
export async function share(page, { deal, moves, text }, after) {
  const url = await linkTo(page, deal, moves);
  const field = /** @type {HTMLInputElement} */ (byId('share-link'));
  after.after(byId('sharing'));
  byId('sharing').classList.remove('hidden');
  field.value = text ? `${text} ${url}` : url;
  field.select();
  byId('share-note').textContent = pageText('copyByHand');
  field.scrollIntoView({ block: 'center' });
  try {
    if (navigator.share)
      await navigator.share({ title: document.title, url, ...(text && { text }) });
    else {
      await navigator.clipboard.writeText(field.value);
      byId('share-note').textContent = pageText('copied');
    }
  } catch {
    // Refused or dismissed. The link is on show either way.
  }
}
