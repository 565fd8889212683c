// The journeys of play on a phone, with their taps counted.
import { gzipSync } from 'node:zlib';
import { expectAccessible } from './accessibility';
import { bring, BRYN, counter, countTaps, form, journal, loadDice, openSheet } from './characters';
import { control, expect, isPrefetched, openCalculator, output, test } from './site';
import { button } from './stored';
import { play } from '../../src/lib';

test('from the home page to a new druid’s first odds, with no number typed twice', async ({ page }) => {
  await page.goto('');
  await page.locator('.bar').getByRole('link', { name: 'Play' }).tap();
  await expect(page.locator('.callings')).toBeVisible();
  await expectAccessible(page);
  await page.locator('.callings').getByRole('link', { name: 'Druid' }).tap();
  for (const [name, text] of Object.entries({ name: '<i>Bo</i>', drl: '3,2', 'sp-total': '40', ip: '100' })) {
    await control(page, name).fill(text);
  }
  await expectAccessible(page);
  await button(page, 'Begin').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<i>Bo</i>');
  await button(page, 'Cast').tap();
  await control(page, 'level').fill('3');
  // 3d6 + 6 − 3 reaches 13 on 135 throws in 216.
  await expect(output(page, 'odds')).toHaveText('62.5%');
});

test('a known spell is cast with a sprig, rolled and paid for in 4 taps, and the morning takes 1', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await expectAccessible(page);
  const used = await countTaps(page);
  await loadDice(page, 3, 4, 5);
  await button(page, /^Level 3 Tangle/).tap();
  await page.getByRole('radio', { name: 'Holly +3' }).tap();
  await button(form(page), /^Roll/).tap();
  await expect(output(page, 'throw')).toHaveText('20');
  await expectAccessible(page);
  await button(page, 'Cast: −4 SP, −20 IP, the holly withers').tap();
  await expect(counter(page, 'Spell Points')).toHaveText('36');
  await expect(page.locator('.sprig')).toHaveCount(0);
  await expect(journal(page).first()).toContainText(/Throw 20, success.*Roll \(R\): 12/);
  expect(await used()).toEqual({ taps: 4, keyboards: 0 });

  await button(page, 'To morning').tap();
  await expect(counter(page, 'Instress Points')).toHaveText('40');
  await expect(page.locator('.today')).toHaveText('Day 2 08:00');
  expect((await used()).taps).toBe(5);
});

test('a known spirit is asked, and its debt taken, rolled and in the ledger in 5 taps; it is on top when due', async ({
  page,
}) => {
  await openSheet(page, 'anima?name=Ash', 'add?list=spirits&name=Magpie');
  const used = await countTaps(page);
  await loadDice(page, 3, 4, 5);
  await button(page, /^Magpie/).tap();
  await control(page, 'request').fill('Watch the road');
  await button(form(page), /^Roll/).tap();
  await button(page, 'Take a debt for Acquiescence').tap();
  await button(page.getByRole('dialog', { name: 'Roll your debt to Magpie' }), /^Roll/).tap();
  await button(page, 'Owe: a small sacrifice in 1 day').tap();
  await expect(page.locator('.days')).toContainText(
    /Day 2 · due tomorrow.*A small sacrifice to Magpie.*Watch the road/,
  );
  expect((await used()).taps).toBe(5);

  await button(page, 'To morning').tap();
  await expect(page.locator('.attention')).toContainText('A small sacrifice, to Magpie: due today.');
  await expect(page.locator('.attention')).toBeInViewport();
  await expectAccessible(page);
});

