// The backup file, which holds the records of all a site's games.

import { isBegun } from './attempts.js';
import { demand, formatPart, hash, parsePart, RECORD_VERSION } from './format.js';

/** @typedef {import('./record.js').PlayerRecord} PlayerRecord */
/** @typedef {'backupRead' | 'backupDamaged' | 'backupForeign' | 'backupNewer' | 'backupTooLarge'} Outcome */

const FORMAT = 'yukon-module backup';
export const MOST_BACKUP_MEGABYTES = 20;

/** @param {Map<string, PlayerRecord>} records By the games' ids. */
export function formatBackup(records) {
  const games = [...records].map(([id, record]) => ({ id, ...formatPart(record.whole) }));
  const checksum = hash(JSON.stringify(games));
  return `${JSON.stringify({ format: FORMAT, version: RECORD_VERSION, checksum, games })}\n`;
}

/**
 * Merges a file into the records. Unless all of it can be read, nothing changes.
 * @param {Blob} file @param {Pick<Map<string, PlayerRecord>, 'get'>} records By the games' ids.
 * @returns {Promise<Outcome>} The key of the text that says how it went.
 */
export async function readBackup(file, records) {
  if (file.size > MOST_BACKUP_MEGABYTES * 1e6) return 'backupTooLarge';
  let text = FORMAT;
  /** @type {[PlayerRecord | undefined, import('./types.js').Part][]} */
  const parts = [];
  try {
    text = await file.text();
    const { format, version, checksum, games } = JSON.parse(text);
    if (format !== FORMAT) return 'backupForeign';
    if (version > RECORD_VERSION) return 'backupNewer';
    demand(version === RECORD_VERSION && checksum === hash(JSON.stringify(games)));
    for (const game of games) parts.push([records.get(game.id), parsePart(game)]);
    demand(parts.every(([, { attempts }]) => attempts.every(isBegun)));
  } catch {
    return text.includes(FORMAT) || text.trim() === '' ? 'backupDamaged' : 'backupForeign';
  }
  for (const [record, part] of parts) record?.add(part);
  return parts.some(([record]) => record) ? 'backupRead' : 'backupForeign';
}
