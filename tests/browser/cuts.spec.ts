// A write, an import and a migration, each cut short at every step: it leaves everything or nothing.
import { played } from '../support/play';
import { EARLIER, earlierData, storeEarlier } from './earlier-release';
import { expect, test } from './site';
import { button, FIXTURE, importText, readDatabase, store, stored, storedCharacters } from './stored';

/** Makes request number `window.cut.step` of each writing transaction fail in the way that `window.cut.how` names. */
function installCuts() {
  window.cut = JSON.parse(sessionStorage.cut ?? '{}');
  delete sessionStorage.cut;
  const steps = new WeakMap();
  const { get } = IDBObjectStore.prototype;
  for (const method of ['get', 'getAll', 'getAllKeys', 'count', 'put', 'delete']) {
    const request = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...given) {
      const [{ transaction }, { cut }] = [this, window];
      if (transaction.mode !== 'readwrite') return request.apply(this, given);
      if (!steps.has(transaction)) {
        for (const end of ['abort', 'complete']) transaction.addEventListener(end, () => (cut.hasEnded = true));
      }
      steps.set(transaction, (steps.get(transaction) ?? 0) + 1);
      if (steps.get(transaction) !== cut.step) return request.apply(this, given);
      cut.isMade = true;
      if (cut.how === 'throw') throw new DOMException('Full', 'QuotaExceededError');
      const made = request.apply(this, given);
      if (cut.how === 'abort') transaction.abort();
      else {
        const keepOpen = () => (get.call(this, '').onsuccess = keepOpen);
        keepOpen();
        location.reload();
      }
      return made;
    };
  }
}

test.beforeEach(({ page }) => page.addInitScript(installCuts));

/** Attempts it until it is no longer cut. Each cut must leave the database as it was. Gives the number of its steps. */
async function cutEveryStep(page, attempt) {
  const before = await readDatabase(page);
  for (let step = 1; ; step++) {
    for (const how of ['throw', 'abort']) {
      await page.evaluate((cut) => (window.cut = cut), { step, how });
      await attempt();
      await page.waitForFunction(() => window.cut.hasEnded, null, { polling: 5 });
      if (!(await page.evaluate(() => window.cut.isMade))) {
        await page.evaluate(() => (window.cut = {}));
        return step - 1;
      }
      expect(await readDatabase(page), `${how} at step ${step}`).toEqual(before);
    }
  }
}

async function reloadAt(page, step, attempt) {
  const before = await readDatabase(page);
  await page.evaluate((cut) => (window.cut = cut), { step, how: 'reload' });
  await Promise.all([page.waitForEvent('load'), attempt()]);
  return before;
}

/** With no wait for a double tap to pass. */
const press = (page, name) => () => button(page, name).dispatchEvent('click');
const counts = async (page) => (await storedCharacters(page)).map(({ entries }) => entries.length);
const clocks = (page) => page.locator('.character-card .hint');

/** The next entry moves its checkpoint, and so writes to every part of the database. */
function aboutToSettle() {
  let game = played('druid?name=Bryn&sp-total=500');
  while (game.character.entries.length < 119) game = game.and('adjust?sp=-1');
  return game.character;
}

async function openParty(page, characters) {
  await store(page, { characters });
  await page.goto('screen/');
  await expect.poll(async () => (await readDatabase(page)).checkpoints).toHaveLength(characters.length);
}

test('an entry', async ({ page }) => {
  await openParty(page, [aboutToSettle()]);
  expect(await reloadAt(page, 3, press(page, 'An hour'))).toEqual(await readDatabase(page));
  expect(await cutEveryStep(page, press(page, 'An hour'))).toBeGreaterThanOrEqual(4);
  await page.reload();
  await expect(clocks(page)).toHaveText([/day 1 at 09:00/]);
  expect(await counts(page)).toEqual([120]);
});

test('the undoing of a passage of time, for two characters', async ({ page }) => {
  await openParty(page, [played('druid?name=Bryn').character, played('anima?name=Ash').character]);
  await button(page, 'An hour').click();
  await expect(clocks(page)).toHaveText([/09:00/, /09:00/]);
  expect(await cutEveryStep(page, press(page, 'Undo'))).toBeGreaterThanOrEqual(4);
  await expect(clocks(page)).toHaveText([/08:00/, /08:00/]);
  expect(await counts(page)).toEqual([3, 3]);
});

test('an import', async ({ page }) => {
  const characters = [aboutToSettle(), played('anima?name=Ash').character];
  const file = JSON.stringify({ ...FIXTURE, version: 2, characters });
  await page.goto('screen/');
  await importText(page, file);
  expect(await reloadAt(page, 15, press(page, 'Add to mine'))).toEqual(await readDatabase(page));
  await importText(page, file);
  expect(await cutEveryStep(page, press(page, 'Add to mine'))).toBeGreaterThan(15);
  await expect(clocks(page)).toHaveCount(2);
  expect(await stored(page)).toEqual(FIXTURE);
  expect(await counts(page)).toEqual([119, 1]);
});

test('a migration', async ({ page }) => {
  await storeEarlier(page);
  const old = await earlierData(page);
  // The cut stays in force, so that the page which the reload brings does not finish the migration either.
  await page.addInitScript(() => (window.cut = window.cut?.step ? window.cut : { step: 1, how: 'abort' }));
  await page.evaluate(() => (sessionStorage.cut = JSON.stringify({ step: 30, how: 'reload' })));
  await page.goto('screen/', { waitUntil: 'commit' });
  await expect(page.locator('#data')).toContainText('Nothing can be saved');
  expect(await readDatabase(page)).toMatchObject({ heads: [], records: [['store', expect.any(String)]] });

  const lookAgain = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  expect(await cutEveryStep(page, lookAgain)).toBeGreaterThan(30);
  await expect(page.locator('.card-counters')).toHaveText(EARLIER.shown.cards);
  expect(await stored(page)).toEqual(JSON.parse(old.text));
  const heads = EARLIER.database.heads.map(([, head]) => head).toSorted((a, b) => a.arrived - b.arrived);
  expect(await counts(page)).toEqual(heads.map(({ count }) => count));
  expect(await earlierData(page)).toEqual(old);
});
