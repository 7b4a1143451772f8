// The menu's buttons that save a backup file and read one back.

import { create } from '../../../generator/runtime/table/elements.js';
import { byId, onClick } from './dom.js';
import { formatBackup, MOST_BACKUP_MEGABYTES, readBackup } from './record/backup.js';
import { PlayerRecord, recordIdsIn } from './record/record.js';
import { Store } from './record/store.js';
import { showSavedGames } from './saved-list.js';
import { pageText } from './words.js';

/** A browser may not have begun the download when the click returns. */
const DOWNLOAD_MS = 60000;

/** @param {import('./main.js').Page} page */
export function connectBackup({ site, place, state, options }) {
  /** @type {Map<string, PlayerRecord>} Each set of a game's options has its own. */
  const records = new Map([[options.recordId, state.record]]);
  /** @param {string} id @returns {PlayerRecord | undefined} Nothing if the site lacks its game. */
  const get = (id) => {
    const isOffered = site.games.some((game) => game.id === String(id).split('~')[0]);
    if (isOffered && !records.has(id))
      records.set(id, new PlayerRecord(new Store(id, place.storages)));
    return records.get(id);
  };
  const ofAllGames = async () => {
    for (const { id } of site.games.filter((game) => !records.has(game.id))) {
      await get(id)?.takeUpEarlierReleases();
    }
    for (const id of recordIdsIn(place.storages)) get(id);
    return records;
  };

  onClick('btn-save-backup', async () => {
    const file = new Blob([formatBackup(await ofAllGames())], { type: 'application/json' });
    const href = URL.createObjectURL(file);
    create('a', {
      href,
      download: `${site.games[0].id}-backup-${state.world.today()}.json`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  });

  const input = /** @type {HTMLInputElement} */ (byId('backup-file'));
  onClick('btn-read-backup', () => input.click());
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (!file) return;
    await ofAllGames();
    const outcome = await readBackup(file, { get });
    input.value = ''; // So that the same file can be chosen again.
    const isUnsaved = outcome === 'backupRead' && [...records.values()].some((it) => !it.isSaved);
    const note = byId('backup-note');
    note.textContent = pageText(isUnsaved ? 'backupUnsaved' : outcome, {
      max: MOST_BACKUP_MEGABYTES,
    });
    showSavedGames(state);
    note.scrollIntoView({ block: 'nearest' });
  });
}
