import AxeBuilder from '@axe-core/playwright';
import { TABLES } from '../../src/lib/systems';
import { control, expect, openCalculator, output, test, TOOLS } from './site';
import { button, calculatorPin, FIXTURE, openPins, openScreen, pinTitles, store, stored } from './stored';

const FIXTURE_TITLES = ['Spirit search', 'Spirits and their difficulty', 'Unpaid debts'];

test('a rule, its table and its calculator are pinned from the rule’s page @root', async ({ page }) => {
  await openCalculator(page, 'anima/spiritual-debt/?tier=demon');
  await button(page, 'Share, copy or pin').click();
  for (const name of ['This rule', /^Table/, /^Calculator/]) {
    await button(page, name).click();
    await expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
  }
  await page.getByRole('dialog').getByRole('link', { name: 'GM screen' }).click();
  await expect(page.locator('.pin')).toHaveCount(3);
  await expect(page.locator('.pin [data-table="anima/debt"]')).toHaveCount(2);
  await expect(page.locator('[name=tier][value=demon]')).toBeChecked();
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  await expect(page.locator('.pin a[href^="#"]')).toHaveCount(0);
});

test('calculators keep their own values across a reload, and only they are fetched', async ({ page }) => {
  const pins = [
    calculatorPin('a', 'dice'),
    calculatorPin('b', 'dice'),
    calculatorPin('c', 'debt'),
    calculatorPin('d', 'debt'),
  ];
  await store(page, { pins });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await openScreen(page);
  await control(page, 'dice').first().clear();
  await control(page, 'dice').first().pressSequentially('2d10+100');
  await page.locator('[name=tier][value=demon]').last().check();
  await expect.poll(async () => (await stored(page)).pins[3].values.tier).toBe('demon');
  await page.reload();
  await expect(output(page, 'mean')).toHaveText(['111', '']);
  await expect(page.locator('#pin-c [value=demon]')).not.toBeChecked();
  await expect(page.locator('#pin-d [value=demon]')).toBeChecked();
  const fetched = TOOLS.filter((name) => asked.some((url) => url.includes(`/${name}.`)));
  expect(fetched).toEqual(['debt', 'dice']);
});

test('pins are reordered and removed by buttons, and each delete can be undone', async ({ page }) => {
  await store(page, FIXTURE);
  await openScreen(page);
  const later = button(page, 'Move Spirit search later');
  await later.press('Enter');
  await expect(pinTitles(page).nth(1)).toHaveText('Spirit search');
  await expect(later).toBeFocused();
  await button(page, 'Move Spirit search earlier').click();
  await expect(pinTitles(page)).toHaveText(FIXTURE_TITLES);

  const deletes = {
    'Remove Spirit search': 'Removed Spirit search',
    'Change Grey Åsa': 'Deleted Grey Åsa',
    'Clear the log': 'Cleared',
    Clear: 'every pin',
  };
  for (const [name, told] of Object.entries(deletes)) {
    await button(page, name).click();
    if (name.startsWith('Change')) await button(page, 'Delete this card').click();
    await expect(page.getByRole('alert')).toContainText(told);
  }
  expect(await stored(page)).toMatchObject({ pins: [], named: [], rolls: [] });
  for (const told of Object.values(deletes).reverse()) {
    await expect(page.getByRole('alert')).toContainText(told);
    await button(page, 'Undo').click();
  }
  await expect.poll(() => stored(page)).toEqual(FIXTURE);
});

test('two tabs follow each other, and neither overwrites the other', async ({ page, context }) => {
  await store(page, FIXTURE);
  const other = await context.newPage();
  await Promise.all([openScreen(page), openScreen(other)]);
  await Promise.all([
    control(page, 'skill')
      .fill('90')
      .then(() => button(page, 'Remove Unpaid debts').click()),
    control(other, 'mp')
      .fill('12')
      .then(() => button(other, /^Not done/).click()),
  ]);
  for (const tab of [page, other]) {
    await expect(output(tab, 'chance')).toHaveText('60%'); // 90 − 42 + 12
    await expect(pinTitles(tab)).toHaveCount(2);
    await expect(button(tab, /^Done.*Sheep/)).toBeVisible();
  }
});

