// Sending a character by chat. A page must have been given `needGestures`, which records what it copies.
import { form } from './characters';
import { expect } from './site';
import { button } from './stored';

export const lastCopied = (page) => page.evaluate(() => window.copied.at(-1));
export const linkIn = (message) => /http[^\s>]+/.exec(message)[0];

export async function send(page, how = /^Copy for chat/) {
  await button(page, /^Send a copy(:|$)/).tap();
  await button(form(page), how).tap();
  await button(page, 'Close').tap();
  return lastCopied(page);
}

export async function accept(page) {
  await button(page, /^Save on this device|^Bring mine|^Open mine/).tap();
  await expect(button(page, 'Write a note')).toBeVisible();
}
