import { control, expect, openCalculator, output, test } from './site';
import {
  button,
  calculatorPin,
  chooseFile,
  FIXTURE,
  importText,
  NOTHING,
  cardNames,
  storedCards,
  openScreen,
  store,
  stored,
} from './stored';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const told = (page) => page.getByRole('alert');

test('a note outlasts each way of closing its sheet, and a reload, until it is kept', async ({ page }) => {
  await openCalculator(page, 'tools/dice/?dice=2d6&faces=3,4');
  await button(page, 'Keep…').click();
  await field(page, 'Note').fill('Owed to the magpie');
  const closings = [
    () => page.touchscreen.tap(180, 5),
    () => button(page, 'Close').click(),
    () => page.keyboard.press('Escape'),
    () => page.reload(),
  ];
  for (const close of closings) {
    await field(page, 'Note').tap({ trial: true });
    await close();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await button(page, 'Keep…').click();
    await expect(field(page, 'Note')).toHaveValue('Owed to the magpie');
  }
  await field(page, 'Name').fill('A ring');
  await button(page, 'Keep').click();
  await button(page, 'Keep…').click();
  await expect(field(page, 'Note')).toHaveValue('');
});

test('a note on a result that another tab has deleted brings it back, and says so', async ({ page, context }) => {
  await store(page, FIXTURE);
  const other = await context.newPage();
  await Promise.all([page.goto('screen/'), other.goto('screen/')]);
  await button(page, /^Change Sheep/).click();
  await field(page, 'Note').fill('Two, both black');
  await button(other, /^Change Sheep/).click();
  await button(other, 'Delete this card').click();
  await expect(cardNames(page)).toHaveText(['Grey Åsa']);
  await button(page, 'Save').click();
  await expect(told(page)).toContainText('deleted in another tab');
  const { note: name, lines, deadline } = FIXTURE.kept[0];
  expect(await storedCards(page)).toContainEqual(
    expect.objectContaining({ name, note: 'Two, both black', lines, deadline }),
  );
});

for (const own of ['dice', 'rarity']) {
  test(`inputs typed in a shared layout are added with it, beside a ${own} pin`, async ({ page }) => {
    await store(page, { pins: [calculatorPin('a', own)] });
    await page.goto('screen/?pins=calculator:rarity');
    await control(page, 'skill').fill('37');
    await button(page, 'Add to mine').click();
    await expect(page.locator('.pin')).toHaveCount(2);
    await page.reload();
    await expect(control(page.locator('.pin').last(), 'skill')).toHaveValue('37');
  });
}

test('leaving a shared layout that was typed in can be undone', async ({ page }) => {
  await page.goto('screen/?pins=calculator:rarity');
  await control(page, 'skill').fill('37');
  await button(page, 'Back to mine').click();
  await button(page, 'Undo').click();
  await expect(control(page, 'skill')).toHaveValue('37');
});

test('a pin’s last keystroke is saved when its tab closes at once', async ({ page, context }) => {
  await store(page, FIXTURE);
  const tab = await context.newPage();
  await openScreen(tab);
  // The tab never hears from the database again, so a write that waited for an answer would be lost.
  await tab.evaluate(() => (IDBRequest.prototype.addEventListener = () => {}));
  await control(tab, 'skill').fill('37');
  await tab.close();
  await expect.poll(async () => (await stored(page)).pins[0].values.skill).toBe('37');
});

test('two tabs type in two pins at once, and each shows what the other typed', async ({ page, context }) => {
  await store(page, { pins: ['a', 'b'].map((id) => calculatorPin(id, 'dice', { dice: '1d6' })) });
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => openScreen(tab)));
  await Promise.all(
    tabs.map(async (tab, index) => {
      const input = control(tab, 'dice').nth(index);
      await input.clear();
      await input.pressSequentially(['2d10+100', '4d6+1000'][index]);
    }),
  );
  for (const tab of tabs) await expect(output(tab, 'mean')).toHaveText(['111', '1,014']);
});

test('a file in Windows-1252 is refused, with the cause', async ({ page }) => {
  await page.goto('screen/');
  await importText(page, JSON.stringify({ ...FIXTURE, kept: [] }), 'latin1');
  await expect(told(page)).toContainText('not in UTF-8');
  expect(await stored(page)).toEqual(NOTHING);
});

test('import twice: a later copy updates, even after one dated tomorrow, and an older one changes nothing', async ({
  page,
}) => {
  const first = JSON.stringify(FIXTURE);
  const edited = first.replace('"skill":"90"', '"skill":"95"');
  const imports = [
    [first, 1, '3 pins'],
    [edited, 0, '1 card updated.'],
    [edited, 0, 'nothing that is new'],
    [first, 1, 'nothing that is new'],
  ];
  await page.goto('screen/');
  for (const [text, daysAhead, words] of imports) {
    await chooseFile(page, text, { daysAhead });
    await expect(page.getByRole('dialog')).toContainText(words);
    await button(page, 'Add to mine').click();
    await expect(told(page)).toContainText(words === 'nothing that is new' ? 'Nothing changed' : 'Imported.');
    await button(page, 'Dismiss').click();
  }
  expect(await stored(page)).toEqual(JSON.parse(edited));
});

test('two copies of one set of inputs are both kept, and can be renamed', async ({ page }) => {
  await store(page, FIXTURE);
  await page.goto('screen/');
  await importText(page, JSON.stringify(FIXTURE).replace('"skill":"90"', '"skill":"95"'));
  await button(page, 'Add to mine').click();
  await button(page.locator('.table-card', { hasText: '95' }), 'Change Grey Åsa').click();
  await field(page, 'Name').fill('Old Åsa');
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await stored(page)).named.map(({ name, values }) => `${name} ${values.skill}`))
    .toEqual(['Grey Åsa 90', 'Old Åsa 95']);
});
