// The characters on the GM screen, and the one control that passes their time.
import { played } from '../support/play';
import { expectAccessible } from './accessibility';
import { linkTo, paste } from './characters';
import { expect, test } from './site';
import { button, FIXTURE, importText, NOTHING, store } from './stored';

const cards = (page) => page.locator('.party .character-card');
const clocks = (page) => cards(page).locator('.hint');
const told = (page) => page.locator('.toast:visible');
const at = (...times) => times.map((time) => new RegExp(`day ${time}:00$`));

test('time passes for the ticked of ten characters, to one day and hour, in both tabs', async ({ page, context }) => {
  const party = Array.from({ length: 10 }, (_, index) =>
    played(index % 2 ? `anima?name=A${index}&hour=22` : `druid?name=D${index}&ip=100&hour=5`),
  );
  const other = await context.newPage();
  await Promise.all([page.goto('screen/'), other.goto('screen/')]);
  await expect(button(other, 'Add…')).toBeVisible();
  const characters = party.map(({ character }) => character);
  await importText(page, JSON.stringify({ ...NOTHING, version: 2, characters }));
  await button(page, 'Add to mine').tap();
  await expect(cards(other)).toHaveCount(10);
  await expect(cards(page)).toHaveCount(10);
  await expectAccessible(page);
  const expectClocks = async (expected) => {
    for (const tab of [page, other]) {
      for (const [name, time] of Object.entries(expected))
        await expect(cards(tab).filter({ hasText: name }).locator('.hint')).toHaveText(at(time));
    }
  };

  await page.getByRole('checkbox', { name: 'Time passes for D2' }).uncheck();
  await button(page, 'To morning').dblclick();
  await expect(told(page)).toContainText('Morning came for 9 characters.');
  await expectClocks({ D0: '2 at 08', A1: '2 at 08', D2: '1 at 05' });

  // D2 is now over a day behind, and starts unticked in a tab that has made no choice.
  await expect(other.getByRole('checkbox', { name: 'Time passes for D2' })).not.toBeChecked();
  await button(other, 'Other…').tap();
  await other.getByRole('textbox', { name: 'Days' }).fill('soon');
  await button(other, 'Pass time').tap();
  await expect(other.getByRole('dialog').getByRole('alert')).toContainText('Days:');
  await other.getByRole('textbox', { name: 'Days' }).fill('2');
  await button(other, 'Pass time').tap();
  await expectClocks({ D0: '4 at 08', A1: '4 at 08', D2: '1 at 05' });
  await expect(cards(page).filter({ hasText: 'D0' })).toContainText('12.5 IP'); // 100, halved at three midnights.

  await button(page, 'Undo').tap();
  await expectClocks({ D0: '3 at 05', A1: '3 at 22', D2: '1 at 05', A9: '3 at 22' });
});

test('a pasted link adds a card and a later one updates it; a failure for one is told', async ({ page, site }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await store(page, FIXTURE);
  await page.goto('screen/');
  await expect(page.locator('.pin')).toHaveCount(3);
  const playCode = () => asked.filter((url) => /\/(Party|characters|games|system)\./.test(url));
  expect(playCode()).toEqual([]);

  const [bryn, ash] = [played('druid?name=Bryn'), played('anima?name=Ash')];
  const link = ({ character }) => site + linkTo(character);
  await button(page, 'Add…').tap();
  const field = page.getByLabel('Paste a link or a message');
  await field.fill(link(bryn).slice(0, -20));
  await expect(page.getByRole('dialog')).toContainText('cut off');
  await field.fill(`Here she is: ${link(bryn)} see you`);
  await button(page, 'Add to mine').tap();
  await expect(clocks(page)).toHaveText(at('1 at 08'));
  expect(playCode()).not.toEqual([]);

  for (const game of [bryn.and('wait?days=2'), ash]) {
    await paste(page, link(game));
    await button(page, 'Add to mine').tap();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(clocks(page)).toHaveText(at('3 at 08', '1 at 08'));

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, ...rest) {
      if (value.system === 'anima') throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, ...rest);
    };
  });
  await page.getByRole('checkbox', { name: 'Time passes for Ash' }).check();
  await button(page, 'An hour').tap();
  await expect(told(page)).toContainText(/An hour passed for Bryn\. No time passed for Ash: .*storage is full/);
  await expect(clocks(page)).toHaveText(at('3 at 09', '1 at 08'));
});

test('a long wait on the screen asks about a druid’s New Moons, once for the table', async ({ page }) => {
  const bryn = played('druid?name=Bryn&drl=4&sp-total=40', 'adjust?sp=-5', 'media?cycle=yribt&harvest=sickle');
  await store(page, { characters: [bryn.character, played('anima?name=Ash').character] });
  await page.goto('screen/');
  await button(page, 'Other…').tap();
  await page.getByRole('textbox', { name: 'Days' }).fill('30');
  await button(page, 'Pass time').tap();
  await page.getByRole('textbox', { name: 'New Moons' }).fill('1');
  await page.getByRole('checkbox', { name: 'Refill SP' }).check();
  await button(page, 'Pass time').tap();
  await expect(clocks(page)).toHaveText(at('31 at 08', '31 at 08'));
  await expect(cards(page).first()).toContainText('40 SP');
  await page.getByRole('link', { name: 'Bryn' }).tap();
  await expect(page.locator('.sprigs')).toContainText('+2 of 3');
});
