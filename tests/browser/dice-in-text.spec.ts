import { expectAccessible } from './accessibility';
import { expect, output, test } from './site';
import { stored } from './stored';

const tray = (page) => page.getByRole('dialog');
const total = (page) => page.locator('.tray-total');

/** The next dice show these faces. Ids, which draw two numbers at once, stay random. */
const loadDice = (page, faces) =>
  page.evaluate((faces) => {
    crypto.getRandomValues = (draws) =>
      draws.length === 1 ? draws.fill(faces.shift() - 1) : Crypto.prototype.getRandomValues.call(crypto, draws);
  }, faces);

const loggedRolls = async (page) => (await stored(page)).rolls;

test('dice in the text roll on a tap, move no text, and are logged with their faces @root', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('shaman/spirit-rarity-list/');
  expect(scripts.join()).not.toContain('roll-text');
  const dice = page.getByRole('button', { name: '3d6+6', exact: true });
  await dice.scrollIntoViewIfNeeded();
  const place = await dice.boundingBox();
  await loadDice(page, [2, 5, 6, 1, 1, 1]);

  await dice.tap();
  await expect(total(page)).toHaveText('19');
  await expect(tray(page).locator('.faces')).toHaveAccessibleName('2 on a d6; 5 on a d6; 6 on a d6');
  expect(scripts.join()).toContain('roll-text');
  expect(await dice.boundingBox()).toEqual(place);
  await expect
    .poll(() => loggedRolls(page))
    .toMatchObject([
      { title: 'Spirit rarity list: 3d6+6', result: '19', tool: 'dice', values: { dice: '3d6+6', faces: '2,5,6' } },
    ]);
  await expectAccessible(page);

  await tray(page).getByRole('button', { name: 'Roll again' }).tap();
  await expect(total(page)).toHaveText('9');
  await tray(page).getByRole('link').tap();
  await expect(output(page, 'total')).toHaveText('9');
});

test('dice roll and close by keyboard, in a book too, and subtracted dice subtract', async ({ page }) => {
  await page.goto('binding/book/');
  await loadDice(page, [1, 6]);
  const dice = page.getByRole('button', { name: '1d6−1d6', exact: true });
  await dice.press('Enter');
  await expect(total(page)).toHaveText('−5');
  await page.keyboard.press('Escape');
  await expect(tray(page)).toBeHidden();
  await expect(dice).toBeFocused();
});

test('without JavaScript dice look like text and a table has no Roll button', async ({ browser, site }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${site}anima/spiritual-debt/`);
  await expect(page.locator('[data-roll]')).toBeHidden();
  await expect(page.locator('.dice').first()).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(page.locator('.dice').first()).toHaveCSS('border-bottom-width', '0px');
  await page.context().close();
});

const upTo = (sides) => Array.from({ length: sides }, (_, index) => index + 1);

/** One throw for each total of this many d6. */
const throwsOf = (count) =>
  upTo(5 * count + 1).map((step) => ({
    total: count + step - 1,
    faces: upTo(count).map((die) => 1 + Math.max(0, Math.min(5, step - 1 - 5 * (die - 1)))),
  }));
const withDropped = (face) => throwsOf(2).map(({ total, faces }) => ({ total, faces: [face, ...faces] }));
const oneDie = (sides) => ({ 'Roll again': upTo(sides).map((face) => ({ total: face, faces: [face] })) });

const ROLL_TABLES = {
  'anima/reaction': { Favours: withDropped(1), Neutral: throwsOf(2), Disapproves: withDropped(6) },
  'anima/debt': { Minor: throwsOf(1), Greater: throwsOf(2), Demon: throwsOf(3) },
  'shaman/node-affinities': oneDie(8),
  'shaman/node-elements': oneDie(8),
  'shaman/node-powers': oneDie(10),
  'shaman/node-forms': oneDie(6),
};

for (const [id, ways] of Object.entries(ROLL_TABLES)) {
  test(`wrong row: for every possible roll on ${id}, the highlighted row is the reported one`, async ({ page }) => {
    await page.goto(id.startsWith('anima') ? 'anima/book/' : 'shaman/nodes/');
    const table = page.locator(`[data-table="${id}"]`).first();
    await table.getByRole('button', { name: /^Roll on/ }).tap();
    await expect(tray(page).locator('.buttons button')).toHaveText(Object.keys(ways));

    for (const [way, throws] of Object.entries(ways)) {
      for (const thrown of throws) {
        await loadDice(page, thrown.faces);
        await tray(page).getByRole('button', { name: way }).tap();
        await expect(total(page)).toHaveText(String(thrown.total));
        const row = table.locator('tr[aria-current]');
        const [low, high = low] = (await row.locator('th').textContent()).split('–').map(Number);
        expect(thrown.total).toBeGreaterThanOrEqual(low);
        expect(thrown.total).toBeLessThanOrEqual(high);
        const cell = await row.locator('td').first().textContent();
        await expect(tray(page).locator('.tray-result b').last()).toHaveText(
          cell.replace(/ruling\s*$/, ' (site ruling)'),
        );
        const box = await row.boundingBox();
        expect(box.y).toBeGreaterThanOrEqual(0);
        expect(box.y + box.height).toBeLessThanOrEqual((await tray(page).boundingBox()).y);
      }
    }
  });
}

test('the reaction table asks for the attitude first, and its roll reopens in its calculator', async ({ page }) => {
  await page.goto('anima/reaction/#reaction-fury');
  await loadDice(page, [6, 1, 4]);
  await page.getByRole('button', { name: /^Roll on/ }).tap();
  await expect(tray(page)).toContainText('Choose the attitude');
  await expect(page.locator('tr[aria-current]')).toHaveCount(0);

  await tray(page).getByRole('button', { name: 'Favours' }).tap();
  await expect(page.locator('tr[aria-current]')).toContainText('Acquiescence');
  const background = (row) =>
    page.locator(`${row} th`).evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await background('#reaction-fury')).toBe(await background('#reaction-negotiation'));
  expect(await background('#reaction-acquiescence')).not.toBe(await background('#reaction-negotiation'));
  await expect
    .poll(() => loggedRolls(page))
    .toMatchObject([{ tool: 'supplication', values: { attitude: 'favour', faces: '6,1,4' } }]);
  await expectAccessible(page);

  await tray(page).getByRole('link').tap();
  await page.waitForURL(/tools\/supplication/);
  await expect(output(page, 'reaction')).toHaveText('Acquiescence');
  await expect(output(page, 'total')).toHaveText('10');
});

test('a table pinned on the GM screen rolls, and so do the dice in it', async ({ page }) => {
  await page.goto('screen/?pins=table:anima/debt');
  const table = page.locator('[data-table="anima/debt"]');
  await loadDice(page, [4, 6, 3]);
  await table.getByRole('button', { name: /^Roll on/ }).tap();
  await tray(page).getByRole('button', { name: 'Greater' }).tap();
  await expect(table.locator('tr[aria-current] th')).toHaveText('10');
  await table.getByRole('button', { name: '1d6' }).tap();
  await expect(total(page)).toHaveText('3');
});
