import { expect, it } from 'vitest';
import { playStory } from '../../../src/lib/play/story';

const cast = { action: 'throw', values: { spell: 'Sered Command', roll: '6' }, shows: ['result'] };

it('plays the steps in turn on the ready-made character', () => {
  const { start, scenes } = playStory('druid', [cast, { action: 'wait', values: { days: '1' }, shows: [] }]);
  expect([start, ...scenes].map(({ sheet }) => [sheet.sp, sheet.ip])).toEqual([
    [40, 120],
    [36, 100],
    [36, 50],
  ]);
  expect(scenes[0]).toMatchObject({ results: [{ text: 'Failure' }], rolled: ['Roll (R): 6'] });
});

it('names a step that the rules refuse, or whose result is misspelt', () => {
  expect(() => playStory('druid', [cast, { action: 'dismiss', shows: [] }])).toThrow(/^Step 2 of the druid/);
  expect(() => playStory('druid', [{ ...cast, shows: ['reslt'] }])).toThrow(/result "reslt"/);
});
