// The table's own cards: making, finding and sending them.
import { played } from '../support/play';
import { expectAccessible } from './accessibility';
import { counter, countTaps, form, openSheet } from './characters';
import { results, search, status } from './searching';
import { control, expect, openCalculator, output, test } from './site';
import {
  button,
  calculatorPin,
  cardNames,
  downloaded,
  eraseStorage,
  importAll,
  keepAs,
  store,
  storedCards,
  storedCharacters,
  textbox,
} from './stored';

const MARKUP = '<i class=leaked>Wisp</i>';

test('a reader who keeps nothing fetches no card, on a rule, a calculator or in search', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('shaman/fetch/');
  await openCalculator(page, 'tools/rarity/');
  await search(page, 'wraith');
  await expect(results(page).first()).toBeVisible();
  expect(asked.filter((url) => /card|keeping|house-rules/i.test(url) && !/ruling-cards/.test(url))).toEqual([]);
});

test('a rolled spirit is kept by a tap and a name, and is offered wherever the calculator stands', async ({ page }) => {
  await store(page, { pins: [calculatorPin('a', 'rarity')] });
  await openCalculator(page, 'tools/rarity/?dice=2d6%2B6&difficulty=45&skill=80');
  await button(page, 'Keep…').tap();
  await expect(textbox(form(page), 'Name')).toBeFocused();
  await page.keyboard.type(`${MARKUP}\n`);
  await expect(page.getByRole('alert')).toHaveText(`Kept ${MARKUP} as a card.`);
  for (const address of ['shaman/finding-spirits/', 'screen/']) {
    await page.goto(address);
    await control(page, 'skill').fill('70');
    await button(page, MARKUP).tap();
    await expect(output(page, 'chance')).toHaveText('25%');
  }
  await expectAccessible(page);
  await search(page, 'wisp');
  await expect(cardNames(page)).toHaveText([MARKUP]);
  await expect(page.locator('.leaked')).toHaveCount(0);
});

test('search never corrects a card’s name, and its result opens the card', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?dice=2d6');
  await keepAs(page, 'Fetcj');
  await search(page, 'fetcj');
  await expect(cardNames(page)).toHaveText(['Fetcj']);
  await expect(status(page)).not.toContainText(/\bfetch\b/i);
  await cardNames(page).getByRole('link').tap();
  await expect(page.locator('.cards .table-card')).toBeInViewport();
});

test('a kept spirit is in front of one of two shamans in 3 taps, and no sheet depends on it', async ({ page }) => {
  await store(page, { characters: ['Oru', 'Kesh'].map((name) => played(`shaman?name=${name}&pow=12`).character) });
  await openCalculator(page, 'tools/rarity/?dice=1d1%2B8');
  await keepAs(page, 'Wisp');
  await page.goto('screen/');
  const used = await countTaps(page);
  for (const name of [/^Meet.*Wisp/, 'Kesh', /^Roll and meet/]) await button(page, name).tap();
  const kesh = page.locator('.character-card', { hasText: 'Kesh' });
  await expect(kesh).toContainText('Facing Wisp, 9 MP');
  expect(await used()).toEqual({ taps: 3, keyboards: 0 });

  await button(page, 'Change Wisp').tap();
  await button(page, 'Delete this card').tap();
  await expect(cardNames(page)).toHaveCount(0);
  await page.reload();
  await expect(kesh).toContainText('Facing Wisp, 9 MP');
  // The export holds the logged roll, which has no calculator to reopen.
  await importAll(page, await downloaded(page, 'Export'));
});

test('a debt is kept as a note with its deadline, edited, and ticked off', async ({ page }) => {
  await openCalculator(page, 'tools/debt/?tier=minor&faces=3');
  await keepAs(page, 'Owed to the magpie');
  await page.goto('screen/');
  await expect(page.locator('.table-card')).toContainText(/Owed to the magpie.*Deadline: .*week/);
  await button(page, /^Change Owed/).tap();
  await textbox(page, 'Deadline in words').fill('Midwinter');
  await button(page, 'Save').tap();
  await button(page, /^Done/).tap();
  await expect.poll(() => storedCards(page)).toMatchObject([{ deadline: 'Midwinter', done: true }]);
  await cardNames(page).getByRole('link').tap();
  await expect(output(page, 'total')).toHaveText('3');
});

test('a house rule stands under the short answer on its page, its pin and its book', async ({ page }) => {
  await store(page, { pins: [{ id: 'a', kind: 'rule', ref: 'shaman/fetch' }] });
  await page.goto('shaman/fetch/');
  await page.locator('.heading [data-share]').tap();
  await button(page, 'Write a house rule…').tap();
  await textbox(page, 'How we play it').fill(MARKUP);
  await button(page, 'Keep').tap();
  const shown = page.locator('.facts + .at-our-table');
  await expect(shown).toHaveText(`At our table${MARKUP}`);
  for (const address of ['shaman/fetch/', 'screen/', 'shaman/book/']) {
    await page.goto(address);
    await expect(shown).toHaveText(`At our table${MARKUP}`);
  }
  await page.goto('shaman/nodes/');
  await expect(shown).toHaveCount(0);
});

