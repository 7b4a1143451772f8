// The collection app's keys in localStorage.

/** The key under which the app saves a game, as `{game, elapsed}`. @param {string} id */
export const saveKey = (id) => `sol.save.${id}`;

/** A key for data of ours, which the app will include in its backups. @param {string} name */
export const backedUpKey = (name) => `sol.${name}`;
