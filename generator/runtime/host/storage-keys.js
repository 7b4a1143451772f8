// The collection app's keys in localStorage.

/** @param {string} id Where the app saves that game, as `{game, elapsed}`. */
export const saveKey = (id) => `sol.save.${id}`;

/** @param {string} name A key for data of ours, which the app will include in its backups. */
export const backedUpKey = (name) => `sol.${name}`;
