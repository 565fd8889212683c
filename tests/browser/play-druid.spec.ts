import { expectAccessible } from './accessibility';
import { BRYN, counter, form, journal, openSheet } from './characters';
import { control, expect, test } from './site';
import { button } from './stored';

test('a druid’s week asks about SP and New Moons in one entry, and an hour asks nothing', async ({ page }) => {
  await openSheet(page, ...BRYN, 'adjust?sp=-28');
  await button(page, 'An hour').tap();
  await expect(page.locator('.today')).toHaveText('Day 1 09:00');

  await button(page, 'A week').tap();
  await expect(button(form(page), 'Wait: 7 days')).toBeVisible();
  await control(page, 'moons').fill('1');
  await form(page).getByText('Refill SP').tap();
  await expectAccessible(page);
  await button(form(page), 'Wait: 7 days, 1 New Moon (every sprig loses 1), SP refilled').tap();
  await expect(page.locator('.today')).toHaveText('Day 8 09:00');
  await expect(counter(page, 'Spell Points')).toHaveText('40');
  await expect(page.locator('.sprigs')).toContainText('+2 of 3');
  await expect(journal(page).first()).toContainText(/7 days, 1 New Moon.*SP 12 → 40/);

  // The next week starts without the last one's answers.
  await button(page, 'A week').tap();
  await expect(control(page, 'moons')).toHaveValue('');
  await button(form(page), 'Wait: 7 days').tap();
  await expect(page.locator('.today')).toHaveText('Day 15 09:00');
  await expect(page.locator('.sprigs')).toContainText('+2 of 3');
});
