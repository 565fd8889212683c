import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { filesIn, fragmentFor } from '../../../src/browser/store/links';
import { play } from '../../../src/lib';
import { GAMES } from '../../../src/lib/systems';
import { combined, readFile } from '../../../src/lib/saving/reading';
import { fileText, fileTexts } from '../../../src/lib/saving/writing';
import { played } from '../../support/play';

const readExport = (file, subject) => readFile(file, subject, [...GAMES.keys()]);
const fileIn = async (link) => (await filesIn(link))[0];
const [FORMAT_1, FORMAT_2] = [1, 2].map((version) =>
  JSON.parse(readFileSync(`tests/fixtures/format-${version}.json`, 'utf8')),
);
const read = (json) => readExport(new Blob([typeof json === 'string' ? json : JSON.stringify(json)]), 'That file');

it('opens format 1 whole', async () => {
  expect(await read(FORMAT_1)).toMatchObject({ lists: [FORMAT_1], rolls: FORMAT_1.rolls, journals: [] });
});

it('opens format 2 whole, and its characters come to the same sheets as ever', async () => {
  const { lists, journals: characters } = await read(FORMAT_2);
  expect(lists).toEqual([FORMAT_1]);
  expect(characters).toEqual(FORMAT_2.characters);
  const [druid, animist] = characters.map(play.sheet);
  // 101 IP, less 15, halved once. The summons was undone.
  expect(druid).toMatchObject({
    name: 'Åsa',
    day: 2,
    drl: 4.5,
    sp: 37,
    ip: 43,
    spirit: 0,
    media: [{ cycle: 'druid', bonus: 5 }],
  });
  expect(animist).toMatchObject({
    cursed: true,
    debts: [
      { total: 9, due: 34 },
      { total: 5, state: 'overdue' },
      { total: 3, due: 11 },
    ],
  });
});

it('opens format 3 whole, with the sheet that its two runs come to', async () => {
  const file = JSON.parse(readFileSync('tests/fixtures/format-3.json', 'utf8'));
  const { characters, tables, pinInputs, lastInputs, rolls } = file;
  expect(await read(file)).toMatchObject({ journals: [...characters, ...tables], pinInputs, lastInputs, rolls });
  // 40 − 5 − 3 SP, and one night that both copies passed.
  expect(play.sheet(characters[0])).toMatchObject({ day: 2, sp: 32, ip: 50, attention: [] });
});

it('opens a link of format 2', async () => {
  const { journals: characters } = await readExport(
    await fileIn(readFileSync('tests/fixtures/format-2-link.txt', 'utf8')),
    'That link',
  );
  expect(characters).toEqual([FORMAT_2.characters[0]]);
});

const text = JSON.stringify(FORMAT_2);
const many = (count) => Array.from({ length: count }, (_, at) => ({ ...FORMAT_2.characters[0], id: `c${at}` }));

it.each([
  ['cut off', () => text.slice(0, -40), /damaged or cut off/],
  ['newer', () => ({ ...FORMAT_2, version: 4 }), /newer Spirit Codex \(format 4; this one reads up to 3\)/],
  ['over 20 MB', () => text + ' '.repeat(20_000_000), /limit of 20 MB/],
  ['over 100 characters', () => ({ ...FORMAT_2, characters: many(101) }), /characters holds at most 100/],
  ['without its characters', () => ({ ...FORMAT_1, version: 2 }), /characters is missing/],
  ['another program’s', () => '{"version":7}', /not Spirit Codex data/],
  ['null', () => 'null', /not Spirit Codex data/],
  ['lacking a list', () => ({ ...FORMAT_1, kept: undefined }), /kept is missing/],
  ['with an unknown field', () => ({ ...FORMAT_1, notes: [] }), /notes is not a known field/],
  ['with one id twice', () => ({ ...FORMAT_1, pins: [FORMAT_1.pins[0], FORMAT_1.pins[0]] }), /pins has an id twice/],
  ['with a 7 on a d6', () => text.replace('"face":3', '"face":7'), /rolls.0.dice.0/],
  ['linking off the site', () => text.replace('"/shaman/nodes/"', '"//example.org"'), /rolls.1.page/],
  ['with a time in another form', () => text.replace('2026-03-01T19:30:00.000Z', '1 March'), /kept.0.at is not a time/],
])('refuses a file that is %s', async (_, file, cause) => {
  expect(await read(file())).toEqual({ impossible: expect.stringMatching(cause) });
});

it('opens a link with a bracket or a full stop after it, and refuses any that is cut off or changed', async () => {
  const link = await fragmentFor(FORMAT_2.characters[0]);
  expect(await (await fileIn(`${link}).`)).text()).toContain('Åsa');
  const changed = link.slice(0, 200) + (link[200] === 'A' ? 'B' : 'A') + link.slice(201);
  for (const spoilt of [changed, ...[0, 1, 2, 3, 4, 100].map((less) => link.slice(0, -2 - less)), '#character=']) {
    expect((await fileIn(spoilt)).impossible).toMatch(/cut off or damaged/);
  }
});

it('stops unpacking a link at 20 MB', async () => {
  const link = `#character=${gzipSync(Buffer.alloc(21_000_000)).toString('base64url')}z`;
  expect((await fileIn(link)).impossible).toMatch(/limit of 20 MB/);
});

it('names a damaged character, and opens the others', async () => {
  const { journals, damaged } = await read(text.replace('"turn":2', '"turn":"two"'));
  expect([journals, damaged]).toEqual([
    [FORMAT_2.characters[1]],
    [{ name: 'Åsa', why: 'Entry 2 of its journal is damaged.' }],
  ]);
});

it('keeps a time’s offset, and whatever a newer edition has added to an entry', async () => {
  const at = '2026-03-02T01:00:00+05:30';
  expect((await read(text.replace('2026-03-01T19:30:00.000Z', at))).lists[0].kept[0].at).toBe(at);
  const character = play.example('anima');
  Object.assign(character.entries[1], { wings: 2, effects: [{ do: 'fly', to: [1] }] });
  expect((await read(fileText({ journals: [character] }))).journals).toEqual([character]);
});

it('leaves nothing out past the limit for a file, and puts the files together in any order', async () => {
  const long = played(
    'druid',
    ...Array.from({ length: 60 }, (_, at) => `note?text=${String(at).repeat(400)}`),
  ).character;
  const saved = { journals: [FORMAT_2.characters[0], long], rolls: FORMAT_1.rolls, lastInputs: { dice: '?dice=2d6' } };
  const texts = fileTexts(saved, 25_000);
  expect(texts.length).toBeGreaterThan(3);
  expect(texts.filter((each) => Buffer.byteLength(each) > 25_000)).toEqual([]);
  for (const order of [texts, texts.toReversed()]) {
    const contents = combined(await Promise.all(order.map(read)));
    expect(contents).toMatchObject({ ...saved, journals: expect.arrayContaining(saved.journals), damaged: [] });
  }
});
