// The records that a calculator needs before its first render: its last inputs, and the character in play. Each is a
// string, cached in localStorage under the same key.
import { readLocalCache, readTextRecord, writeLocalCache } from './presence';

export const readCopied = async (key: string) => readLocalCache(key) ?? readTextRecord(key);

export async function writeCopied(key: string, text: string | undefined): Promise<void> {
  writeLocalCache(key, text);
  try {
    await (await import('./records')).putRecord(key, text);
  } catch (error) {
    // No error is shown, because the reader did not ask for this save and the URL also holds the inputs.
    console.warn(error);
  }
}
