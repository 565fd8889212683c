import { gzipSync } from 'node:zlib';
import { played } from '../support/play';
import { expect, navigateAtHumanSpeed } from './site';
import { button, NOTHING } from './stored';

export const BRYN = [
  'druid?name=Bryn&drl=4&sp-total=40&ip=100',
  'learn?name=Tangle&level=3&cycle=yribt',
  'media?cycle=yribt&harvest=sickle',
];

export const counter = (page, label) => page.locator('.counter', { hasText: label }).locator('b');
export const journal = (page) => page.locator('.part .journal > li');
export const form = (page) => page.getByRole('dialog');

/** A link as format 2 wrote it, with every entry in full. */
export function linkTo(character) {
  const file = JSON.stringify({ ...NOTHING, version: 2, characters: [character] });
  return `play/#character=${gzipSync(file).toString('base64url')}z`;
}

/** Brings a character to this device by its link, and ends on its sheet. */
export async function bring(page, character) {
  await page.goto(linkTo(character));
  await button(page, /^Save on this device|^Bring mine/).tap();
  await expect(button(page, 'Write a note')).toBeVisible();
}

/** Plays the steps in the core, and opens the sheet that they leave. */
export async function openSheet(page, ...steps) {
  const game = played(...steps);
  await bring(page, game.character);
  return game;
}

/** Counts every tap that lands, and every keyboard that opens, from now on. */
export async function countTaps(page) {
  await page.evaluate(() => {
    window.used = { taps: 0, keyboards: 0 };
    addEventListener('pointerup', () => window.used.taps++, true);
    addEventListener('focusin', ({ target }) => target.matches('input[type=text]') && window.used.keyboards++, true);
  });
  return () => page.evaluate(() => window.used);
}

/** The site's dice come up with these faces of a d6, in turn. */
export const loadDice = (page, ...faces) =>
  page.evaluate((left) => {
    const fair = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (draws) =>
      draws.length === 1 && left.length > 0 ? draws.fill(left.shift() - 1) : fair(draws);
  }, faces);

/** A page on another device, with storage of its own. It closes with the test. */
export async function otherDevice(page) {
  const context = await page.context().browser().newContext();
  page.once('close', () => context.close());
  return navigateAtHumanSpeed(await context.newPage());
}

/** Pastes on the page itself, outside any field. */
export const paste = (page, text) =>
  page.locator('main').evaluate((main, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    main.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