test('a second campaign has its own characters, cards and time', async ({ page }) => {
  await openSheet(page, 'druid?name=Bryn&ip=100');
  await openCalculator(page, 'tools/dice/?dice=2d6');
  await keepAs(page, 'Damage');
  await page.goto('screen/');
  await expect(page.getByLabel('The table in use')).toHaveCount(0);
  await button(page, 'Another campaign…').tap();
  await textbox(page, 'Name').fill('Thursdays');
  await button(page, 'Make the table').tap();
  await expect(page.locator('.character-card, .table-card')).toHaveCount(0);

  await openSheet(page, 'druid?name=Mair&ip=100');
  await page.goto('screen/');
  await button(page, 'A week').tap();
  await expect(page.locator('.character-card')).toHaveText([/Mair.*day 8/]);
  await page.getByLabel('The table in use').selectOption('Table 1');
  await expect(page.locator('.character-card')).toHaveText([/Bryn.*day 1/]);
  await expect(cardNames(page)).toHaveText(['Damage']);

  await page.getByRole('link', { name: 'Bryn' }).tap();
  await button(page, 'Duplicate').tap();
  await expect(page.locator('h1')).not.toHaveText('Bryn');
  await expect(counter(page, 'Instress Points')).toHaveText('100');
  await page.getByLabel('Table').selectOption('Thursdays');
  await expect(async () => {
    await page.goto('screen/');
    await expect(page.locator('.character-card')).toHaveCount(2, { timeout: 1000 });
  }).toPass();
});

test('a pin takes a character’s numbers, and a reload keeps the screen’s scroll', async ({ page }) => {
  const oyuna = played('binding?name=Oyuna&skill=70&mp=5', 'add?list=fetishes&name=Owl&pow=9').character;
  await store(page, { pins: [calculatorPin('a', 'command')], characters: [oyuna] });
  await page.goto('screen/');
  await page.getByLabel(/^Whose numbers/).selectOption('Oyuna');
  await page.getByRole('radio', { name: 'Owl' }).check();
  await control(page, 'roll').fill('50');
  await button(page.locator('.pin'), /−1 MP/).tap();
  await expect(page.locator('.character-card')).toContainText('4 MP');
  await page.evaluate(() => scrollTo(0, 300));
  await page.waitForTimeout(400);
  await page.reload();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
});

test('a card stays at its own table, with the numbers as they were left, when another tab opens another', async ({
  page,
  context,
}) => {
  await openCalculator(page, 'tools/rarity/?dice=2d6');
  await keepAs(page, 'Wisp');
  await page.goto('screen/');
  await button(page, 'Change Wisp').tap();
  await control(form(page), 'mp').fill('20');
  await page.reload();
  await button(page, 'Change Wisp').tap();
  await expect(form(page)).toContainText('As you left it');

  const other = await context.newPage();
  await other.goto('screen/');
  await button(other, 'Another campaign…').tap();
  await textbox(other, 'Name').fill('Thursdays');
  await button(other, 'Make the table').tap();
  await expect(cardNames(other)).toHaveCount(0);
  await button(page, 'Save').tap();
  await expect(page.locator('.table-card')).toContainText('MP20');
  await page.getByLabel('The table in use').selectOption('Thursdays');
  await expect(cardNames(page)).toHaveCount(0);
});

test('an export brings each character back to its own table, and a link brings one to the table in use', async ({
  page,
}) => {
  const bryn = await openSheet(page, 'druid?name=Bryn');
  await page.goto('screen/');
  await button(page, 'Another campaign…').tap();
  await textbox(page, 'Name').fill('Thursdays');
  await button(page, 'Make the table').tap();
  await expect(page.locator('.character-card')).toHaveCount(0);
  const file = JSON.parse(await downloaded(page, 'Export'));
  await eraseStorage(page);
  await page.goto('about/');
  await page.goto('screen/');
  await importAll(page, JSON.stringify({ ...file, tables: file.tables.toReversed() }));
  await page.getByLabel('The table in use').selectOption('Table 1');
  await page.getByRole('link', { name: 'Bryn' }).tap();

  await button(page, /^Delete/).tap();
  await button(form(page), /^Delete/).tap();
  await expect(form(page)).toHaveCount(0);
  await expect.poll(() => storedCharacters(page)).toEqual([]);
  await expect(page).toHaveURL(/^[^#]*$/);
  await page.goto('screen/');
  await page.getByLabel('The table in use').selectOption('Thursdays');
  await importAll(page, JSON.stringify({ ...file, tables: [], characters: [bryn.character] }));
  await expect(page.locator('.character-card')).toHaveText([/Bryn/]);
  await expect(page.getByLabel('The table in use').locator(':checked')).toHaveText('Thursdays');
});
