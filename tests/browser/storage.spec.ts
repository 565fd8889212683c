import { BRYN } from './characters';
import { played } from '../support/play';
import { control, expect, openCalculator, output, test } from './site';
import {
  button,
  calculatorPin,
  chooseFile,
  downloaded,
  eraseStorage,
  FIXTURE,
  importAll,
  importText,
  NOTHING,
  openPins,
  pinTitles,
  store,
  stored,
} from './stored';

const UNREADABLE = {
  'not valid JSON': '{"format":"spirit-codex","pins":[',
  'newer Spirit Codex': JSON.stringify({ ...FIXTURE, version: 4 }),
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

test('format 1 imports whole, and its export as format 3 brings all of it to another device', async ({ page }) => {
  await page.goto('screen/');
  await importAll(page, JSON.stringify(FIXTURE));
  const exported = await downloaded(page, 'Export');
  expect(JSON.parse(exported).version).toBe(3);
  await page.goto('about/');
  await eraseStorage(page);
  await page.goto('screen/');
  await importAll(page, exported);
  expect(await stored(page)).toEqual(FIXTURE);
});

test('an import asks before it touches what is there, and can be undone', async ({ page }) => {
  const pins = [calculatorPin('p1', 'dice')];
  await store(page, { pins });
  await page.goto('screen/');
  const fromNotepad = `\ufeff${JSON.stringify(FIXTURE, null, 2).replaceAll('\n', '\r\n')}`;
  await importText(page, fromNotepad);
  await expect(page.getByRole('dialog')).toContainText('3 pins');
  expect(await stored(page)).toEqual({ ...NOTHING, pins });
  await button(page, 'Add to mine').click();
  await expect(pinTitles(page)).toHaveCount(4);
  await button(page, 'Undo').click();
  await expect(pinTitles(page)).toHaveText(['Dice']);
});

test('a file that is cut off, newer or too large is refused with the cause, and changes nothing', async ({ page }) => {
  await store(page, FIXTURE);
  await page.goto('screen/');
  for (const [cause, text] of Object.entries(UNREADABLE)) {
    await importText(page, text);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await chooseFile(page, JSON.stringify(FIXTURE), { length: 20_000_001 });
  await expect(page.getByRole('alert')).toContainText('limit of 20 MB');
  expect(await stored(page)).toEqual(FIXTURE);
});

const REFUSALS = {
  'does not allow': () => {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: deny });
    IDBFactory.prototype.open = deny;
  },
  'is full': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (this.transaction.mode === 'readwrite') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, given);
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
    await control(page, 'spirit').selectOption('hellion');
    await control(page, 'skill').fill('100');
    await control(page, 'mp').first().fill('0');
    await expect(output(page, 'chance').first()).toHaveText('40%'); // A Hellion is 60.
    await expect(page.getByRole('alert')).toContainText(told);
  });
}

test('with localStorage full, the screen, a calculator and a rule still know the character and the ruling', async ({
  page,
}) => {
  await page.goto('screen/');
  await page.evaluate(() => {
    localStorage.clear();
    for (let size = 2 ** 23, text = ''; size >= 1; size /= 2) {
      try {
        localStorage.filler = text + 'x'.repeat(size);
        text = localStorage.filler;
      } catch {
        // Half as much may fit.
      }
    }
  });
  await importAll(page, JSON.stringify({ ...FIXTURE, version: 2, characters: [played(...BRYN).character] }));
  await page.reload();
  await expect(page.locator('.character-card')).toContainText('Bryn');
  await openCalculator(page, 'tools/throw/');
  await expect(page.locator('.who-plays')).toContainText('40 SP');
  await openCalculator(page, 'tools/rarity/');
  await expect(output(page, 'difficulty')).toHaveText('42');
  await page.goto('shaman/spirit-rarity-list/');
  const flipped = page.getByText('42 (formula 60)');
  await expect(flipped).toBeVisible();
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  await expect(flipped).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['filler']);
});

test('a character that takes over 8 s to load is still used by the calculator', async ({ page }) => {
  await page.goto('screen/');
  await importAll(
    page,
    JSON.stringify({ ...NOTHING, version: 2, characters: [played('druid?name=Bryn&drl=7').character] }),
  );
  await page.clock.install();
  const { promise: asked, resolve } = Promise.withResolvers();
  await page.route('**/PlayHost.*.js', resolve);
  await page.goto('tools/throw/');
  const route = await asked;
  await expect(async () => {
    await page.clock.fastForward(9000);
    expect(await page.locator('html').getAttribute('class')).toContain('arrived');
  }).toPass();
  await expect(control(page, 'drl')).not.toHaveValue('7');
  await route.continue();
  await expect(page.locator('.who-plays')).toContainText('Bryn');
  await expect(control(page, 'drl')).toHaveValue('7');
});

test('rolls made at once in two tabs are all kept', async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await openCalculator(tab, 'tools/dice/');
  const roll = (tab) =>
    button(tab, /^Roll/).evaluate(async (element) => {
      // Each roll has a task of its own, so that the two tabs' writes interleave.
      for (let each = 0; each < 50; each++) await new Promise((resolve) => setTimeout(resolve, 5, element.click()));
    });
  await Promise.all(tabs.map(roll));
  await expect.poll(async () => (await stored(page)).rolls.length).toBe(100);
});

test('a reader who keeps nothing gets no database from a rule or a calculator, and none of the store', async ({
  page,
}) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const storeFiles = () => asked.filter((url) => /\/(saved-inputs|ruling-cards|store|database|records)\./.test(url));
  for (const address of ['anima/unpaid-debts/', 'druid/throw/', 'tools/dice/'])
    await page.goto(address, { waitUntil: 'networkidle' });
  expect(storeFiles()).toEqual([]);
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([[], 0]);
  await button(page, /^Roll/).click();
  await expect.poll(() => String(storeFiles())).toMatch(/\/store\./);
});
