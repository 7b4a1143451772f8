// Wraps localStorage, which may be blocked or full. What it refuses is kept in memory for this
// visit.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {(storage: Storage) => T} access @returns {T | undefined} */
export function withStorage(access) {
  try {
    return access(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const readText = (key) =>
  unsaved.get(key) ?? withStorage((storage) => storage.getItem(key)) ?? null;

/** @param {string} key @returns {any} Null for a missing or unreadable record. */
export function readJson(key) {
  try {
    return JSON.parse(readText(key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * Stores the text, and retries every earlier write that failed.
 * @param {string} key @param {string} text
 * @param {Set<string>} [keepOut] Keys whose stored value must not be overwritten.
 * @returns {boolean} Whether everything is now stored.
 */
export function writeText(key, text, keepOut) {
  unsaved.set(key, text);
  for (const [waiting, content] of unsaved) {
    withStorage((storage) => {
      if (keepOut?.has(waiting)) return;
      storage.setItem(waiting, content);
      unsaved.delete(waiting);
    });
  }
  return unsaved.size === 0;
}

/** @param {string} key */
export function removeText(key) {
  unsaved.delete(key);
  withStorage((storage) => storage.removeItem(key));
}
