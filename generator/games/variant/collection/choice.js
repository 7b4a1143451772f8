// What the game keeps in the collection's storage. Keys under "sol." go into the player's backup.

/** @type {Map<string, string>} Stands in for storage that is blocked or full. */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** @param {string} id @returns {'winnable' | 'random'} */
export function preferredKind(id) {
  return (unsaved.get(id) ?? read(`sol.deals.${id}`)?.kind) === 'random' ? 'random' : 'winnable';
}

/** @param {string} id @param {string} kind */
export function preferKind(id, kind) {
  try {
    localStorage.setItem(`sol.deals.${id}`, JSON.stringify({ version: 1, kind }));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, kind);
  }
}

/** @param {string} id @param {number} seed */
export const isSavedSeed = (id, seed) => read(`sol.save.${id}`)?.game?.seed === seed;
