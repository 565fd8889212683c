import { describe, expect, test } from 'vitest';
import { ABILITIES } from '../../../src/lib/shaman/abilities';
import { open } from '../../support/calculators';

describe('what a level costs', () => {
  const FIVE = 'level,level,level,level,level';

  test.each([
    ['level', '0', '1'],
    [FIVE, '10', '5'],
    [`${FIVE},taboo`, '10', '0'],
    [`${FIVE},taboo,level`, '10', '1'],
    [`${FIVE},taboo,level&after-taboo=one-point`, '11', '2'],
    ['level,level,taboo,taboo,level,level', '1', '1'],
    ['level,level,taboo,taboo,level,level&after-taboo=one-point', '4', '3'],
    ['taboo,level,level,level', '1', '2'],
    ['taboo,level,level,level&after-taboo=one-point', '3', '3'],
    [Array(100).fill('level').join(), '4,950', '100'],
    ['', '0', '0'],
    ['level,spell', undefined, undefined],
  ])('%s', async (steps, spent, next) => {
    const { shown } = open(`ability-cost?steps=${steps}`);
    expect([shown.spent, shown.next]).toEqual([spent, next]);
  });

  test('Bottasin can pay 4 points with 1 INT and 1 other', async () => {
    const { listings } = open('ability-cost?steps=level,level,level,level');
    expect(listings[0].items.map(({ text }) => text)).toEqual([
      '4 from stats other than INT',
      '1 INT and 1 from stats other than INT',
    ]);
  });
});

describe('what a level does', () => {
  const effects = async (query) => open(`ability?ability=${query}`).results.map(({ text }) => text);

  const AT_LEVEL_3 = {
    'conceal-fetch': ['3 kinds of sight or spell', 'Second Sight, Mystic Vision, Soul Sight'],
    'cure-disease': ['3d6', '3–18, average 10.5', '3 MP'],
    'hide-soul': ['30 MP', '3 MP'],
    'magic-attack': ['+3 MP'],
    'magic-defense': ['+3 MP'],
    'mind-expansion': ['9d6', '9–54, average 31.5'],
    possession: ['1 hit location table besides your own', '1d6 general hit points lost'],
    'power-within': [
      '3d6',
      '3–18, average 10.5',
      '+30%',
      '3 points, not a cult special',
      '3 hit points and 3d6 fatigue',
    ],
    'enhanced-second-sight': ['3 of 10'],
    'self-resurrection': ['1 day', expect.stringContaining('POW')],
    'show-spirit': ['3 × fetch’s POW in metres', '3 MP', 'Every spirit, plain to see', '1 × fetch’s POW in metres'],
    'soul-expansion': ['+3'],
    'spell-barrage': ['4', expect.stringContaining('DEX SR'), expect.stringContaining('1 MP')],
    'spell-extension': ['3', expect.stringContaining('daily recovery')],
    'spirit-affinity': ['+30%', '+60%', '−30%', '−1 at any level'],
    'spirit-defense-ability': ['9 MP'],
    'spirit-mastery': ['+3 MP', '1d3+3 MP'],
    'spirit-trapping': ['3', expect.stringContaining('current MP')],
  };

  test('every ability has its hand calculation', () => expect(Object.keys(ABILITIES)).toEqual(Object.keys(AT_LEVEL_3)));

  test.each(Object.entries(AT_LEVEL_3))('%s at level 3', async (ability, expected) => {
    expect(await effects(`${ability}&level=3`)).toEqual(expected);
  });

  test.each([
    ['spirit-defense-ability&level=5', '15 MP'],
    ['possession&level=1', 'Own species'],
    ['possession&level=2', 'Any creature with your hit locations'],
    ['self-resurrection&level=8', '1 SR'],
    ['mind-expansion&level=100', '300d6'],
    ['hide-soul&level=0', undefined],
    ['flight&level=1', undefined],
  ])('%s', async (query, chief) => expect((await effects(query))[0]).toBe(chief));

  test('Show Spirit shares its MP between radius and clarity', async () => {
    expect(await effects('show-spirit&level=1&fetch-pow=12')).toEqual([
      '12 m',
      '1 MP',
      expect.stringMatching(/shadows/),
      '12 m',
    ]);
    expect(await effects('show-spirit&level=7&fetch-pow=12')).toEqual([
      '84 m',
      '7 MP',
      'Each spirit’s exact POW',
      '36 m',
    ]);
  });

  test.each([
    ['self-resurrection&level=9', '1 SR', /past level 8/],
    ['enhanced-second-sight&level=11', '10 of 10', /past level 10/],
  ])('%s says where the rules stop', async (query, effect, words) => {
    const { shown, warnings } = open(`ability?ability=${query}`);
    expect([shown.effect, warnings[0].text]).toEqual([effect, expect.stringMatching(words)]);
  });
});
