// The page's URL, and deal numbers as people type them.

/** @param {string | null} text @param {number} maxDeal @returns {number | null} */
export function parseDeal(text, maxDeal) {
  const digits = (text ?? '').normalize('NFKC').trim().replace(/^#/, '');
  const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
  return deal >= 1 && deal <= maxDeal ? deal : null;
}

/** @param {string} name One of the URL's parameters. */
export const asked = (name) => new URLSearchParams(location.search).get(name);

/** @param {Record<string, string | number | null>} changes Null removes a parameter. */
export function addressWith(changes, address = location.href) {
  const url = new URL(address);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** @param {Parameters<typeof addressWith>[0]} changes */
export function showInAddress(changes) {
  try {
    if (addressWith(changes) !== location.href)
      history.replaceState(null, '', addressWith(changes));
  } catch {
    // A sandboxed frame may not change its URL.
  }
}

/** @param {Date} day @returns {string} As in 2026-12-31, by the player's own clock. */
export const dateOf = (day) =>
  new Date(day.getTime() - day.getTimezoneOffset() * 60000).toISOString().slice(0, 10);

/** @param {string | null} text A deal as someone gave it. */
export const isDaily = (text) => text?.trim().toLowerCase() === 'daily';
