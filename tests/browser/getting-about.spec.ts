import { expect, test } from './site';
import { button } from './stored';

test('another chapter’s rules arrive after a failure, and Calculators opens on the system', async ({ page }) => {
  await page.goto('shaman/fetch/');
  await page.route('**/contents.json', (route) => route.abort());
  await button(page, 'Contents').tap();
  const contents = page.getByRole('dialog', { name: 'Contents' });
  await expect(contents.locator('[aria-current]')).toBeInViewport();
  await contents.getByText('Skills', { exact: true }).click();
  await expect(page.getByRole('alert')).toContainText('Could not load the contents');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await contents.getByRole('link', { name: 'Spirit Dance' }).click();
  await expect(page.locator('h1')).toHaveText('Spirit Dance');

  await page.goto('summoning/ghosts/');
  await page.locator('.bar').getByText('Calculators').tap();
  await expect(page.locator('h2#summoning')).toBeInViewport();
  await button(page, 'Contents').tap();
  await expect(contents.locator('.contents-system')).toHaveText('Summoning');
  await expect(contents.locator('details a[href$="/summoning/ghosts/"]')).toBeAttached();
});

test('the glossary filters, and a jump to what is filtered out still arrives', async ({ page }) => {
  await page.goto('glossary/');
  const field = page.getByLabel('Filter the terms');
  await field.fill('fetch');
  await expect(page.locator('#shaman-fetch')).toBeInViewport();
  await expect(page.locator('#shaman-mp')).toBeHidden();
  await field.fill('zzz');
  await expect(page.getByRole('status')).toContainText('No term matches');
  await page.getByRole('navigation', { name: 'Systems on this page' }).getByText('Druid').tap();
  await page.getByRole('navigation', { name: 'Druid terms by letter' }).getByText('M').tap();
  await expect(page.locator(':target dfn')).toHaveText(/^m/i);
  const [term, filter] = await Promise.all([page.locator(':target').boundingBox(), field.boundingBox()]);
  expect(term.y).toBeGreaterThan(filter.y + filter.height);
});

for (const address of ['shaman/spirit-rarity-list/', 'druid/commands/']) {
  test(`the table of ${address} fits 360 px`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(address);
    expect(await page.locator('.scroll').evaluate((frame) => frame.scrollWidth - frame.clientWidth)).toBe(0);
  });
}
