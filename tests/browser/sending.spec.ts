// Copies of one character on several devices, and the messages, links and files that pass between them.
import { played } from '../support/play';
import { expectAccessible } from './accessibility';
import { scan } from './camera';
import { BRYN, bring, counter, form, journal, linkTo, loadDice, openSheet, otherDevice, paste } from './characters';
import { control, expect, test } from './site';
import { needGestures } from './stand-ins';
import { button, storedCharacters } from './stored';
import { accept, lastCopied, linkIn, send } from './chat';

const cards = (page) => page.locator('main .character-card');

async function castTangle(page, roll) {
  await button(page, /^Level 3 Tangle/).tap();
  await control(page, 'roll').fill(String(roll));
  await button(page, /^Cast: /).tap();
  await expect(form(page)).toHaveCount(0);
}

test.beforeEach(({ page }) => needGestures(page));

test('a GM and two players swap only chat messages for a game week, and every copy agrees', async ({ page: gm }) => {
  test.slow();
  const [bryn, ash] = [await otherDevice(gm), await otherDevice(gm)];
  await Promise.all([needGestures(bryn), needGestures(ash)]);
  await openSheet(bryn, 'druid?name=Bryn&drl=4&sp-total=40&ip=700', BRYN[1]);
  await openSheet(ash, 'anima?name=Ash', 'add?list=spirits&name=Magpie');
  const chat = [];

  async function tellGm() {
    chat.push(await send(bryn), await send(ash));
    await gm.goto('screen/');
    await expect(button(gm, 'Add…')).toBeVisible();
    await paste(gm, `Bryn: ${chat.at(-2)}\nAsh: here you go ${chat.at(-1)} thanks!`);
    await button(gm, 'Add to mine').tap();
    await expect(form(gm)).toHaveCount(0);
    await expect(cards(gm)).toHaveCount(2);
  }
  async function tellPlayers() {
    for (const [name, player] of Object.entries({ Bryn: bryn, Ash: ash })) {
      await gm.getByRole('link', { name }).tap();
      chat.push(await send(gm));
      await gm.goBack();
      await player.goto(linkIn(chat.at(-1)));
      await accept(player);
    }
  }
  async function sleep(day, ...pages) {
    for (const page of pages) {
      await button(page, /^To morning/).tap();
      await expect(page.locator('main')).toContainText(new RegExp(`day ${day} (at )?08:00`, 'i'));
      // A second tap so soon would count as a double tap.
      await page.waitForTimeout(500);
    }
  }

  await tellGm();
  // The GM passes the first night while Bryn, still on day 1, casts three times.
  await sleep(2, gm);
  for (const roll of [9, 9, 14]) await castTangle(bryn, roll);
  await button(ash, /^Magpie/).tap();
  await loadDice(ash, 3, 4, 3);
  await button(form(ash), /^Roll/).tap();
  await button(ash, /^Take a debt/).tap();
  await button(ash.getByRole('dialog', { name: /^Roll your debt/ }), /^Roll/).tap();
  await button(ash, /^Owe: .* in 7 days/).tap();
  await tellGm();
  await tellPlayers();
  await expect(bryn.locator('.counter b')).toHaveText(['28', '320']);

  for (const day of [3, 4, 5]) await sleep(day, gm, bryn, ash);
  await tellPlayers();
  for (const day of [6, 7, 8]) await sleep(day, gm, bryn);
  await tellGm();
  await tellPlayers();

  // 700 IP, less 60, halved at seven midnights.
  await expect(bryn.locator('.counter b')).toHaveText(['28', '5']);
  await expect(cards(gm).filter({ hasText: 'Bryn' })).toContainText(/day 8 at 08:00.*28 SP.*5 IP/);
  for (const page of [bryn, ash]) await expect(page.locator('.today')).toHaveText('Day 8 08:00');
  await expect(ash.locator('.attention li')).toHaveText([/to Magpie: due today/]);
  await expect(bryn.locator('.attention')).toHaveCount(0);
  expect(await storedCharacters(gm)).toEqual([...(await storedCharacters(bryn)), ...(await storedCharacters(ash))]);
  expect(chat.filter(({ length }) => length > 2000)).toEqual([]);
});

test('one link takes a character to another device, and one more brings it up to date', async ({ page }) => {
  await openSheet(page, ...BRYN);
  const other = await otherDevice(page);
  await other.goto(await send(page, /^Copy link/));
  await expect(other.locator('.linked')).toContainText('New to this device. Nothing is saved yet.');
  await expectAccessible(other, { colours: ['light'] });
  await accept(other);
  await button(page, 'To morning').tap();
  await expect(page.getByText(/A copy last left this device on .*, 1 change ago/)).toBeVisible();
  await other.goto(await send(page, /^Copy link/));
  await expect(other.locator('.linked')).toContainText('It adds 1 entry to yours.');
  await expect(journal(other)).toHaveText([/Time passed/]);
  await accept(other);
  await expect(counter(other, 'Instress Points')).toHaveText('50');
  await expect(page.getByText('change ago')).toHaveCount(0);
  expect(await storedCharacters(other)).toEqual(await storedCharacters(page));
});

