import { describe, expect, test } from 'vitest';
import { TABLES } from '../../../src/lib/shaman/tables';
import { rowFor, tableFaults } from '../../../src/lib/rules/table';

const table = (name) => TABLES.find(({ id }) => id === `shaman/${name}`);
const cells = (name) => table(name).rows.map((row) => row.cells);
const byFace = (name, sides) => Array.from({ length: sides }, (_, face) => rowFor(table(name).rows, face + 1).id);

test.each(TABLES)('$id has no faults', (each) => expect(tableFaults(each)).toEqual([]));

test('the rarity multipliers', () => {
  expect(cells('rarity-multipliers')).toEqual([
    ['Common', 1, 0],
    ['Uncommon', 2, 1],
    ['Rare', 4, 3],
    ['Very Rare', 8, 7],
  ]);
});

test('the rarity list, with both figures where the formula disagrees', () => {
  const both = (text) => ({ text, ruling: 'shaman/rarity-from' });
  expect(table('rarity-list').rows.map(({ id, cells }) => [id, cells[1], cells[2].split('.')[0]])).toEqual([
    ['elemental', '3 per d6 of POW', 'Common'],
    ['ghost', 12, 'Common'],
    ['intellect', 6, 'Common'],
    ['magic', 12, 'Common'],
    ['power', 9, 'Common'],
    ['spell-common', '3 per d6 of POW', 'Common'],
    ['spell-uncommon', '6 per d6 of POW', 'Uncommon'],
    ['spell-rare', '12 per d6 of POW', 'Rare'],
    ['spell-very-rare', '24 per d6 of POW', 'Very Rare'],
    ['disease', 24, 'Uncommon'],
    ['healing', 24, 'Uncommon'],
    ['passion', 24, 'Uncommon'],
    ['wraith', 24, 'Uncommon'],
    ['chonchon', 42, 'Rare'],
    ['ghoul', 30, 'Rare'],
    ['hellion', both('60 (listed as 42)'), 'Rare'],
    ['auloniad', '24 + a modifier', 'Rare'],
    ['dryad', 24 + 16, 'Rare'],
    ['hag', 24 + 20, 'Rare'],
    ['limoniad', 24 + 20, 'Rare'],
    ['naiad', 24 + 18, 'Rare'],
    ['oread', 24 + 16, 'Rare'],
    ['rune-common', '36 + 12 per point', 'Rare'],
    ['rune-special', '72 + 24 per point', 'Very Rare'],
    ['bad-man', 240, 'Very Rare'],
    ['dreamwraith', '24 per d6 of POW', 'Very Rare'],
    ['hollri', 144, 'Very Rare'],
    ['krarshtide', both('144 (listed as 60)'), 'Very Rare'],
    ['spectre', '24 per SIZ', 'Very Rare'],
    ['sorcery', '72 + 1 per point', 'Very Rare'],
  ]);
});

test('the notes of the rarity list keep the dice and the places', () => {
  const notes = Object.fromEntries(
    table('rarity-list').rows.map(({ id, cells }) => [id, cells[2].replace(/^.*?\. ?/, '')]),
  );
  expect(notes).toMatchObject({
    ghost: 'Usually POW 4d6.',
    hellion: 'MP 3d6+6.',
    'bad-man': 'Always POW 10d6.',
    krarshtide: 'MP at least 2d6+12.',
    hollri: expect.stringMatching(/6d6.*glaciers/),
    dreamwraith: expect.stringContaining('East Isles'),
    naiad: 'A nymph: 24 + 18.',
    wraith: '',
  });
});

describe('the node tables', () => {
  test.each([
    ['node-affinities', 8, 'element power form element-power element-form power-form all-three combination'],
    ['node-elements', 8, 'dark water earth sky storm local local subrune'],
    ['node-powers', 10, 'change stasis harmony disorder life death truth illusion other other'],
    ['node-forms', 6, 'beast chaos man plant spirit combination'],
  ])('%s, face by face', (name, sides, rows) => {
    expect(table(name).roll.ways).toEqual([{ dice: { count: 1, sides } }]);
    expect(byFace(name, sides)).toEqual(rows.split(' '));
  });
});

test('the cost ladder', () => {
  expect(cells('ability-costs').slice(0, 5)).toEqual([
    [1, 0, 0],
    [2, 1, 1],
    [3, 2, 3],
    [4, 3, 6],
    [5, 4, 10],
  ]);
});

test('all 18 abilities link to their pages', () => {
  expect(cells('abilities')).toHaveLength(18);
  for (const { id, cells } of table('abilities').rows) expect(cells[0].rule).toBe(`shaman/${id}`);
});

test('what each Second Sight option needs', () => {
  expect(cells('second-sight-options').map((row) => row[2])).toEqual(['–', 1, '–', 3, '–', '–', 5, 7, 5, 9]);
});

test('the resurrection times', () => {
  const times = ['1 season (8 weeks)', '1 week', '1 day', '1 hour', '1 minute', '1 melee round', 'Your DEX SR', '1 SR'];
  expect(cells('resurrection-times')).toEqual(times.map((time, index) => [index + 1, time]));
});

test('visibility by extra MP', () => {
  const seen = [/shadows/, /Search roll/, /Every spirit/, /Second Sight/, /exact POW/];
  expect(cells('spirit-visibility')).toEqual(seen.map((words, extra) => [extra, expect.stringMatching(words)]));
});

test('five of the nine cults require two taboos', () => {
  const withTwo = table('cult-taboos').rows.filter(({ cells }) => cells[1].includes('(2)'));
  expect(cells('cult-taboos')).toHaveLength(9);
  expect(withTwo.map(({ id }) => id)).toEqual(['ancestor-worship', 'basmoli', 'kolat', 'praxian', 'red-masks']);
});

test.each([
  ['search-results', [/rare.*node.*friendly/, /node/, /spirit sought/, /Nothing/, /other spirit/]],
  ['worship-results', [/95/, /worshippers/, /rolled/, /None/, /GM/]],
])('%s runs from critical to fumble', (name, outcomes) => {
  const grades = ['Critical', 'Special', 'Success', 'Failure', 'Fumble'];
  expect(cells(name).map(([grade, outcome]) => [grade, outcome.text ?? outcome])).toEqual(
    grades.map((grade, index) => [grade, expect.stringMatching(outcomes[index])]),
  );
});

test('the special search result links to the ruling that it states', () => {
  expect(cells('search-results')[1][1].ruling).toBe('shaman/special-search');
});

test('sample grades', () => {
  expect(cells('roll-grades')).toEqual(
    expect.arrayContaining([
      ['5%', '01', '–', '96–00'],
      ['30%', '01–02', '03–06', '97–00'],
      ['50%', '01–03', '04–10', '98–00'],
      ['100%', '01–05', '06–20', '00'],
    ]),
  );
});

test('resistance climbs from 5% to 95% in fives', () => {
  expect(cells('resistance').map((row) => row[1])).toEqual(Array.from({ length: 19 }, (_, row) => `${5 + 5 * row}%`));
  expect([0, 9, 18].map((row) => cells('resistance')[row][0])).toEqual(['−9 or less', '0', '+9 or more']);
});
