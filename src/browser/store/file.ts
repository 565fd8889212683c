import { MOST_BYTES, type Reading } from './format';
import { storedText } from './slot';

/** Downloads the stored text as it is, so that data which cannot be read here can still be rescued. */
export function exportStore(): void {
  const url = URL.createObjectURL(new Blob([storedText() ?? ''], { type: 'application/json' }));
  const download = `spirit-codex-${new Date().toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement('a'), { href: url, download }).click();
}

/** Of a file that is too large, only enough is read to show that it is. */
export async function readExport(file: Blob): Promise<Reading> {
  const { parseStored } = await import('./parse');
  return parseStored(await file.slice(0, 2 * MOST_BYTES).text(), 'That file');
}