test('a rule’s calculator knows the character, through a reload and a lead, and pays once', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await openCalculator(page, 'druid/instressing/');
  await expect(control(page, 'drl')).toHaveValue('4');
  await expect(page.locator('.filled').first()).toContainText('Bryn’s');
  await control(page, 'culture').selectOption('seas');
  await control(page, 'subject').selectOption('fish');
  await page.reload();
  await button(page, 'Instress: +3.2 IP, Culture Seas goes on the sheet').dblclick();
  await expect(page.locator('.who-plays')).toContainText('40 SP · 103.2 IP');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Cast a spell →' }).tap();
  await page.getByRole('radio', { name: 'Tangle' }).tap();
  await control(page, 'drl').fill('9');
  await control(page, 'roll').fill('10');
  await expect(page).toHaveURL(/tools\/throw\/\?drl=9&level=3&roll=10$/);
  await button(page, /^Cast: /).tap();
  await expect(page.locator('.who-plays')).toContainText('36 SP · 83.2 IP');
  await expect(control(page, 'drl')).toHaveValue('4');
  await expect(control(page, 'roll')).toHaveValue('');
  await page.goBack();
  await expect(page.locator('.who-plays')).toContainText('36 SP');
});

test('sheet over sheet: nothing passes between characters, or from a link or an example', async ({ page }) => {
  await openCalculator(page, 'tools/throw/');
  await control(page, 'fluency').fill('100');
  await expect(page).toHaveURL(/fluency=100/);
  await openSheet(page, 'druid?name=Bo&fluency=50&drl=7');
  await openSheet(page, 'druid?name=Cai');
  await openCalculator(page, 'tools/throw/');
  for (const name of ['drl', 'level', 'fluency']) await expect(control(page, name)).toHaveValue('');
  await control(page, 'level').fill('2');
  await expect(page).toHaveURL(/level=2/);
  await page.getByLabel('Whose numbers').selectOption('Bo');
  await expect(control(page, 'fluency')).toHaveValue('50');
  await page.getByLabel('Whose numbers').selectOption('Cai');
  await expect(control(page, 'drl')).toHaveValue('');
  await expect(control(page, 'level')).toHaveValue('2');
  await page.getByLabel('Whose numbers').selectOption('Bo');
  await expect(control(page, 'drl')).toHaveValue('7');

  await openCalculator(page, 'tools/throw/?level=3&roll=10');
  await expect(control(page, 'drl')).toHaveValue('');
  await expect(page.locator('.apply')).toHaveCount(0);
});

test('a reader with no character fetches nothing of play', async ({ page }) => {
  const responses = [];
  page.on('response', (response) => isPrefetched(response) || responses.push(response));
  await openCalculator(page, 'druid/throw/');
  const texts = await Promise.all(responses.map((response) => response.text()));
  expect(texts.filter((text) => /checkpoints|Brought back/.test(text))).toEqual([]);
});

for (const system of ['shaman', 'binding', 'druid', 'summoning', 'anima']) {
  test(`a first visit to the example ${system} sheet is at most 95 kB`, async ({ page }) => {
    await bring(page, play.example(system));
    await page.route('**/*', (route) => route.continue()); // Routing turns the cache off.
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.reload();
    await expect(button(page, 'Write a note')).toBeVisible();
    const bodies = await Promise.all(responses.slice().map((response) => response.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeLessThanOrEqual(95_000);
  });
}

test('a sheet prints on one page', async ({ page }) => {
  const spells = Array.from({ length: 10 }, (_, at) => `learn?name=Spell+${at}&level=2&cycle=sered`);
  await openSheet(page, ...BRYN, ...spells, ...Array(6).fill(BRYN[2]));
  expect(String(await page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('Cast opens on the first spell, with its odds, and says once what it is waiting for', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await button(page, 'Cast').tap();
  await expect(form(page).getByText('Waiting for')).toHaveText(['Waiting for: Roll (R).']);
  await expect(output(page, 'odds')).toHaveText(/%$/);
});

test('a sheet taller than the screen keeps Close, the result and its button in reach', async ({ page }) => {
  await openSheet(page, ...BRYN);
  await button(page, 'Cast').tap();
  await output(page, 'odds').waitFor();
  await page.locator('.fold').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await form(page).locator('.inputs > :last-child').scrollIntoViewIfNeeded();
  await expect(form(page).locator('.counter-line')).not.toBeInViewport();
  for (const part of [button(page, 'Close'), output(page, 'odds'), form(page).locator('.apply')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});
