import { calculate } from '../../src/lib';
import { SWITCHES } from '../../src/lib/systems';
import { control, expect, openCalculator, test } from './site';
import { button, store } from './stored';

const FLIPPED = Object.fromEntries(
  Object.entries(SWITCHES).map(([name, { options }]) => [name, Object.keys(options)[1]]),
);

/** States that between them offer every lead to a calculator, with how many each offers. */
const STATES = {
  'rarity?spirit=ghost&skill=62&roll=10&found-mp=14': 2,
  'rarity?spirit=ghost&skill=62&roll=00': 1,
  'ability-cost?steps=level': 1,
  'ability?ability=spirit-affinity&level=1': 2,
  'ability?ability=spirit-mastery&level=2': 2,
  'ability?ability=spirit-defense-ability&level=2': 2,
  'ability?ability=hide-soul&level=2': 2,
  'ability?ability=cure-disease&level=2': 2,
  'hide-soul?mp=1&enemy=17': 1,
  'intensity?pow=20': 4,
  'fetish?action=buy&intensity=2&roll=3': 1,
  'bind?intensity=2&attitude=neutral&skill=90&roll=3': 1,
  'ancestor?intensity=3&roll=2': 1,
  'overlearn?spells=11&capacity=8': 1,
  'instress?drl=4': 1,
  'media?harvest=sickle&drl=4': 1,
  'summon-spirit?level=4': 1,
  'counterspell?level=4&extendable=1&period=3': 1,
  'pool?ritual=demon&pool=6&successes=4': 1,
  'beast?pool=6&control=2&words=3': 1,
  'demon-research?pool=8&essence=5&successes=7': 1,
  'supplication?attitude=neutral&total=7&debt=1&tier=greater': 1,
  'debt?tier=greater&total=7': 1,
};

async function expectFlipped(page) {
  const name = Object.keys(SWITCHES).find((each) => page.url().includes(`/tools/${SWITCHES[each].calculator}/`));
  await expect(page.locator('output').first()).toBeAttached();
  await expect(page.locator('[aria-invalid]')).toHaveCount(0);
  if (name) await expect(control(page, name).and(page.locator(':checked'))).toHaveValue(FLIPPED[name]);
}

for (const [link, count] of Object.entries(STATES)) {
  test(`every lead of ${link} opens under the table’s rulings`, async ({ page }) => {
    await store(page, { switches: FLIPPED });
    // As the reader's own, by a link within the site.
    await page.evaluate((address) => location.assign(address), `../tools/${link.replace('?', '/?')}`);
    const leads = page.locator('.lead[href*="/tools/"]');
    await expect(leads).toHaveCount(count);
    const ruled = calculate(link.split('?')[0], `${link.split('?')[1]}&${new URLSearchParams(FLIPPED)}`);
    for (const [index, lead] of ruled.leads.filter(({ tool }) => tool).entries()) {
      await leads.nth(index).click();
      await page.waitForURL((url) => url.href.endsWith(lead.link));
      await expectFlipped(page);
      if (index < count - 1) await page.goBack();
    }
  });
}

test('a roll on the debt table opens under the table’s ruling', async ({ page }) => {
  await store(page, { switches: FLIPPED });
  await openCalculator(page, 'anima/spiritual-debt/');
  await page.locator('#table-debt [data-roll]').click();
  await button(page.locator('.tray'), /^Minor/).click();
  await page.locator('.tray-result a').click();
  await expect(page).toHaveURL(/tools\/debt\/.*reneging=two-more/);
  await expectFlipped(page);
});
