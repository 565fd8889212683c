// Inputs end with their moment. The rules are tested without a browser; these are the controls and hosts that follow them.
import { expectAccessible } from './accessibility';
import { counter, form, journal, openSheet } from './characters';
import { control, expect, openCalculator, output, test } from './site';
import { button } from './stored';

async function tap(scope, ...keys) {
  for (const key of keys) await button(scope.locator('.pad'), String(key)).first().click();
}
const close = (page) => button(form(page), 'Close').click();
const applyButton = (scope) => scope.locator('.apply .primary');
/** Taps a button of the sheet, and waits for its entry. */
async function act(page, name) {
  const latest = await journal(page).first().innerText();
  await button(page.locator('.character'), name).first().click();
  await expect(journal(page).first()).not.toHaveText(latest, { useInnerText: true });
}
async function apply(page, label) {
  await expect(applyButton(form(page))).toHaveText(label);
  await applyButton(form(page)).click();
}

test('a mis-tapped die joins no later roll, and every pad takes back its last tap', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?drl=4&level=4');
  await button(page, /^Tap in/).click();
  await tap(page, 1);
  await button(page, 'New attempt').click();
  await tap(page, 4, 4, 1);
  await button(page, 'Remove last').click();
  await expect(output(page, 'throw')).toBeEmpty();
  await page.reload();
  await tap(page, 5);
  await expect(control(page, 'roll')).toHaveValue('13');

  await openCalculator(page, 'tools/spirit-combat/?mp=14&enemy=9&faces=10,3,99');
  await tap(page, 50);
  await button(page, 'Remove last').click();
  await tap(page, 90, 99, 90, 98);
  await expect(control(page, 'faces')).toHaveValue('10, 3, 99, 99, 98');
});

test('a folded value stands beside the result, and a roll says what it dropped', async ({ page }) => {
  await openCalculator(page, 'tools/throw/?drl=4&level=2&sp=1&one-handed=1&roll=12');
  await expectAccessible(page);
  await button(page, 'Drop One-handed').click();
  await expect(output(page, 'throw')).toHaveText('6');
  await button(page, /^Roll/).click();
  await expect(output(page, 'cost')).toContainText('3 SP');
  await button(page, 'Put back SP spent 1').click();
  await expect(output(page, 'cost')).toContainText('1 SP');
});

test('a find is fought by the remembered shaman, who is in the address on the next visit', async ({ page }) => {
  await openCalculator(page, 'tools/spirit-combat/');
  await control(page, 'mp').fill('15');
  await control(page, 'fetch').fill('10');
  await expect(page).toHaveURL(/fetch=10/);
  await openCalculator(page, 'tools/rarity/?spirit=ghost&skill=62&roll=30&found-mp=9');
  await page.getByRole('link', { name: 'Fight it' }).click();
  await expect(page).toHaveURL(/\?mp=15&enemy=9&fetch=10$/);

  await openCalculator(page, 'tools/spirit-combat/?mp=3&enemy=4');
  await expect(control(page, 'fetch')).toHaveValue('');
  await control(page, 'enemy').fill('5');
  await expect(page).toHaveURL(/enemy=5/);
  await openCalculator(page, 'tools/spirit-combat/');
  await expect(page).toHaveURL(/\?mp=15&enemy=5&fetch=10$/);
});

test('a note is not carried to another result, and a ticked box is resumed', async ({ page }) => {
  await openCalculator(page, 'tools/debt/?tier=minor&total=3&request=A ring');
  await button(page, 'Keep…').click();
  await page.getByRole('textbox', { name: 'Note' }).fill('To the magpie');
  await close(page);
  await control(page, 'total').fill('5');
  await expect(output(page, 'total')).toHaveText('5');
  await button(page, 'Keep…').click();
  await expect(page.getByRole('textbox', { name: 'Note' })).toHaveValue('');

  await page.getByRole('checkbox', { name: /^Send the note/ }).check();
  await page.reload();
  await button(page, 'Keep…').click();
  await expect(page.getByRole('checkbox', { name: /^Send the note/ })).toBeChecked();
});

