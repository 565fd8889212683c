import { control, expect, openCalculator, output, test } from './site';
import {
  button,
  calculatorPin,
  downloaded,
  FIXTURE,
  FIXTURE_FILE,
  importText,
  openPins,
  pinTitles,
  store,
  stored,
  storedText,
} from './stored';

const LONG_NOTES = Array.from({ length: 500 }, (_, id) => ({
  ...FIXTURE.kept[0],
  id: `k${id}`,
  note: 'n'.repeat(2000),
}));

const UNREADABLE = {
  'not valid JSON': '{"format":"spirit-codex","pins":[',
  'newer Spirit Codex': JSON.stringify({ ...FIXTURE, version: 3 }),
  'limit of 1 MB': JSON.stringify({ ...FIXTURE, kept: LONG_NOTES }),
};

async function expectRollToWork(page, told) {
  await openCalculator(page, 'tools/dice/');
  await button(page, /^Roll/).click();
  await expect(output(page, 'total')).toHaveText(/^\d+$/);
  await expect(page.getByRole('alert')).toContainText(told);
}

async function expectSearchToWork(page) {
  await page.goto('search/?q=fetch');
  await page.getByRole('list', { name: 'Results' }).getByRole('link').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The fetch');
}

test('format 1 imports whole, and is exported as format 2', async ({ page }) => {
  await page.goto('screen/');
  await page.locator('[type=file]').setInputFiles(FIXTURE_FILE);
  await expect(pinTitles(page)).toHaveCount(3);
  expect(JSON.parse(await downloaded(page, 'Export'))).toEqual({ ...FIXTURE, version: 2, characters: [] });
});

test('an import asks before it touches what is there, and can be undone', async ({ page }) => {
  await store(page, { pins: [calculatorPin('p1', 'dice')] });
  await page.goto('screen/');
  const fromNotepad = `\ufeff${JSON.stringify(FIXTURE, null, 2).replaceAll('\n', '\r\n')}`;
  await importText(page, fromNotepad);
  await button(page, 'Replace mine').click();
  await expect(pinTitles(page)).toHaveCount(3);
  await button(page, 'Undo').click();
  await expect(pinTitles(page)).toHaveText(['Dice']);
  await importText(page, fromNotepad);
  await button(page, 'Add to mine').click();
  await expect(pinTitles(page)).toHaveCount(4);
});

for (const [cause, text] of Object.entries(UNREADABLE)) {
  test(`a file is refused as "${cause}", and changes nothing`, async ({ page }) => {
    await store(page, FIXTURE);
    await page.goto('screen/');
    await importText(page, text);
    await expect(page.getByRole('alert')).toContainText(cause);
    expect(await stored(page)).toEqual(FIXTURE);
  });

  test(`blocked storage: data refused as "${cause}" stays until the reader erases it`, async ({ page }) => {
    await store(page, text);
    await expectSearchToWork(page);
    await expectRollToWork(page, cause);
    await button(page, 'Your data').click();
    await expect(page.locator('#data')).toContainText(cause);
    expect(await downloaded(page, 'Download it')).toBe(text);
    await button(page, 'Start afresh…').click();
    expect(await storedText(page)).toBe(text);
    await button(page, /^Erase it/).click();
    await expect(button(page, 'Import…')).toBeVisible();
  });
}

const REFUSALS = {
  'blocks storage': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [told, refuse] of Object.entries(REFUSALS)) {
  test(`blocked storage: the reader hears "${told}", and rules, search, calculators and a ready screen work`, async ({
    page,
  }) => {
    await page.addInitScript(refuse);
    await expectRollToWork(page, told);
    await expectSearchToWork(page);
    await page.goto('screen/');
    await button(page, /^Shaman screen/).click();
    await openPins(page);
    await control(page, 'skill').fill('100');
    await control(page, 'mp').first().fill('0');
    await expect(output(page, 'chance').first()).toHaveText('40%'); // A Hellion is 60.
    await expect(page.getByRole('alert')).toContainText(told);
  });
}

for (const locks of [true, false]) {
  test(`rolls from two tabs are all kept, ${locks ? 'made at once' : 'in turn with no Web Locks'}`, async ({
    page,
    context,
  }) => {
    if (!locks) await context.addInitScript(() => delete Navigator.prototype.locks);
    const tabs = [page, await context.newPage()];
    for (const tab of tabs) await openCalculator(tab, 'tools/dice/');
    const count = async (tab) => (await stored(tab))?.rolls.length ?? 0;
    const roll = (tab) =>
      button(tab, /^Roll/).evaluate(async (element) => {
        // Each roll has a task of its own, so that the two tabs' writes interleave.
        for (let each = 0; each < 50; each++) await new Promise((resolve) => setTimeout(resolve, 5, element.click()));
      });
    if (locks) await Promise.all(tabs.map(roll));
    for (const [turn, tab] of locks ? [] : tabs.entries()) {
      await expect.poll(() => count(tab)).toBe(turn * 50);
      await roll(tab);
    }
    await expect.poll(() => count(page)).toBe(100);
  });
}

test('with nothing stored, a calculator fetches neither the store nor its schema', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const storeFiles = () => asked.filter((url) => /\/(saved-inputs|parse)\./.test(url));
  await openCalculator(page, 'tools/dice/');
  expect(storeFiles()).toEqual([]);
  await button(page, /^Roll/).click();
  await expect.poll(storeFiles).toHaveLength(2);
});
