import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { fileIn, packed } from '../../../src/browser/store/links';
import { readExport } from '../../../src/lib/saving/reading';
import { play } from '../../../src/lib';

const [FORMAT_1, FORMAT_2] = [1, 2].map((version) =>
  JSON.parse(readFileSync(`tests/fixtures/format-${version}.json`, 'utf8')),
);
const read = (json) => readExport(new Blob([typeof json === 'string' ? json : JSON.stringify(json)]), 'That file');

it('opens format 1 whole', async () => {
  expect(await read(FORMAT_1)).toEqual({ data: FORMAT_1, characters: [] });
});

it('opens format 2 whole, and its characters come to the same sheets as ever', async () => {
  const { data, characters } = await read(FORMAT_2);
  expect(data).toEqual(FORMAT_1);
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

it('opens a link of format 2', async () => {
  const { characters } = await readExport(
    await fileIn(readFileSync('tests/fixtures/format-2-link.txt', 'utf8')),
    'That link',
  );
  expect(characters).toEqual([FORMAT_2.characters[0]]);
});

const text = JSON.stringify(FORMAT_2);
const many = (count) => Array.from({ length: count }, (_, at) => ({ ...FORMAT_2.characters[0], id: `c${at}` }));

it.each([
  ['cut off', () => text.slice(0, -40), /damaged or cut off/],
  ['newer', () => ({ ...FORMAT_2, version: 3 }), /newer Spirit Codex \(format 3; this one reads up to 2\)/],
  ['over 20 MB', () => text + ' '.repeat(20_000_000), /limit of 20 MB/],
  ['over 100 characters', () => ({ ...FORMAT_2, characters: many(101) }), /limit of 100 characters/],
  ['without its characters', () => ({ ...FORMAT_1, version: 2 }), /list of characters is missing/],
  ['with a damaged entry', () => text.replace('"turn":2', '"turn":"two"'), /Entry 2 .* damaged/],
])('refuses a file that is %s', async (_, file, cause) => {
  expect(await read(file())).toEqual({ impossible: expect.stringMatching(cause) });
});

it('opens a link with a bracket or a full stop after it, and refuses any that is cut off or changed', async () => {
  const link = await packed(FORMAT_2.characters[0]);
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