for (const system of ['Shaman', 'Binding', 'Druid', 'Summoning', 'ANIMA']) {
  test(`the ready ${system} screen loads whole, fits 320 px and passes axe`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto('screen/');
    await button(page, new RegExp(`^${system} screen`)).click();
    await openPins(page);
    await expect(page.locator('.pin output').first()).toBeAttached();
    await expect(page.locator('.pin table').first()).toBeAttached();
    await expect(page.locator('.pin-body > .notice')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
      .analyze();
    expect(violations).toEqual([]);
  });
}

test('a shared layout works at once, and changes nothing until the reader says how', async ({ page }) => {
  await store(page, FIXTURE);
  const link = 'screen/?pins=calculator:dice,rule:anima/unpaid-debts,rule:no/such';
  await openScreen(page, link);
  await control(page, 'dice').fill('2d6');
  await expect(output(page, 'mean')).toHaveText('7');
  await expect(page.locator('.shared-layout')).toContainText('rule:no/such');
  expect(await stored(page)).toEqual(FIXTURE);

  await button(page, 'Replace mine').click();
  await button(page, 'Undo').click();
  await expect(pinTitles(page)).toHaveText(FIXTURE_TITLES);
  await page.goto(link);
  await button(page, 'Add to mine').click();
  await expect(pinTitles(page)).toHaveText([...FIXTURE_TITLES, 'Dice']);
});

test('a layout’s link names the pins in order, and none of their inputs', async ({ page, context, site }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await store(page, FIXTURE);
  await page.goto('screen/');
  await button(page, 'Share…').click();
  await button(page.getByRole('dialog'), 'Copy link').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${site}screen/?pins=calculator:rarity,table:shaman/rarity-list,rule:anima/unpaid-debts`);
});

test('a roll is logged with its faces and reopens its calculator; the log keeps 200', async ({ page }) => {
  await store(page, { rolls: Array.from({ length: 200 }, (_, index) => ({ ...FIXTURE.rolls[1], id: `r${index}` })) });
  await openCalculator(page, 'tools/dice/?dice=3d6');
  await button(page, /^Roll/).click();
  await expect.poll(async () => (await stored(page)).rolls[0].tool).toBe('dice');
  const faces = (await control(page, 'faces').inputValue()).split(', ');
  await page.goto('screen/');
  const latest = page.locator('.roll-log li').first();
  await expect(latest.locator('.faces')).toHaveAccessibleName(faces.map((face) => `${face} on a d6`).join('; '));
  await expect(button(page, 'Show all 200')).toBeVisible();
  await latest.getByRole('link').click();
  await expect(output(page, 'total')).toHaveText(String(faces.reduce((sum, face) => sum + Number(face), 0)));
});

test('a term in a pinned rule shows its definition', async ({ page }) => {
  await page.goto('screen/?pins=rule:shaman/fetch');
  await page.locator('.pin .term[href$="#shaman-pow"]').first().click();
  await expect(page.getByRole('dialog', { name: 'POW' })).toContainText('Power');
});

test('every table can be pinned, and prints within its column', async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 1000 }); // A4, less its margins.
  await page.emulateMedia({ media: 'print' });
  await page.goto(`screen/?pins=${TABLES.map(({ id }) => `table:${id}`)}`);
  await expect(page.locator('.pin table')).toHaveCount(TABLES.length);
  const tooWide = await page
    .locator('.pin [data-table]')
    .evaluateAll((all) =>
      all
        .filter(
          (figure) => figure.querySelector('table').getClientRects()[0].width > figure.getClientRects()[0].width + 1,
        )
        .map((figure) => figure.dataset.table),
    );
  expect(tooWide).toEqual([]);
});

test('print: the screen is a reference sheet with no bar, control or clipped pin', async ({ page }) => {
  await store(page, FIXTURE);
  await page.goto('screen/');
  await expect(pinTitles(page)).toHaveText(FIXTURE_TITLES);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.pin .on-paper', { hasText: 'Difficulty: 42' })).toBeVisible();
  await expect(page.locator('.table-card').first()).toBeVisible();
  await expect(page.locator('.bar, .button, select, .roll-log').filter({ visible: true })).toHaveCount(0);
  const overflows = await page
    .locator('.pin-body')
    .evaluateAll((all) => all.map((body) => getComputedStyle(body).overflowY));
  expect(overflows).toEqual(['visible', 'visible', 'visible']);
});

test('print: a short screen takes one sheet', async ({ page }) => {
  await page.goto('screen/?pins=table:anima/reaction');
  await expect(page.locator('.pin table')).toBeVisible();
  expect(String(await page.pdf({ format: 'A4' })).match(/\/Type \/Page\b/g)).toHaveLength(1);
});
