// The two records that a calculator needs before it first draws: what was last typed in it, and who is in play.
// Each is a text, and has a copy in localStorage under the same key.
import { copyOf, peek, setCopy } from './presence';

export const readCopied = async (key: string) => copyOf(key) ?? peek(key);

export async function writeCopied(key: string, text: string | undefined): Promise<void> {
  setCopy(key, text);
  try {
    await (await import('./records')).putRecord(key, text);
  } catch (error) {
    // Nobody has asked for this to be saved, and the address holds the inputs too.
    console.warn(error);
  }
}
