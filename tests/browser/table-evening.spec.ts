// A GM prepares and runs an evening for two players, each in a browser of their own.
import { play } from '../../src/lib';
import { counter, form, journal, loadDice, openSheet, otherDevice, paste } from './characters';
import { accept, lastCopied, linkIn, send } from './chat';
import { control, expect, test } from './site';
import { needGestures } from './stand-ins';
import { button, cardNames, readDatabase, storedCharacters, textbox } from './stored';

const cardOf = (gm, name) => gm.locator('.character-card', { hasText: name });

/** Opens each player's sheet on a device of its own, and brings them all to the GM's screen. */
async function gather(gm, ...starts) {
  const players = [];
  for (const start of starts) {
    const player = await otherDevice(gm);
    await needGestures(player);
    await openSheet(player, start);
    players.push(player);
  }
  await needGestures(gm);
  await gm.goto('screen/');
  await tellGm(gm, players);
  return players;
}

async function tellGm(gm, players) {
  const messages = [];
  for (const player of players) messages.push(await send(player));
  await paste(gm, messages.join('\n'));
  await button(gm, 'Add to mine').tap();
  await expect(form(gm)).toHaveCount(0);
}

async function tellPlayer(gm, name, player) {
  await gm.getByRole('link', { name }).tap();
  await player.goto(linkIn(await send(gm)));
  await gm.goBack();
  await accept(player);
}

async function writeCard(gm, kind, name, fill) {
  await button(gm, 'Add…').tap();
  await button(gm, kind).tap();
  await textbox(gm, 'Name').fill(name);
  await fill(form(gm));
  await button(gm, 'Keep').tap();
  await expect(form(gm)).toHaveCount(0);
}

async function sendCard(gm, name, player) {
  await button(gm, 'Send…').tap();
  await gm.getByRole('checkbox', { name }).check();
  await button(form(gm), 'Copy link').tap();
  await button(gm, 'Close').tap();
  const sheet = player.url();
  await player.goto(await lastCopied(gm));
  await expect(cardNames(form(player))).toHaveText([name]);
  await button(player, 'Add to mine').tap();
  await expect(cardNames(player.locator('main'))).toHaveText([name]);
  await player.goto(sheet);
}

test('Shaman: a spirit of the GM’s own, a second foe, and a duel between the players', async ({ page: gm }) => {
  test.slow();
  const [oru, kesh] = await gather(gm, 'shaman?name=Oru&pow=12&fetch-pow=20', 'shaman?name=Kesh&pow=10&fetch-pow=8');
  await writeCard(gm, 'Shaman spirit', 'Marsh Wisp', async (card) => {
    await control(card, 'dice').fill('2d6+6');
    await textbox(card, 'Note').fill('Secretly Oru’s aunt');
  });
  await writeCard(gm, 'Shaman spirit', 'Drowned Elder', (card) => control(card, 'mp').fill('17'));
  await sendCard(gm, 'Marsh Wisp', oru);
  expect(JSON.stringify(await readDatabase(oru))).not.toMatch(/aunt|Drowned/);

  // Oru meets the Wisp on his own phone, while the GM puts the Elder in front of him.
  await oru.getByText('Other rolls').tap();
  await button(oru, /^Meet a spirit/).tap();
  await button(form(oru), 'Marsh Wisp').tap();
  await loadDice(oru, 1, 2);
  await button(oru, /^Roll and meet/).tap();
  await expect(journal(oru).first()).toContainText('Marsh Wisp with 9 MP');
  for (const name of [/^Meet.*Drowned Elder/, 'Oru']) await button(gm, name).tap();
  await tellGm(gm, [oru]);
  await expect(cardOf(gm, 'Oru')).toContainText('Marsh Wisp, 9 MP');
  await expect(cardOf(gm, 'Oru')).toContainText('Drowned Elder, 17 MP');

  // On the GM's device Kesh drains 3 MP from Oru, whose fetch makes them up. One Undo takes it back on both sheets.
  await gm.getByRole('link', { name: 'Kesh' }).tap();
  await gm.getByText('Other rolls').tap();
  await button(gm, /^Meet a spirit/).tap();
  await button(form(gm), 'Oru').tap();
  await button(form(gm), /^Meet it/).tap();
  const fight = async () => {
    await button(gm, 'Fight it').tap();
    await control(gm, 'faces').fill('10, 3, 99');
    await button(gm, /^Pause the fight/).tap();
    await expect(form(gm)).toHaveCount(0);
  };
  const fetchOfOru = async () => play.sheet((await storedCharacters(gm))[0]).fetch;
  await fight();
  expect(await fetchOfOru()).toBe(17);
  await button(journal(gm).first(), /^Undo/).tap();
  await expect.poll(fetchOfOru).toBe(20);
  await fight();

  // Oru's sheet changes between rounds, and the next fight starts from it.
  await gm.goto('screen/');
  await gm.getByRole('link', { name: 'Oru' }).tap();
  await button(gm, /^Magic points/).tap();
  await gm.getByRole('textbox', { name: 'Or set it to' }).fill('7');
  await form(gm).locator('.apply .primary').tap();
  await expect(counter(gm, 'Magic points')).toHaveText('7');
  await gm.goto('screen/');
  await gm.getByRole('link', { name: 'Kesh' }).tap();
  await button(gm, 'Fight it').tap();
  await expect(form(gm).locator('.fold summary').first()).toContainText('Enemy’s MP 7');
  await button(gm, 'Close').tap();

  await gm.goto('screen/');
  await tellPlayer(gm, 'Oru', oru);
  await tellPlayer(gm, 'Kesh', kesh);
  await expect(counter(oru, 'Fetch’s MP')).toHaveText('17');
  await expect(kesh.locator('main')).toContainText('7 of 12 MP + 17');
});

test('ANIMA: a spirit that both players ask, their debts, and a week that passes them', async ({ page: gm }) => {
  test.slow();
  const [ash, wren] = await gather(gm, 'anima?name=Ash', 'anima?name=Wren&hour=22');
  await writeCard(gm, 'ANIMA spirit', 'Old Magpie', (card) => textbox(card, 'Note').fill('Wants the ring'));
  await writeCard(gm, 'Note', 'The fair', (card) => control(card, 'due').fill('5'));
  await sendCard(gm, 'Old Magpie', ash);

  // A minor spirit's debt of 3 is due within a week.
  await button(ash, 'Roll a debt').tap();
  await button(form(ash), 'Old Magpie').tap();
  await control(ash, 'faces').fill('3');
  await form(ash).locator('.apply .primary').tap();
  await tellGm(gm, [ash]);
  for (const name of [/^Owe.*Old Magpie/, 'Wren']) await button(gm, name).tap();
  await control(gm, 'faces').fill('3');
  await form(gm).locator('.apply .primary').tap();
  for (const name of ['Ash', 'Wren']) await expect(cardOf(gm, name)).toContainText(/Old Magpie: day 8/);

  await button(gm, 'To morning').tap();
  for (const name of ['Ash', 'Wren']) await expect(cardOf(gm, name)).toContainText('day 2 at 08:00');
  await button(gm, /^A week 3 due/).tap();
  await expect(gm.getByRole('alert')).toContainText(
    /Fell due: .*Old Magpie \(day 8\).*Old Magpie \(day 8\).*The fair \(day 5\)/,
  );
  await tellPlayer(gm, 'Wren', wren);
  await expect(wren.locator('main')).toContainText(/Day 9.*Old Magpie/);
});
