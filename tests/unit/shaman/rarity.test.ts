import { describe, expect, test } from 'vitest';
import { listedDifficulty } from '../../../src/lib/shaman/difficulty';
import { searchMpNeeded } from '../../../src/lib/shaman/search';
import { open } from '../../support/calculators';

const search = (query) => open(`rarity?${query}`);

describe('difficulty', () => {
  test.each([
    ['dice=1d6%2B6&rarity=common', '9'],
    ['dice=4d6&rarity=common', '12'],
    ['dice=3d6+6&rarity=Rare', '60'],
    ['dice=2d6-2&rarity=uncommon', '8'],
    ['dice=1d8%2B2d4&rarity=very-rare', '72'],
    ['dice=3d6&rarity=common&weaker=1', '18'],
    ['spirit=ghost&dice=3d6&weaker=1', '18'],
    ['spirit=ghost&dice=3d6&weaker=1&rarity-from=list', '18'],
    ['spirit=hellion&dice=4d6+6&rarity-from=list', '72'],
    ['spirit=elemental&dice=4d6', '12'],
    ['spirit=ghost&rarity=very-rare&size=9', '12'],
    ['spirit=hellion', '60'],
    ['spirit=hellion&rarity-from=list', '42'],
    ['spirit=hellion&affinity=1', '45'],
    ['spirit=hellion&affinity=1&rarity-from=list', '32'],
    ['spirit=krarshtide', '144'],
    ['spirit=krarshtide&rarity-from=list', '60'],
    ['spirit=bad-man&rarity-from=list', '240'],
    ['spirit=hollri', '144'],
    ['spirit=passion&strange=1', '48'],
    ['spirit=oread&strange=1', '80'],
    ['spirit=auloniad&modifier=10', '34'],
    ['spirit=ghoul&affinity=1', '23'],
    ['spirit=chonchon&vicinity=-1&affinity=1', '11'],
    ['spirit=spell-uncommon&size=3&vicinity=-1', '9'],
    ['spirit=rune-common&size=2&strange=1&vicinity=2', '120'],
    ['spirit=rune-special&size=3', '144'],
    ['spirit=sorcery&size=5&affinity=1', '68'],
    ['spirit=spectre&size=100', '2,400'],
    ['spirit=ghost&strange=1&vicinity=-1', '12'],
    ['spirit=bad-man&strange=1&vicinity=-1', '240'],
  ])('%s is %s', async (query, difficulty) => {
    const { shown, refused } = await search(query);
    expect([shown.difficulty, refused]).toEqual([difficulty, []]);
  });

  test('a tree spirit runs from Common in a forest to Very Rare on a glacier', async () => {
    const places = await Promise.all(
      [-1, 0, 1, 2].map((shift) => search(`dice=2d6&rarity=uncommon&vicinity=${shift}`)),
    );
    expect(places.map(({ shown }) => shown.rarity)).toEqual([
      'Common, ×1',
      'Uncommon, ×2',
      'Rare, ×4',
      'Very Rare, ×8',
    ]);
  });

  test.each([
    ['spirit=ghost&vicinity=-1', /stops at Common/],
    ['spirit=hellion&vicinity=2', /stops at Very Rare/],
    ['spirit=dreamwraith&size=2', /East Isles/],
    ['spirit=ghost&dice=3d6', /weaker form/],
    ['spirit=ghost&weaker=1', /usual strength/],
    ['spirit=wraith&weaker=1', /usual strength/],
  ])('%s warns', async (query, words) => {
    expect((await search(query)).warnings.map(({ text }) => text)).toEqual([expect.stringMatching(words)]);
  });

  test.each(['spirit=ghost&dice=3d6&weaker=1', 'spirit=elemental&size=2&weaker=1'])(
    '%s gives its own strength, and needs no warning',
    async (query) => expect((await search(query)).warnings).toEqual([]),
  );

  test.each([
    ['rarity=rare', true],
    ['spirit=ghost', false],
  ])('at %s the dice stand among the common inputs: %s', async (query, unfolded) => {
    expect((await search(query)).fields.dice.unfolded).toBe(unfolded);
  });

  test.each(['spirit=bad-man&weaker=1', 'spirit=krarshtide&weaker=1', 'spirit=krarshtide&dice=2d6'])(
    '%s has no weaker form',
    async (query) => {
      const { impossible, shown } = await search(`${query}&skill=90`);
      expect(impossible).toMatch(/no weaker form/);
      expect([shown.difficulty, shown.chance, shown.odds]).toEqual([undefined, undefined, undefined]);
    },
  );

  test.each([
    ['spirit=elemental', 'size'],
    ['spirit=auloniad', 'modifier'],
    ['dice=3d6', 'rarity'],
    ['rarity=rare', 'dice'],
  ])('%s asks for %s', async (query, input) => {
    const { shown, fields } = await search(query);
    expect([shown.difficulty, fields[input].awaited]).toEqual([undefined, true]);
  });

  test('the rule function says what a row still needs', () => {
    expect(listedDifficulty({ spirit: 'spectre' }).impossible).toMatch(/size/);
    expect(listedDifficulty({ spirit: 'auloniad' }).impossible).toMatch(/modifier/);
  });
});