test('a long journal’s message updates a recent copy, and one that lacks earlier entries saves nothing', async ({
  page,
}) => {
  const notes = Array.from({ length: 80 }, () => `note?text=${crypto.randomUUID()}`);
  const early = played(...BRYN);
  const late = early.and(...notes);
  await bring(page, late.character);
  await button(page, 'An hour').tap();
  await expect(page.locator('.today')).toContainText('09:00');
  const message = await send(page);
  expect(message.length).toBeLessThanOrEqual(2000);

  const other = await otherDevice(page);
  for (const held of [[], [early.character]]) {
    for (const character of held) await bring(other, character);
    await other.goto(linkIn(message));
    await expect(other.getByRole('alert')).toContainText(/lacks earlier ones.*whole link.*Nothing was saved/);
    expect(await storedCharacters(other)).toEqual(held);
    await other.goto('about/');
  }
  await bring(other, late.character);
  await other.goto(linkIn(message));
  await accept(other);
  await expect(other.locator('.today')).toContainText('09:00');
});

test('a night that both copies passed passes once, and a clash is named until it is settled', async ({ page }) => {
  const game = await openSheet(page, ...BRYN);
  await button(page, /^Level 3 Tangle/).tap();
  await page.getByRole('radio', { name: 'Holly +3' }).tap();
  await control(page, 'roll').fill('11');
  await button(page, /^Cast: /).tap();
  await button(page, 'To morning').tap();
  await expect(page.locator('.today')).toContainText('Day 2');
  await bring(page, game.and('throw?spell=Tangle&sprig=1&roll=5', 'wait?hours=24').character);
  await expect(page.locator('.today')).toHaveText('Day 2 08:00');
  await expect(page.locator('.counter b')).toHaveText(['32', '30']);
  const clash = page.locator('.attention .clash');
  await expect(clash).toContainText(/both used the sprig .*Throw 13.*Throw 19.*The costs stand/);
  await expectAccessible(page);

  await button(clash, /^Undo the first/).dblclick();
  await expect(page.locator('.counter b')).toHaveText(['36', '40']);
  await expect(clash).toHaveCount(0);
  await button(page, /^Bring back/).tap();
  await button(clash, /^Let it stand/).tap();
  await expect(clash).toHaveCount(0);
  await page.reload();
  await expect(page.locator('.counter b')).toHaveText(['32', '30']);
  await expect(clash).toHaveCount(0);
});

test('links are found in pasted text however it is written, and text with none says so', async ({ page, site }) => {
  const [bo, cai] = ['Bo', 'Cai'].map((name) => site + linkTo(played(`druid?name=${name}`).character));
  await page.goto('play/');
  await expect(page.getByText(/Lost a character\?.*tabs, history and bookmarks/)).toBeVisible();
  const field = page.getByLabel('Paste a link or a message');
  const texts = [`${bo} thanks`, `_${bo}_`, `${bo}-`, `<${bo}>.`, bo.replace('#character=', '#character%3D')];
  for (const text of texts) {
    await field.fill(text);
    await expect(form(page).locator('.character-card')).toHaveText([/Bo/]);
    await button(page, 'Close').tap();
  }
  await field.fill('see you on Friday');
  await expect(page.getByRole('alert')).toContainText('no character’s link');
  expect(await storedCharacters(page)).toEqual([]);

  await paste(page, `${bo},${cai}`);
  await button(page, 'Add to mine').dblclick();
  await expect(cards(page)).toHaveText([/Bo/, /Cai/]);
});

test('a journal line copies as two lines and a link, and says who rolled', async ({ page, site }) => {
  await openSheet(page, ...BRYN, 'throw?spell=Tangle&roll=9');
  await button(page, /^Copy for chat: Cast Tangle/).tap();
  expect((await lastCopied(page)).split('\n')).toEqual([
    expect.stringContaining('Bryn'),
    expect.stringMatching(/9 \(typed\) → Cast Tangle .*Throw 14/),
    expect.stringContaining(`${site}tools/throw/?`),
  ]);
  await loadDice(page, 3, 4, 5);
  await button(page, /^Level 3 Tangle/).tap();
  await button(form(page), /^Roll/).tap();
  await button(page, /^Cast: /).tap();
  await button(page, /^Copy for chat: .*Throw 17/).tap();
  expect(await lastCopied(page)).toContain('(rolled by the site)');
});

test.describe('at one table', () => {
  test.use({ deviceScaleFactor: 2 });
  test('a QR code takes a character to another device', async ({ page }) => {
    const { character } = await openSheet(page, ...BRYN);
    await button(page, 'Send a copy').tap();
    const other = await otherDevice(page);
    await other.goto(await scan(page));
    await accept(other);
    expect(await storedCharacters(other)).toEqual([character]);
  });
});

for (const [name, file] of Object.entries({ 'राम सिंह': 'राम-सिंह', 'A\u030Asa': 'Åsa' })) {
  test(`the file of ${file} keeps its name`, async ({ page }) => {
    await openSheet(page, `anima?name=${name}`);
    await page.evaluate(
      () =>
        (HTMLAnchorElement.prototype.click = function () {
          window.savedAs = this.download;
        }),
    );
    await button(page, 'Send a copy').tap();
    await button(page, 'Save as a file').tap();
    expect(await page.evaluate(() => window.savedAs)).toMatch(new RegExp(`^${file}-[\\d-]+\\.json$`));
  });
}
