// The page's URL. It asks for a deal, and afterwards only mirrors what is in play.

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
      history.replaceState(history.state, '', addressWith(changes));
  } catch {
    // A sandboxed frame may not change its URL.
  }
}
