// A fetish's life and a summoning on a phone, with their taps counted.
import { expectAccessible } from './accessibility';
import { counter, countTaps, form, journal, loadDice, openSheet } from './characters';
import { control, expect, openCalculator, output, test } from './site';
import { button, stored } from './stored';

test('a fetish is bought, commanded in 2 taps, recalled in 1, lost with a real die, and broken', async ({ page }) => {
  await openSheet(page, 'binding?name=Oyuna&skill=75&mp=10&silver=500&irs=2');
  await button(page, 'Buy a fetish').tap();
  for (const [name, text] of Object.entries({ name: 'Bear', intensity: '2', roll: '4' })) {
    await control(page, name).fill(text);
  }
  await expect(form(page).locator('.lead')).toHaveCount(0);
  await button(page, 'Buy: −400 silver, −2 IR, 7 days, Bear at Intensity 2 with POW 16').tap();
  const state = page.locator('.fetish .state');
  await expect(state).toHaveText('Held');

  const used = await countTaps(page);
  await loadDice(page, 40);
  await button(page, /^Release and command/).tap();
  await expect(output(page, 'odds')).toHaveText('75.0%');
  await button(page, 'Roll and command: −1 MP unless critical').tap();
  await expect(state).toHaveText('Commanded');
  await expect(counter(page, 'Magic Points')).toHaveText('9');
  await expect(journal(page).first()).toContainText('rolled 40, success');
  expect(await used()).toEqual({ taps: 2, keyboards: 0 });
  await button(page, /^Recall/).tap();
  await expect(state).toHaveText('Held');
  expect((await used()).taps).toBe(3);

  await button(page, /^Release and command/).tap();
  await control(page, 'roll').fill('80');
  await button(page, /^Command: −1 MP, it is loose/).tap();
  await expect(state).toHaveText('Loose, 16 m');
  await expect(button(page, /^Recall/)).toHaveCount(0);
  await button(page, /^More/).tap();
  await expectAccessible(page);
  await button(page, /^Break/).tap();
  await expect(page.locator('.fetish, .attention')).toHaveCount(0);
  expect((await stored(page)).rolls).toMatchObject([{ dice: [{ sides: 100, face: 40 }] }]);
});

test('an elemental is summoned in 3 taps, its terms count down, and a missing trait is typed once', async ({
  page,
}) => {
  await openSheet(page, 'summoning?name=Liang&charisma=3&occult=2&motes=10&willpower=5');
  const used = await countTaps(page);
  await loadDice(page, 7, 10, 1, 2, 3);
  await button(page, 'Elemental 5 dice').tap();
  await control(page, 'name').fill('Cinder');
  await control(page, 'essence').fill('3');
  await button(form(page), /^Roll/).tap();
  await expectAccessible(page, { colours: ['light'] });
  await button(page, 'Summon: −3 motes, it comes, to serve for 7 days').tap();
  await expect(counter(page, 'Motes')).toHaveText('7');
  expect((await used()).taps).toBe(3);
  await expect(page.locator('.being')).toContainText(/truce ends tomorrow at 08:00.*7 days left/);
  await button(page, 'To morning').tap();
  await expect(page.locator('.being')).toContainText(/truce over.*6 days left/);

  await button(page, 'Research a demon').tap();
  for (const [name, text] of Object.entries({ name: 'Octavian', 'your-intelligence': '4', essence: '3' })) {
    await control(page, name).fill(text);
  }
  await loadDice(page, 7, 8, 10, 2, 3, 4);
  await button(form(page), /^Roll/).tap();
  await button(page, 'Study: 7 days, +4 makes 4 of 9, Intelligence 4 goes on the sheet').tap();
  await expect(page.locator('.attention')).toContainText('Cinder’s service ended on day 8.');
  await expectAccessible(page);

  await openCalculator(page, 'summoning/second-circle-demons/');
  await button(page, 'Octavian').tap();
  for (const [name, text] of Object.entries({ pool: '6', essence: '3', progress: '4' })) {
    await expect(control(page, name)).toHaveValue(text);
  }
});

test('a shaman leaves, searches twice, fights a round a tap, traps and rests, and types no number twice', async ({
  page,
}) => {
  await openSheet(page, 'shaman?name=Oru&pow=16&fetch-pow=24&skill=69', 'gain?ability=spirit-trapping');
  await button(page, 'Leave the body').tap();
  await button(page, 'Search').tap();
  await control(page, 'spirit').selectOption('intellect');
  await control(page, 'mp').fill('5');
  await control(page, 'hours').fill('4');
  await control(page, 'roll').fill('90');
  await expect(output(page, 'chance')).toHaveText('68%');
  await expectAccessible(page, { colours: ['light'] });
  await button(page, /^Search: −5 fetch MP, 4 hours, not found/).tap();

  await button(page, 'Search again').tap();
  await expect(control(page, 'mp')).toHaveValue('5');
  await control(page, 'hours').fill('2');
  await control(page, 'roll').fill('50');
  await button(page, /^Search: −5 fetch MP, 2 hours, found/).tap();
  await expect(form(page)).toHaveAccessibleName('Intellect spirit: its MP');
  await control(page, 'dice').fill('2d6');
  await loadDice(page, 2, 3);
  await button(form(page), /^Roll for/).tap();
  await button(page, /^Meet it: .* with 5 MP/).tap();
  await expect(page.locator('.trip')).toContainText('2 searches so far: 6 hours, 10 MP.');

  await button(page, 'Fight it').tap();
  const used = await countTaps(page);
  // The shaman drains 2 and loses 1, then drains the last 3.
  await loadDice(page, 50, 2, 1, 1, 50, 3, 99);
  await button(form(page), /^Roll/).tap();
  await expect(output(page, 'enemy-now')).toContainText('3');
  await button(form(page), /^Roll/).tap();
  expect(await used()).toEqual({ taps: 2, keyboards: 0 });
  await button(page, /^Win: −1 fetch MP/).tap();
  await button(page, 'Trap it').tap();
  await expect(counter(page, 'Fetch’s MP')).toHaveText('13');
  await expectAccessible(page);

  await button(page, 'Come home').tap();
  await button(page, 'Rest 11 h').tap();
  await expect(counter(page, 'Fetch’s MP')).toHaveText('24');
  await expect(page.getByRole('heading', { name: 'In the fetch: 1 of 1' })).toBeVisible();
});