describe('the search', () => {
  test('Mugumma’s working', async () => {
    const { working } = await search('spirit=hellion&skill=69&mp=18&roll=34');
    expect(working.map(({ text, value }) => `${text} = ${value}`)).toEqual([
      'Base for 3d6+6: 3 × 3 + 6 = 15',
      'Multiplier for Rare = ×4',
      'Difficulty: 15 × 4 = 60',
      'Chance: skill 69 − difficulty 60 + 18 MP = 27%',
      'Rolled 34; at 27% a failure is 28–96 = Failure',
      'Average time to a success: 3.5 hours an attempt ÷ 27.0% = 12.96 hours',
    ]);
  });

  test.each([
    ['spirit=hellion&skill=69', '9%', '9.0%', undefined],
    ['spirit=hellion&skill=69&mp=18&roll=34', '27%', '27.0%', 'Failure'],
    ['spirit=bad-man&skill=90&roll=5', '−150%', '5.0%', 'Success'],
    ['spirit=ghost&skill=150&roll=96', '138%', '95.0%', 'Failure'],
    ['spirit=ghost&skill=62&roll=3', '50%', '50.0%', 'Critical'],
    ['spirit=ghost&skill=62&roll=10', '50%', '50.0%', 'Special'],
    ['spirit=ghost&skill=62&roll=98', '50%', '50.0%', 'Fumble'],
    ['spirit=ghost&skill=69%25&roll=00', '57%', '57.0%', 'Fumble'],
    ['spirit=ghost&skill=0', '−12%', '5.0%', undefined],
    ['spirit=ghost&affinity=1&skill=20&roll=00', '20%', '100.0%', 'Success'],
    ['spirit=ghost&affinity=1', undefined, '100.0%', 'Success'],
    ['dice=1d6-3&rarity=rare&skill=40', '40%', '40.0%', undefined],
  ])('%s', async (query, chance, odds, result) => {
    const { shown } = await search(query);
    expect([shown.chance, shown.odds, shown.result]).toEqual([chance, odds, result]);
  });

  test.each([
    ['skill=69&wanted=27', '18'],
    ['skill=69&wanted=95&mp=10', '86'],
    ['skill=150&wanted=50', '0'],
    ['skill=10&wanted=5', '0'],
    ['skill=10&wanted=6', '56'],
  ])('a Hellion at %s needs %s MP', async (query, mp) => {
    expect((await search(`spirit=hellion&${query}`)).shown['mp-needed']).toBe(mp);
  });

  test('a chance that is never rolled says so', async () => {
    const { results } = await search('spirit=ghost&affinity=1&skill=20');
    expect(results.find(({ name }) => name === 'chance')).toMatchObject({ text: '20%', note: 'not rolled' });
  });

  test('no MP buy more than 95%', () => {
    expect(() => searchMpNeeded({ skill: 50, difficulty: 0, wanted: 96 })).toThrow(RangeError);
  });

  test('even odds take two attempts of 3.5 hours, and an affinity takes none', async () => {
    expect((await search('spirit=ghost&skill=62&hours=4')).shown).toMatchObject({ hours: '4', 'expected-hours': '7' });
    expect((await search('spirit=ghost&affinity=1')).shown['expected-hours']).toBe('0');
  });

  test.each([
    [3, true],
    [10, true],
    [11, false],
  ])('a roll of %i at 50%% offers a node: %s', async (roll, offered) => {
    const { leads } = await search(`spirit=ghost&skill=62&roll=${roll}`);
    expect(leads.some(({ tool }) => tool === 'node')).toBe(offered);
  });

  test.each([
    ['spirit=dragon&dice=3d6&rarity=rare', 'spirit', []],
    ['dice=three&rarity=rare', 'dice', []],
    ['spirit=ghost&dice=three', 'dice', []],
    ['dice=1d6-1d6&rarity=rare', 'dice', []],
    ['dice=1d6-4&rarity=rare', 'dice', []],
    ['spirit=elemental&size=0', 'size', []],
    ['spirit=ghost&vicinity=3', 'vicinity', []],
    ['spirit=ghost&strange=maybe', 'strange', []],
    ['spirit=ghost&rarity-from=book', 'rarity-from', []],
    ['spirit=ghost&mp=-1', 'mp', ['difficulty']],
    ['spirit=ghost&skill=lots', 'skill', ['difficulty']],
    ['spirit=ghost&roll=101', 'roll', ['difficulty', 'chance', 'odds']],
    ['spirit=ghost&wanted=96', 'wanted', ['difficulty', 'chance', 'odds', 'result']],
  ])('%s refuses %s and blanks only what needs it', async (query, input, kept) => {
    const { shown, refused } = await search(`skill=60&roll=20&${query}`);
    expect(refused).toEqual([input]);
    expect(['difficulty', 'chance', 'odds', 'result'].filter((name) => shown[name])).toEqual(kept);
  });
});
