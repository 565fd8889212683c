// From a system's page, through its example of play, to a character.
import { counter, journal } from './characters';
import { expect, test } from './site';
import { button } from './stored';

const playOn = (page) => button(page, 'Play on from here');

// The last figures of each story, worked by hand.
for (const [system, label, value] of [
  ['shaman', 'Fetch’s MP', '22'],
  ['binding', 'Silver', '1,000'],
  ['druid', 'Instress Points', '46.5'],
  ['summoning', 'Motes', '6'],
  ['anima'],
]) {
  test(`the ${system} page leads to an example within two screens, and play goes on from its end`, async ({ page }) => {
    await page.goto(`${system}/`);
    const way = page.getByRole('link', { name: 'See five minutes of play' });
    expect((await way.boundingBox()).y).toBeLessThan(2 * 640);
    await way.tap();
    const last = await page.locator('.story .deed').last().textContent();
    if (value) await expect(page.locator('.story-stats').last()).toContainText(value);
    await playOn(page).tap();
    await expect(journal(page).first()).toContainText(last.slice(0, -1));
    if (value) await expect(counter(page, label)).toHaveText(value);
  });
}

test('an example opens with the character’s numbers, and shows each sum with its value', async ({ page }) => {
  await page.goto('druid/example/');
  await expect(page.locator('.story-stats').first()).toContainText(/Druid Level \(DrL\)\s*4\.5/);
  const cast = page.locator('.story > li').nth(1);
  await expect(cast.locator('.sums li')).toContainText([
    /2 × 4\.5.*\+9/,
    /−3/,
    /\+6/,
    /6 \+\s6\s*12/,
    /10 \+ level\s3\s*13/,
  ]);
  await expect(cast.locator('.standing')).toHaveText('40 − 4 = 36 SP 133 − 20 = 113 IP');
});

test('a double tap on Play on makes one character', async ({ page }) => {
  await page.goto('druid/example/');
  await playOn(page).evaluate((control) => [control.click(), control.click()]);
  await expect(button(page, 'Write a note')).toBeVisible();
  await page.goto('play/');
  await expect(page.locator('.character-cards > li')).toHaveCount(1);
});

test('a second visit to Play on opens the same character, until that has been played', async ({ page }) => {
  const visit = async () => {
    await page.goto('druid/example/');
    await playOn(page).tap();
    await expect(counter(page, 'Instress Points')).toHaveText('46.5');
    return new URL(page.url()).search;
  };
  const first = await visit();
  expect(await visit()).toBe(first);
  await button(page, 'To morning').tap();
  await expect(counter(page, 'Instress Points')).toHaveText('23.25');
  expect(await visit()).not.toBe(first);
  await page.goto('play/');
  await expect(page.locator('.character-cards > li')).toHaveCount(2);
});

test('with storage blocked, Play on says so and stays on the story', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('druid/example/');
  await playOn(page).tap();
  await expect(page.getByText(/^Not saved\./)).toBeVisible();
  await expect(page).toHaveURL(/example\/$/);
});
