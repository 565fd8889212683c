import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { playStory } from '../../../src/lib/play/story';

const cast = { action: 'throw', values: { spell: 'Sered Command', roll: '6' }, shows: ['result'] };

it('plays the steps in turn on the ready-made character', () => {
  const { start, scenes } = playStory('druid', [cast, { action: 'wait', values: { days: '1' }, shows: [] }]);
  expect([start, ...scenes.map(({ sheet }) => sheet)].map(({ sp, ip }) => [sp, ip])).toEqual([
    [40, 120],
    [36, 100],
    [36, 50],
  ]);
  expect(scenes[0]).toMatchObject({ results: [{ text: 'Failure' }], working: [{ text: 'Roll (R)', value: '6' }] });
  expect(scenes[1]?.changes).toEqual([{ unit: 'IP', from: 100, to: 50 }]);
});

it('names a step that the rules refuse, or whose result is misspelt', () => {
  expect(() => playStory('druid', [cast, { action: 'dismiss', shows: [] }])).toThrow(/^Step 2 of the druid/);
  expect(() => playStory('druid', [{ ...cast, shows: ['reslt'] }])).toThrow(/result "reslt"/);
  expect(() => playStory('druid', [{ ...cast, working: ['Thow'] }])).toThrow(/no working has "Thow"/);
});

async function published(system: string) {
  const { steps } = parse(readFileSync(`src/content/${system}/example.yaml`, 'utf8'));
  const explainer = await import(`../../../src/lib/${system}/play/explainer.ts`);
  return playStory(
    system,
    steps.map((step: object) => ({ shows: [], ...step })),
    explainer.default,
  );
}

/** Works out the sum in a line as a reader would. Undefined if the line has none. */
function byHand(text: string): number | undefined {
  const [sum = '', note = ''] = (text.split(/: |, then /).at(-1) ?? '').split(', ');
  if (!/ [+−×÷] /.test(sum)) return undefined;
  const symbols = sum
    .replace(/on a d\d/, '')
    .replaceAll('−', '-')
    .replaceAll('×', '*')
    .replaceAll('÷', '/');
  const exact = Number(runInNewContext(symbols.replace(/[^\d.+*/()-]/g, '')));
  const limit = Number(note.match(/\d+/)?.[0]);
  if (note.startsWith('held to')) return limit > 50 ? Math.min(limit, exact) : Math.max(limit, exact);
  if (note.startsWith('at least')) return Math.max(limit, exact);
  return note === 'rounded down' ? Math.floor(exact) : exact;
}

it.each(['anima', 'binding', 'druid', 'shaman', 'summoning'])('every sum in the %s example adds up', async (system) => {
  const { stats, scenes } = await published(system);
  const lines = scenes.flatMap(({ working }) => working);
  expect([...stats, ...lines].map(({ text, value = '' }) => text + value).join()).not.toMatch(
    /undefined|NaN|odds|average/i,
  );
  const sums = lines.filter(({ text }) => byHand(text) !== undefined);
  expect(sums.length).toBeGreaterThan(1);
  for (const { text, value = '' } of sums) expect(parseFloat(value), text).toBeCloseTo(byHand(text) ?? NaN);
});

it('shows the chances and drains of each round of Oru’s fight', async () => {
  const { scenes } = await published('shaman');
  const fight = scenes.find(({ line }) => line.action === 'spirit-combat');
  expect(fight?.working.map(({ text, value }) => value ?? text)).toEqual([
    ...['Round 1: 17 MP against 10', '85%', '2 MP', '15%', '2 MP'],
    ...['Round 2: 17 MP against 8', '95%', '4 MP', '5%', 'Miss'],
    ...['Round 3: 17 MP against 4', '95%', '4 MP', '5%', 'Miss'],
    '0',
  ]);
});

it('leaves Ash with no debt due, and moves Liang’s clock by the hawk’s hour and a week', async () => {
  const [ash, liang] = [await published('anima'), await published('summoning')];
  expect(ash.scenes.at(-1)?.sheet).toMatchObject({ day: 2, attention: [] });
  expect([liang.start, liang.scenes.at(-1)?.sheet]).toMatchObject([
    { day: 8, hour: 8 },
    { day: 15, hour: 9 },
  ]);
});
