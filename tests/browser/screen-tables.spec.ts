// A table's copies: in the tab's history, in a file, and on another device.
import { readFileSync } from 'node:fs';
import { played } from '../support/play';
import { control, expect, output, test } from './site';
import {
  button,
  calculatorPin,
  cardNames,
  textbox,
  downloaded,
  eraseStorage,
  FIXTURE,
  importAll,
  importText,
  NOTHING,
  openPins,
  openScreen,
  pinTitles,
  readDatabase,
  store,
  stored,
} from './stored';

const FORMAT_3 = readFileSync('tests/fixtures/format-3.json', 'utf8');

const withSkill = (skill) => JSON.parse(JSON.stringify(FIXTURE).replace('"skill":"75"', `"skill":"${skill}"`));

/** The texts of the files that this history entry holds. */
const copyInHistory = (page) =>
  page.evaluate(async () => {
    const unpack = (file) =>
      new Response(new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
    return String(await Promise.all(history.state?.copy?.files.map(unpack) ?? []));
  });

async function rename(page, name) {
  await button(page, /^Change Sheep/).click();
  await textbox(page, 'Name').fill(name);
  await button(page, 'Save').click();
  await expect(cardNames(page).first()).toHaveText('Grey Åsa');
  await expect(cardNames(page).last()).toHaveText(name);
}

test('vanished data: the open screen offers Restore, as does a reload, and the address holds nothing', async ({
  page,
  site,
}) => {
  await store(page, { ...FIXTURE, characters: [played('druid?name=Bryn&sp-total=40', 'adjust?sp=-3').character] });
  await openScreen(page);
  for (const [skill, isReloaded] of [
    ['81', false],
    ['82', true],
  ]) {
    await control(page, 'skill').fill(skill);
    await expect.poll(() => copyInHistory(page), { intervals: [200] }).toContain(`"skill":"${skill}"`);
    await eraseStorage(page);
    if (isReloaded) await page.reload();
    await expect(button(page, 'Restore')).toBeVisible();
    expect(await stored(page)).toEqual(NOTHING);
    if (!isReloaded) for (const name of ['Discard the copy', 'Undo']) await button(page, name).dispatchEvent('click');
    await button(page, 'Restore').click();
    await expect(page.locator('.character-card')).toContainText('37 SP');
    await expect(button(page, 'Restore')).toHaveCount(0);
    await expect(output(page, 'chance')).toHaveText(`${skill - 42 + 5}%`);
    expect(await stored(page)).toEqual(withSkill(skill));
    expect(page.url()).toBe(`${site}screen/`);
  }
});

test('format 3 opens whole, as a table beside mine, which can be deleted and put back', async ({ page }) => {
  const mine = { ...NOTHING, pins: [calculatorPin('p1', 'dice')] };
  await store(page, mine);
  await page.goto('screen/');
  await importText(page, FORMAT_3);
  await expect(page.getByRole('dialog')).toContainText('A table of its own, beside yours');
  await button(page, 'Add to mine').click();
  await expect(page.getByLabel('The table in use')).toBeVisible();
  const rolls = FIXTURE.rolls;
  expect(await stored(page)).toEqual({ ...mine, rolls });

  await page.getByLabel('The table in use').selectOption({ index: 1 });
  // From 40 SP and 100 IP, one copy spent 5 SP and the other 3. Both passed the same day, which halves IP once.
  await expect(page.locator('.party .character-card')).toHaveText([/Bryn.*day 2 at 08:00.*32 SP.*50 IP/]);
  await expect(output(page, 'chance')).toHaveText('44%'); // 81 − 42 + 5
  await button(page, 'Delete this table').click();
  await expect(pinTitles(page)).toHaveText(['Dice']);
  expect(JSON.stringify(await readDatabase(page))).not.toContain('hellion');
  await button(page, 'Undo').click();
  await expect.poll(() => stored(page)).toEqual(withSkill(81));
  await page.goto('tools/dice/');
  await expect(control(page, 'dice')).toHaveValue('3d8');
});

test('two copies of a table that edited one card differently keep both versions', async ({ page, browser, site }) => {
  const other = await browser.newPage({ baseURL: site, serviceWorkers: 'block' });
  await Promise.all([store(page, FIXTURE), other.goto('screen/')]);
  await page.goto('screen/');
  await importAll(other, await downloaded(page, 'Export'));
  await Promise.all([rename(page, 'Two sheep'), rename(other, 'A goat')]);
  await openPins(other);
  await control(other, 'skill').fill('81');
  await importText(page, await downloaded(other, 'Export'));
  await expect(page.getByRole('dialog')).toContainText(/Your table: 1 card added.*inputs of 1 pin updated/);
  await button(page, 'Add to mine').click();
  await expect(output(page, 'chance')).toHaveText('44%');
  await expect
    .poll(async () => (await cardNames(page).allTextContents()).toSorted())
    .toEqual(['A goat', 'Grey Åsa', 'Two sheep']);
  await expect(page.getByLabel('The table in use')).toHaveCount(0);
  await other.close();
});
