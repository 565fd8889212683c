// Play when things go wrong: second tabs and second thoughts, bad copies, and storage that fails.
import { readFileSync } from 'node:fs';
import { played } from '../support/play';
import { expectAccessible } from './accessibility';
import { BRYN, bring, counter, form, journal, linkTo, openSheet } from './characters';
import { control, expect, openCalculator, output, test } from './site';
import { button, downloaded, FIXTURE, importText, store, stored } from './stored';

const FORMAT_2 = readFileSync('tests/fixtures/format-2.json', 'utf8');

async function readyCast(page) {
  await button(page, /^Level 3 Tangle/).tap();
  await page.getByRole('radio', { name: 'Holly +3' }).tap();
  await control(page, 'roll').fill('11');
  return button(page, /^Cast: /);
}

test('two tabs follow each other, and cannot both spend one sprig', async ({ page, context }) => {
  await openSheet(page, ...BRYN);
  const other = await context.newPage();
  // This tab hears of no change, as one that has slept.
  await other.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
  await other.goto(page.url());
  const [first, second] = [await readyCast(page), await readyCast(other)];
  await first.tap();
  await expect(counter(page, 'Spell Points')).toHaveText('36');
  await second.tap();
  await expect(other.locator('.apply .refusal')).toContainText('The sheet has just changed');
  await expect(control(other, 'roll')).toHaveValue('');
  await button(other, 'Close').tap();
  await button(other, 'An hour').tap();
  await other.waitForSelector('.toast:visible');
  await other.close();
  await expect(page.locator('.today')).toContainText('09:00');
  await expect(counter(page, 'Spell Points')).toHaveText('36');
});

test('a half-made cast outlasts Close and a reload, and spends nothing', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await readyCast(page);
  await expect(output(page, 'throw')).toHaveText('19');
  await button(page, 'Close').tap();
  await button(page, /^Level 3 Tangle/).tap();
  await expect(output(page, 'throw')).toHaveText('19');
  await page.reload();
  await expect(output(page, 'throw')).toHaveText('19');
  await expect(counter(page, 'Spell Points')).toHaveText('40');
});

test('what cannot be paid says why, and offers the most that can', async ({ page }) => {
  await openSheet(page, ...BRYN, 'set?ip=17');
  await button(page, /^Level 3 Tangle/).tap();
  await expect(page.locator('.apply')).toContainText('This takes 20 IP, and Bryn has 17.');
  await expectAccessible(page);
  await button(page, 'Spend 3 SP and 15 IP').tap();
  await expect(button(page, 'Cast: −3 SP, −15 IP')).toBeDisabled();
});

test('half an undo: an old cast is taken back whole after a restart, and later entries stand', async ({ page }) => {
  const notes = Array(15).fill('note?text=<b>Rain</b>');
  await openSheet(page, ...BRYN, 'throw?spell=Tangle&sprig=1&roll=9', 'wait?days=1', 'adjust?sp=-1', ...notes);
  await page.reload();
  await expect(journal(page).first()).toContainText('<b>Rain</b>');
  await button(page, /^Earlier entries/).tap();
  await button(page, /^Undo.*Cast Tangle/).dblclick();
  await expect(page.locator('.counter b')).toHaveText(['39', '50']);
  await expect(page.locator('.sprig')).toHaveCount(1);
  await button(page, /^Bring back/).tap();
  await expect(page.locator('.counter b')).toHaveText(['35', '40']);
});

test('the GM overrules a counter and an item, and deleting can be undone', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await page.locator('.counter').first().tap();
  await expect(form(page)).toContainText('do not say how SP come back');
  for (let taps = 0; taps < 3; taps++) await button(page, /^Decrease Add/).tap();
  await expectAccessible(page);
  await button(page, 'Change: −3 SP').tap();
  await expect(counter(page, 'Spell Points')).toHaveText('37');
  await button(page, 'Change Tangle').tap();
  await button(page, 'Remove it').tap();
  await expect(page.locator('.toast:visible')).toContainText('Removed: Tangle');
  await button(page.locator('.toast'), 'Undo').tap();
  await expect(button(page, /^Level 3 Tangle/)).toBeVisible();

  await button(page, 'Delete…').tap();
  await button(page, 'Delete Bryn').tap();
  await button(page.locator('main'), 'Undo').tap();
  await expect(counter(page, 'Spell Points')).toHaveText('37');
});

