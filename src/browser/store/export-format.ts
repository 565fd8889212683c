// Format 2, that of an exported file and of a character's link: all of format 1, and `characters`.
import { type Character, PLAY_LIMITS } from '../../lib/journal/entries';
import { EMPTY, FILE_VERSION, type Stored } from './format';

export const FILE_LIMIT = `${PLAY_LIMITS.fileSize / 1_000_000} MB`;

/** What a file or a link holds. */
export interface Contents {
  data: Stored;
  characters: Character[];
}

export const exportText = (data: Stored = EMPTY, characters: readonly Character[] = []) =>
  JSON.stringify({ ...data, version: FILE_VERSION, characters });

export function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  const day = new Date().toISOString().slice(0, 10);
  Object.assign(document.createElement('a'), { href: url, download: `${name}-${day}.json` }).click();
}
