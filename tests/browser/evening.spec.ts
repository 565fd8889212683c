// A calculator used for more than one step. Its logic is tested without a browser; these are its controls and its host.
import { expectAccessible } from './accessibility';
import { control, expect, openCalculator, output, test } from './site';
import { button, calculatorPin, store, stored } from './stored';

async function tap(page, ...keys) {
  for (const key of keys) await button(page.locator('.pad'), String(key)).first().click();
}

test('what was typed is there next time, without its dice, and a link changes none of it', async ({ page }) => {
  await openCalculator(page, 'shaman/finding-spirits/');
  await expect(page.locator('.form-tools')).toContainText('Example');
  await control(page, 'roll').fill('34');
  await control(page, 'skill').fill('55');
  await openCalculator(page, 'tools/rarity/?spirit=hag&skill=90');
  await button(page, /^Roll/).first().click();
  await openCalculator(page, 'tools/rarity/');
  await expect(control(page, 'skill')).toHaveValue('55');
  await expect(control(page, 'roll')).toHaveValue('');
  await expect(page.locator('.form-tools')).toContainText('As you left it');
});

test('dice are tapped in, marked, mended and replaced with no keyboard', async ({ page }) => {
  await openCalculator(page, 'tools/pool/?pool=3&difficulty=3');
  await tap(page, 10, 7, 4);
  await expect(output(page, 'successes')).toHaveText('3');
  await expect(page.locator('.faces')).toHaveAccessibleName('10 on a d10, double; 7 on a d10, success; 4 on a d10');
  await button(page, 'Decrease Dice pool').click();
  await expect(page.locator('.faces')).toHaveAccessibleName(/; 4, not counted$/);
  await expectAccessible(page);
  await button(page, 'Increase Dice pool').click();
  await button(page, 'Remove last').click();
  await tap(page, 9);
  await expect(output(page, 'successes')).toHaveText('4');
  await tap(page, 1);
  await expect(control(page, 'faces')).toHaveValue('1');
  await button(page, 'Undo').click();
  await expect(output(page, 'successes')).toHaveText('4');
});

test('a total’s dice are tapped in too, and 00 is 100', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?drl=4&level=4');
  await button(page, /^Tap in/).click();
  await tap(page, 3, 4, 5);
  await expect(output(page, 'throw')).toHaveText('16');
  await openCalculator(page, 'tools/worship/?worshippers=40');
  await button(page, /^Tap in/).click();
  await tap(page, '00', '00');
  await expect(control(page, 'roll')).toHaveValue('100');
});

test('a spirit combat is played a round at a time, stepped back and reloaded', async ({ page }) => {
  await openCalculator(page, 'tools/spirit-combat/?mp=14&fetch=10&enemy=4');
  await tap(page, 10, 10, 3, 90, 99);
  await expect(output(page, 'enemy-now')).toHaveText('1');
  await expect(page.locator('.meter rect').last()).toHaveAttribute('width', '25%');
  await tap(page, 20, 20, 2, '00', '03', 1);
  await expect(output(page, 'result')).toHaveText('Won');
  await expect(button(page, /^Roll a round/)).toBeDisabled();
  await expect(page).toHaveURL(/3,\+1$/);
  await page.reload();
  await expect(output(page, 'fetch-now')).toHaveText('9');
  await expectAccessible(page);
  await button(page, 'Step back').click();
  await expect(control(page, 'faces')).toHaveValue('10, 3, 99');
  await button(page, /^Roll a round/).click();
  await expect(page.locator('.remark')).toContainText('Round 2');
});

test('keys that come faster than frames are all kept', async ({ page }) => {
  await openCalculator(page, 'tools/pool/?pool=12&difficulty=3');
  await control(page, 'faces').pressSequentially('7 8 9 10 1 2 3 4 5 6 7 8');
  await expect(output(page, 'successes')).toHaveText('7');
});

test('a stepper leaves refused text alone', async ({ page }) => {
  await openCalculator(page, 'tools/rarity/?spirit=ghost&skill=69x');
  await button(page, 'Increase Skill %').click();
  await expect(control(page, 'skill')).toHaveValue('69x');
});

test('a contradiction is settled in one tap, and that can be undone', async ({ page }) => {
  await openCalculator(page, 'tools/supplication/?attitude=neutral&faces=1,2');
  await control(page, 'total').fill('7');
  await button(page, 'Use 7').click();
  await expect(output(page, 'reaction')).toHaveText('Negotiation');
  await button(page, 'Undo').click();
  await expect(control(page, 'faces')).toHaveValue('1,2');
});

test('Back from an anchor keeps what was typed since', async ({ page }) => {
  await openCalculator(page, 'shaman/finding-spirits/?spirit=ghost&skill=50');
  await page.getByRole('link', { name: /Work it out/ }).click();
  await control(page, 'skill').fill('80');
  await page.goBack();
  await expect(page).toHaveURL(/skill=80$/);
  await expect(output(page, 'chance')).toHaveText('68%');
});

test('translated page: results follow the inputs after the browser swaps the text nodes', async ({ page }) => {
  const translate = () =>
    page.locator('form.calculator').evaluate((form) => {
      const walker = document.createTreeWalker(form, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode())
        if (!walker.currentNode.parentElement.closest('font, option')) texts.push(walker.currentNode);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    });
  await openCalculator(page, 'tools/rarity/?spirit=hellion&skill=69&mp=18');
  for (const [skill, chance] of [
    ['90', '48'],
    ['80', '38'],
  ]) {
    await translate();
    await control(page, 'skill').fill(skill);
    await expect(output(page, 'chance')).toHaveText(`${chance}%`);
    await expect(output(page, 'odds')).toHaveText(`${chance}.0%`);
    await expect(page.locator('.working')).toContainText(`skill ${skill}`);
  }
});

test('history limit: the address catches up, and the roll is still made', async ({ page }) => {
  await openCalculator(page, 'tools/worship/?worshippers=40');
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await button(page, 'Increase Worshippers').click();
  await button(page, /^Roll/).click();
  await expect(output(page, 'result')).not.toBeEmpty();
  await expect.poll(async () => (await stored(page)).rolls[0]?.values.worshippers).toBe('41');
  await page.evaluate(() => delete history.replaceState);
  await expect(page).toHaveURL(/worshippers=41&roll=\d+/);
});

test('a long Rune name does not widen the page', async ({ page }) => {
  await openCalculator(page, `tools/node/?rolls=6,9,4&names=${'W'.repeat(200)}`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a subtracted die is drawn with its minus', async ({ page }) => {
  await openCalculator(page, 'tools/dice/?dice=1d6-1d6%2B20&faces=5,2');
  await expect(page.locator('.faces')).toHaveText('−');
  await expect(output(page, 'total')).toHaveText('23');
});

test('a pinned ancestor prints its stat block', async ({ page }) => {
  await store(page, { pins: [calculatorPin('a', 'ancestor', { intensity: '2', roll: '2', chosen: 'heroic' })] });
  await openCalculator(page, 'screen/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Spectral Combat: 70%', { exact: true })).toBeVisible();
  await expect(page.locator('.on-paper')).toContainText('Picks you choose: Heroic ability');
});
