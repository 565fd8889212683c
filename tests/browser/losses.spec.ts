import { control, expect, openCalculator, test } from './site';
import {
  button,
  calculatorPin,
  downloaded,
  FIXTURE,
  importText,
  openKeeping,
  openScreen,
  store,
  stored,
} from './stored';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const told = (page) => page.getByRole('alert');

test('a note outlasts each way of closing its sheet, and a reload, until it is kept', async ({ page }) => {
  await openCalculator(page, 'tools/dice/?dice=2d6&faces=3,4');
  await openKeeping(page, 'Keep this result');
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
    await button(page, /keep or share/).click();
    await expect(field(page, 'Note')).toHaveValue('Owed to the magpie');
  }
  await button(page, 'Keep result').click();
  await openKeeping(page, 'Keep this result');
  await expect(field(page, 'Note')).toHaveValue('');
});

test('a note on a result that another tab has deleted brings it back, and says so', async ({ page, context }) => {
  await store(page, FIXTURE);
  const other = await context.newPage();
  await Promise.all([page.goto('screen/'), other.goto('screen/')]);
  await button(page, /^Edit/).click();
  await field(page, 'Note').fill('Two sheep');
  await button(other, 'Delete kept Dice').click();
  await expect(page.locator('.kept li')).toHaveCount(0);
  await button(page, 'Save').click();
  await expect(told(page)).toContainText('deleted in another tab');
  expect((await stored(page)).kept).toEqual([{ ...FIXTURE.kept[0], note: 'Two sheep' }]);
});

test('saving inputs as "bo" says that it replaced "Bo", and can be undone', async ({ page }) => {
  const named = [{ id: 'n1', tool: 'rarity', name: 'Bo', values: { skill: '90' } }];
  await store(page, { named });
  await openCalculator(page, 'tools/rarity/?spirit=ghost&skill=40');
  await openKeeping(page, 'Save these inputs');
  await field(page, 'Name').fill('bo');
  await button(page, 'Save inputs').click();
  await expect(told(page)).toHaveText('Replaced the inputs saved as “Bo”.');
  await button(page, 'Undo').click();
  await expect.poll(async () => (await stored(page)).named).toEqual(named);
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

test('a pin’s last keystroke is saved when its tab closes before its turn to write', async ({ page, context }) => {
  await store(page, FIXTURE);
  await page.evaluate(() => void navigator.locks.request('spirit-codex', () => new Promise(() => {})));
  const tab = await context.newPage();
  await openScreen(tab);
  await control(tab, 'skill').fill('37');
  await tab.close({ runBeforeUnload: true });
  await expect.poll(async () => (await stored(page)).pins[0].values.skill).toBe('37');
});

test('a file in Windows-1252 is refused, with the cause', async ({ page }) => {
  await page.goto('screen/');
  await importText(page, JSON.stringify({ ...FIXTURE, kept: [] }), 'latin1');
  await expect(told(page)).toContainText('not in UTF-8');
  expect(await stored(page)).toBeNull();
});

test('import twice: a later copy updates, and the same or an older one changes nothing', async ({ page }) => {
  await store(page, FIXTURE);
  await page.goto('screen/');
  const exported = await downloaded(page, 'Export');
  const edited = exported.replace('"skill":"90"', '"skill":"95"');
  const imports = [
    [exported, 'No entry changed'],
    [edited, 'Imported: 1 set of inputs updated.'],
    [edited, 'No entry changed'],
    [exported, 'No entry changed'],
  ];
  for (const [text, words] of imports) {
    await importText(page, text);
    await button(page, 'Add to mine').click();
    await expect(told(page)).toContainText(words);
    await button(page, 'Dismiss').click();
  }
  expect(await stored(page)).toEqual(JSON.parse(JSON.stringify(FIXTURE).replace('"skill":"90"', '"skill":"95"')));
});

test('two copies of one set of inputs are told apart, and can be renamed', async ({ page }) => {
  await store(page, FIXTURE);
  await page.goto('screen/');
  await importText(page, JSON.stringify(FIXTURE).replace('"skill":"90"', '"skill":"95"'));
  await button(page, 'Add to mine').click();
  await button(page, 'Rename Grey Åsa (imported)').click();
  await field(page, 'Name').fill('grey åsa');
  await button(page, 'Rename').click();
  await expect(page.getByRole('dialog')).toContainText('already has a “Grey Åsa”');
  await field(page, 'Name').fill('Old Åsa');
  await button(page, 'Rename').click();
  await expect
    .poll(async () => (await stored(page)).named.map(({ name, values }) => `${name} ${values.skill}`))
    .toEqual(['Grey Åsa 90', 'Old Åsa 95']);
});
