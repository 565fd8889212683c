// One of three stored characters has an entry with no text.
import { played } from '../support/play';
import { expect, test } from './site';
import {
  button,
  downloaded,
  eraseStorage,
  importAll,
  importText,
  NOTHING,
  readDatabase,
  storedCharacters,
  writeDatabase,
} from './stored';

const names = (page) => page.locator('.party .card-name');
const notice = (page) => page.locator('.party .notice, .screen > .notice').filter({ hasText: 'Bryn' });
const fileOf = (...characters) => JSON.stringify({ ...NOTHING, version: 2, characters });

const bryn = () => played('druid?name=Bryn&sp-total=500', ...Array(130).fill('adjust?sp=-1')).character;
const others = () => ['anima?name=Ash', 'shaman?name=Oru'].map((start) => played(start).character);

async function damage(page, { id }, isRecent) {
  const { heads, pages } = await readDatabase(page);
  const entries = isRecent ? heads.find(([key]) => key === id)[1].recent : pages.find(([[key]]) => key === id)[1];
  delete entries[4].text;
  await writeDatabase(page, { heads, pages });
  await page.reload();
  return entries[4];
}

for (const [where, isRecent] of Object.entries({ 'among the recent ones': true, 'before the checkpoint': false })) {
  test(`a damaged entry ${where} is named, downloaded, replaced or deleted, and holds up no other`, async ({
    page,
  }) => {
    const character = bryn();
    await page.goto('screen/');
    await importAll(page, fileOf(character, ...others()));
    const entry = await damage(page, character, isRecent);
    const exported = await downloaded(page, 'Export');
    await expect(page.locator('.toast:visible')).toContainText('Bryn marked as damaged');
    await expect(notice(page)).toContainText(`Bryn cannot be opened. Entry ${entry.turn} of its journal is damaged.`);
    await expect(names(page)).toHaveText(['Ash', 'Oru']);
    const [{ stored }] = JSON.parse(await downloaded(page, 'Download it')).damaged;
    expect(stored.entries).toEqual(character.entries.map((each) => (each.id === entry.id ? entry : each)));

    await importText(page, fileOf(character));
    await expect(page.getByRole('dialog')).toContainText('replaces the damaged one');
    await button(page, 'Add to mine').click();
    await expect(page.locator('.party .character-card', { hasText: 'Bryn' })).toContainText('370 SP');
    await expect(notice(page)).toHaveCount(0);

    await damage(page, character, isRecent);
    await downloaded(page, 'Export');
    await button(page, 'Delete…').click();
    await button(page, 'Delete Bryn').click();
    await expect(notice(page)).toHaveCount(0);
    expect(await storedCharacters(page)).toHaveLength(2);

    await page.goto('about/');
    await eraseStorage(page);
    await page.goto('screen/');
    await importText(page, exported);
    await expect(page.getByRole('dialog')).toContainText('Bryn cannot be opened');
    await button(page, 'Add to mine').click();
    await expect(names(page)).toHaveText(['Ash', 'Oru']);
  });
}
