import { readFileSync } from 'node:fs';
import { readDatabase, writeDatabase } from './stored';

/**
 * What the first release stored after an evening's play, and in `shown` what it showed. `later` is the same after one more
 * night for Bryn, a skill of 55 typed in a pin, and a pin and a result deleted.
 */
export const EARLIER = JSON.parse(readFileSync('tests/fixtures/format-2-stored.json', 'utf8'));

/** Stores this as a tab of that release does, and tells other tabs in its way. */
export async function saveAsEarlier(page, { localStorage: texts = {}, database }) {
  if (database) await writeDatabase(page, database, 'spirit-codex');
  await page.evaluate((given) => {
    Object.assign(localStorage, given);
    new BroadcastChannel('spirit-codex-characters').postMessage(null);
  }, texts);
}

export async function storeEarlier(page, data = EARLIER) {
  await page.goto('about/');
  await saveAsEarlier(page, data);
}

export const earlierData = async (page) => ({
  text: await page.evaluate(() => localStorage.getItem('spirit-codex')),
  characters: (await readDatabase(page, 'spirit-codex'))?.heads.length ?? 0,
});
