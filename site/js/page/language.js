// Choosing a language, and loading its text.

import { asked } from './address.js';

/** @param {import('./site.js').Site} site @param {string} lang */
export async function loadText(site, lang) {
  const url = `../text/${lang}.js?${site.id}`;
  // A visit in mid-upload may have left a "not found" in the cache under that name.
  /** @type {import('./site.js').SiteText} */
  const text = await import(url).catch(() => import(`${url}-${Date.now()}`));
  return { lang, ...text };
}

/**
 * The URL's language, else the player's, else the browser's, else the site's first.
 * @param {string[]} offered @param {string} chosen
 */
export function chosenLanguage(offered, chosen) {
  const matches = [asked('lang'), chosen, ...navigator.languages].map((each) => {
    const tag = String(each).trim().toLowerCase().replace('_', '-');
    const exact = offered.find((own) => own.toLowerCase() === tag);
    return exact ?? offered.find((own) => own.split('-')[0] === tag.split('-')[0]);
  });
  return matches.find(Boolean) ?? offered[0];
}
