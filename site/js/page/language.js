// Choosing a language, and loading its text.

import { asked } from './address.js';

/** @param {string} lang @returns {string} In the build's folder. */
export const textPath = (lang) => `js/text/${lang}.js`;

/** @param {string} lang */
export async function loadText(lang) {
  /** @type {import('./site.js').SiteText} */
  const text = await import(`../../${textPath(lang)}`);
  return { lang, ...text };
}

/**
 * Offline, only a language that the player has used can load, so any other that does will serve.
 * @param {string[]} offered @param {string} lang
 */
export const loadAnyText = (offered, lang) =>
  offered.reduce(
    (text, other) =>
      text.catch((error) =>
        navigator.serviceWorker?.controller ? loadText(other) : Promise.reject(error),
      ),
    loadText(lang),
  );

/** @param {string} tag @returns {(string | undefined)[]} Its language, likely script and region. */
function partsOf(tag) {
  try {
    const { language, script, region } = new Intl.Locale(tag.trim().replace(/_/g, '-')).maximize();
    return [language, script, region];
  } catch {
    return []; // It is no language tag.
  }
}

/**
 * The offered language that is nearest to the tag: the same script counts for more than the region.
 * @param {string[]} offered @param {string} tag
 */
function nearestTo(offered, tag) {
  const wanted = partsOf(tag);
  /** @param {number} count */
  const agreeingIn = (count) =>
    offered.find((own) => partsOf(own).every((part, i) => i >= count || part === wanted[i]));
  const exact = offered.find((own) => own.toLowerCase() === tag.toLowerCase());
  return exact ?? agreeingIn(3) ?? agreeingIn(2) ?? agreeingIn(1);
}

/**
 * The URL's language, else the player's, else the browser's, else the site's first.
 * @param {string[]} offered @param {string} chosen
 */
export function chosenLanguage(offered, chosen) {
  const tags = offered.length > 1 ? [asked('lang') ?? '', chosen, ...navigator.languages] : [];
  return tags.map((tag) => nearestTo(offered, tag)).find(Boolean) ?? offered[0];
}

/** For search engines, `?lang=de` is the German page, and not a copy of the first language's. */
export function pointCanonicalAtLanguage() {
  const alternates = [...document.querySelectorAll('link[hreflang]')];
  const own = alternates.find((link) => link.getAttribute('hreflang') === asked('lang'));
  const href = own?.getAttribute('href');
  if (href) document.querySelector('link[rel=canonical]')?.setAttribute('href', href);
}
