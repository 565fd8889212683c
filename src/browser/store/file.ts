import { PLAY_LIMITS } from '../../lib/journal/entries';
import { loadLate } from '../late';
import { showToast } from '../toast';
import { knownCopies, rememberCopies, withCopies } from './copies';
import { download, exportText, FILE_LIMIT } from './export-format';
import { storedText } from './slot';
import { readStore } from './store';

/** Downloads the stored text as it is, so that data which cannot be read here can still be rescued. */
export const rescueStore = () => download('spirit-codex', storedText() ?? '');

/** Downloads everything that is saved on this device, and says what it had to leave out. */
export async function exportStore(): Promise<void> {
  const { markAllSent, readAllJournals } = await loadLate('your characters', () => import('../play/characters'));
  const [{ data }, characters] = await Promise.all([readStore(), readAllJournals().catch(() => undefined)]);
  const whole = exportText(data, characters);
  const fits = new Blob([whole]).size <= PLAY_LIMITS.fileSize;
  download('spirit-codex', fits ? whole : exportText(data));
  if (data) rememberCopies(withCopies(knownCopies(), data, Date.now()));

  if (!fits)
    showToast(`With your characters the file would pass ${FILE_LIMIT}, so it holds none. Save each from its sheet.`);
  else if (!characters) showToast('Characters cannot be read in this browser just now, so the file holds none.');
  else if (!data) showToast('The GM screen’s data cannot be read, so the file holds your characters alone.');
  if (fits && characters) await markAllSent(characters).catch(console.warn);
}