test('a binder’s evening', async ({ page }) => {
  await openSheet(page, 'binding?name=Oyuna&skill=70&mp=5', 'add?list=fetishes&name=Owl&pow=9');
  const command = () => button(page.locator('.fetishes'), /^Release/).click();
  await command();
  await page.getByText('From Oyuna’s sheet').click();
  await control(page, 'skill').fill('30');
  await expect(button(page, 'Drop Your skill 30')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Drop Your skill 30')).toBeVisible();
  await expect(form(page).locator('summary').first()).not.toContainText('skill');
  await close(page);
  await command();
  await expect(control(page, 'skill')).toHaveValue('30');
  await close(page);
  await act(page, 'A week');
  await command();
  await control(page, 'roll').fill('54');
  await apply(page, 'Command: −1 MP, it obeys');
  await expect(counter(page, 'Magic Points')).toHaveText('4');
});

test('a shaman’s evening', async ({ page }) => {
  await openSheet(page, 'shaman?name=Oru&pow=15&fetch-pow=20&skill=90', 'discorporate');
  await button(page, 'Fight').click();
  await control(page, 'enemy').fill('25');
  await close(page);
  await button(page, 'Search').click();
  await control(page, 'spirit').selectOption('wraith');
  await page.getByText('Place, affinity').click();
  await control(page, 'vicinity').fill('2');
  await control(page, 'spirit').selectOption('ghost');
  await expect(output(page, 'difficulty')).toHaveText('12');
  await control(page, 'hours').fill('1');
  await control(page, 'roll').fill('50');
  await apply(page, 'Search: 1 hour, found');
  await expect(control(page, 'dice')).toHaveValue('4d6');
  await control(page, 'mp').fill('9');
  await apply(page, 'Meet it: Ghost with 9 MP');
  await button(page, 'Fight it').click();
  await expect(control(page, 'enemy')).toHaveValue('9');
  await tap(page, 10, 10, 3, 90, 99);
  await apply(page, 'Pause the fight: it has 6 MP left');
  await expect(page.locator('.met')).toContainText('6 of 9 MP');
});

test('a druid’s evening, on the sheet and on the rule’s page', async ({ page }) => {
  await openSheet(
    page,
    'druid?name=Bryn&drl=4&sp-total=40&ip=7',
    'learn?name=Tangle&level=2',
    'learn?name=Mist&level=1',
  );
  await button(page, /Tangle.*Cast/).click();
  await button(page, 'Spend 1 SP and 5 IP').click();
  await expect(button(page, 'Drop SP spent 1')).toBeVisible();
  await page.getByText('From Bryn’s sheet').click();
  await page.getByRole('radio', { name: 'Mist' }).check();
  await expect(form(page)).toHaveAccessibleName('Cast Mist');
  await close(page);
  await button(page, /^Instress Points/).click();
  await control(page, 'to').fill('99');
  await apply(page, 'Set: Instress Points 99');
  await button(page, /Tangle.*Cast/).click();
  await control(page, 'roll').fill('12');
  await expect(output(page, 'throw')).toHaveText('18');
  await apply(page, 'Cast: −3 SP, −15 IP');
  await expect(counter(page, 'Spell Points')).toHaveText('37');

  const sheet = page.url();
  await openCalculator(page, 'tools/throw/');
  await control(page, 'drl').fill('9');
  await expect(page).toHaveURL(/drl=9/);
  await page.goto(sheet);
  await act(page, 'An hour');
  await page.goBack();
  await expect(control(page, 'drl')).toHaveValue('4');
});

test('a thaumaturge’s evening', async ({ page }) => {
  const start = 'summoning?name=Liang&intelligence=4&occult=4&charisma=3&motes=20&willpower=5';
  await openSheet(page, start, 'demon-research?name=Widow&essence=3&successes=5');
  await button(page, /Widow.*Study/).click();
  await page.getByText('From Liang’s sheet').click();
  await control(page, 'safe').check();
  await control(page, 'successes').fill('4');
  await expect(output(page, 'needed')).toHaveText('18');
  await apply(page, /9 of 18$/);
  await expect(page.locator('.project')).toContainText('9 of 18');

  await button(page, /^Beast/).click();
  await control(page, 'name').fill('Grey');
  await control(page, 'control').fill('1');
  await control(page, 'successes').fill('4');
  await apply(page, /^Call: −3 motes, −1 Willpower/);
  await expect(counter(page, 'Motes')).toHaveText('17');
  await button(page, /^Beast/).click();
  await expect(control(page, 'name')).toHaveValue('');
});

test('an animist’s evening', async ({ page }) => {
  await openSheet(page, 'anima?name=Ash', 'add?list=spirits&name=Crow&attitude=favour');
  await button(page, 'Ask a spirit').click();
  await page.getByRole('radio', { name: 'Neutral' }).check();
  await page.getByRole('radio', { name: 'Demon' }).check();
  await control(page, 'spirit').pressSequentially('Crow King', { delay: 40 });
  await tap(page, 1, 1, 4, 5);
  await apply(page, 'Accept Acquiescence');
  await expect(page.locator('.spirit').last()).toContainText('Crow KingDemon · Neutral');
});
