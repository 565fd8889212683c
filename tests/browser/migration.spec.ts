// What the first release stored opens whole. The expected texts are those that its own pages showed.
import { EARLIER, earlierData, saveAsEarlier, storeEarlier } from './earlier-release';
import { control, expect, openCalculator, test } from './site';
import { button, cardNames, downloaded, openPins, pinTitles, readDatabase, stored, storedCharacters } from './stored';

const { shown, later } = EARLIER;
const TEXT = EARLIER.localStorage['spirit-codex'];
const DAY_MS = 86_400_000;

async function expectScreen(page, { cards, pins, gists, kept }) {
  await expect(page.locator('.card-counters')).toHaveText(cards);
  await expect(pinTitles(page)).toHaveText(pins);
  // That release showed an example in a pin with no inputs.
  await expect(page.locator('.pin .gist')).toHaveText(
    gists.map((gist) => (gist.startsWith('Example.') ? /^(?!Example)/ : gist)),
  );
  await expect(cardNames(page).filter({ hasNotText: 'Ulf' })).toHaveText(kept);
}

const progress = async (page) => Object.fromEntries((await readDatabase(page)).records).migration;

async function openScreenOnDay(page, day) {
  await page.clock.setFixedTime(Date.now() + day * DAY_MS);
  await page.goto('screen/');
  await expect(button(page, 'Add…')).toBeVisible();
}

test('five characters, the pins, cards, ruling, rolls and last inputs open with the same numbers', async ({ page }) => {
  const [[id, head], ...others] = EARLIER.database.heads;
  const sent = { at: Date.UTC(2026, 2, 1, 12), count: head.count - 2 };
  await storeEarlier(page, {
    ...EARLIER,
    database: { ...EARLIER.database, heads: [[id, { ...head, sent }], ...others] },
  });
  for (const { address, name, today, counters } of Object.values(shown.sheets)) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await expect(page.locator('.today')).toHaveText(today);
    await expect(page.locator('.counter b')).toHaveText(counters);
    if (address.endsWith(id)) await expect(page.locator('main')).toContainText('1 Mar 2026, 2 changes ago');
  }
  await page.goto('screen/');
  await expectScreen(page, shown);
  await expect(page.locator('.roll-log li p')).toHaveText(shown.rolls);
  expect(await stored(page)).toEqual(JSON.parse(TEXT));
  await page.evaluate(() => localStorage.removeItem('spirit-codex-inputs:dice'));
  await openCalculator(page, 'tools/dice/');
  await expect(control(page, 'dice')).toHaveValue(shown.lastDice);
});

test('what a tab of that release saves later is taken in, and brings back nothing deleted here', async ({
  page,
  context,
}) => {
  const oldTab = await context.newPage();
  await storeEarlier(oldTab);
  await page.goto('screen/');
  await expectScreen(page, shown);
  await openPins(page);
  await button(page, 'Remove Spirit node').click();
  for (const name of ['Change Ulf', 'Delete this card']) await button(page, name).click();
  await button(page, 'Clear the log').click();
  await page.goto(shown.sheets.anima.address);
  await button(page, /^Delete/).click();
  await button(page.getByRole('dialog'), /^Delete/).click();
  await expect.poll(() => storedCharacters(page)).toHaveLength(4);
  await page.goto('screen/');
  await expect(pinTitles(page)).toHaveCount(5);

  await saveAsEarlier(oldTab, later);
  const { cards, pins, gists, kept } = later.shown;
  const node = pins.indexOf('Spirit node');
  const left = { cards: cards.slice(0, 4), pins: pins.toSpliced(node, 1), gists: gists.toSpliced(node, 1), kept };
  await expectScreen(page, left);
  await page.reload();
  await expectScreen(page, left);
  expect(await stored(page)).toMatchObject({ named: [], rolls: [] });
});

test('the old data stays for 30 days after it has been read back, and then goes', async ({ page }) => {
  await storeEarlier(page);
  for (const day of [0, 29]) {
    await openScreenOnDay(page, day);
    await expectScreen(page, shown);
    await expect.poll(() => progress(page)).toHaveProperty('readBackAt');
    expect(await earlierData(page)).toEqual({ text: TEXT, characters: 5 });
  }
  await openScreenOnDay(page, 31);
  await expect.poll(() => earlierData(page)).toEqual({ text: null, characters: 0 });
  await expect.poll(() => progress(page)).toBeUndefined();

  // A tab of that release that is open even now starts from nothing, which deletes nothing.
  const afresh = JSON.stringify({ ...JSON.parse(TEXT), switches: {}, pins: [], named: [], kept: [], rolls: [] });
  await saveAsEarlier(page, { localStorage: { 'spirit-codex': afresh } });
  await page.reload();
  await expectScreen(page, shown);
});

test('corrupt old data is named, can be downloaded, holds up nothing, and is not erased', async ({ page }) => {
  const { database } = structuredClone(EARLIER);
  const [, entries] = database.pages.find(([[id]]) => shown.sheets.druid.address.endsWith(id));
  delete entries[1].text;
  const text = TEXT.slice(0, -20);
  await storeEarlier(page, { localStorage: { 'spirit-codex': text }, database });
  for (const day of [0, 31]) {
    await openScreenOnDay(page, day);
    await expect(page.locator('.card-counters')).toHaveText(shown.cards.slice(1));
  }
  await expect(page.getByRole('alert')).toHaveText([/^A table cannot be opened/, /^Bryn cannot be opened\. Entry 2 /]);
  for (const [name, held] of Object.entries({ 'A table': [text], Bryn: entries })) {
    const notice = page.locator('.notice', { hasText: name });
    expect(JSON.parse(await downloaded(page, 'Download it', notice)).damaged[0].stored.entries).toEqual(held);
  }
  expect(await earlierData(page)).toEqual({ text, characters: 5 });
});