test('import twice: format 2 opens whole, again or older it changes nothing, and the export holds it all', async ({
  page,
}) => {
  await page.goto('screen/');
  await expect(button(page, 'Import…')).toBeVisible();
  await importText(page, FORMAT_2);
  await expect(form(page).locator('.character-card')).toHaveText([/Åsa.*37 SP/, /Ash.*late/]);
  await expectAccessible(page);
  await button(page, 'Add to mine').tap();
  await expect(page.locator('.toast:visible')).toContainText('2 characters added');
  expect(await stored(page)).toEqual(FIXTURE);

  const whole = JSON.parse(FORMAT_2);
  const older = whole.characters.map((each) => ({ ...each, entries: each.entries.slice(0, 3) }));
  for (const file of [whole, { ...whole, characters: older }]) {
    await importText(page, JSON.stringify(file));
    await button(page, 'Add to mine').tap();
    await expect(page.locator('.toast:visible')).toContainText('Nothing changed');
  }
  expect(JSON.parse(await downloaded(page, 'Export')).characters).toEqual(whole.characters);
});

test('a link that is cut off is refused with its cause, and a long journal travels as a file', async ({ page }) => {
  await store(page, {});
  const { character } = played(...BRYN);
  await page.goto(linkTo(character).slice(0, -30));
  await expect(page.getByRole('alert')).toContainText(/cut off or damaged.*Nothing was saved/);
  await expect(page.locator('.character-card')).toHaveCount(0);

  await page.goto('about/');
  const notes = Array.from({ length: 900 }, () => `note?text=${crypto.randomUUID()}`);
  const long = played(...BRYN, ...notes).character;
  await bring(page, long);
  await button(page, 'Send a copy').tap();
  await expect(form(page)).toContainText('too long for a link');
  expect(JSON.parse(await downloaded(page, 'Save as a file')).characters).toEqual([long]);
});

test('with storage full, nothing is shown as saved, the roll stays, and a second try works', async ({ page }) => {
  await openSheet(page, ...BRYN);
  const cast = await readyCast(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // The entry is written, and then the head does not fit.
    IDBObjectStore.prototype.put = function (...given) {
      if (this.name !== 'heads') return put.apply(this, given);
      IDBObjectStore.prototype.put = put;
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await cast.tap();
  await expect(page.locator('.apply')).toContainText('Not saved. This device’s storage is full.');
  await expect(counter(page, 'Spell Points')).toHaveText('40');
  await cast.tap();
  await expect(counter(page, 'Spell Points')).toHaveText('36');
  await button(page, 'Send a copy').tap();
  expect(JSON.parse(await downloaded(page, 'Save as a file')).characters[0].entries).toHaveLength(4);
});

test('with storage blocked, a link still shows its character and a calculator still works', async ({
  page,
  context,
}) => {
  await openSheet(page, ...BRYN);
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('play/');
  await expect(page.getByRole('alert')).toContainText('does not allow');
  await openCalculator(page, 'tools/throw/');
  await expect(output(page, 'odds')).toHaveText(/%/);
  await page.goto(linkTo(played(...BRYN).character));
  await expect(counter(page, 'Spell Points')).toHaveText('40');
  await button(page, 'Save on this device').tap();
  await expect(page.locator('.toast:visible')).toContainText('Not saved.');
});

test('Instress asks how many times in plain sight, and not as the character’s', async ({ page }) => {
  await openSheet(page, 'druid?name=Bryn&drl=4&chmod=1&culture=woodlands&ip=0');
  await button(page, 'Instress').tap();
  await control(page, 'subject').selectOption('trees');
  await expect(form(page).locator('.inputs > .fields')).toContainText('How many times');
  await control(page, 'times').fill('4');
  // (1 + 4) ÷ 10 × an Inscape of 5, four times.
  await expect(button(form(page), /^Instress: /)).toContainText('+10 IP');
});

test('a shaman with no POW on the sheet types it in a fight, and can play it out', async ({ page }) => {
  await openSheet(page, 'shaman?name=Blank');
  await button(page, /^Fight/).tap();
  await form(page)
    .locator('.fold')
    .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  for (const [name, text] of Object.entries({ pow: '12', mp: '12', fetch: '10', enemy: '3', faces: '10, 3, 1, 2' }))
    await control(page, name).fill(text);
  await button(form(page), /^Win/).tap();
  await expect(journal(page).first()).toContainText('Beat a spirit in 1 round');
});
