import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { calculate, CALCULATORS } from '../../../src/lib';
import { DECLARATIONS } from '../../../src/lib/systems';
import { open } from '../../support/calculators';
import { typedInto } from '../../support/typing';

test('Mugumma’s search, from a query or a record', () => {
  const answer = calculate('rarity', 'spirit=hellion&skill=69&mp=18');
  expect(answer).toMatchObject({
    headline: 'Difficulty: 60 · Chance: 27%',
    results: { chance: { label: 'Chance', text: '27%', value: 27 }, odds: { value: 27 }, result: { text: '' } },
    refused: {},
    link: '/tools/rarity/?spirit=hellion&skill=69&mp=18',
  });
  expect(calculate(' Rarity', { spirit: 'hellion', skill: 69, MP: '18', roll: null })).toEqual(answer);
});

test('what is left out is awaited, and never the example’s', () => {
  expect(calculate('worship')).toMatchObject({ results: { odds: { text: '' } }, awaited: ['worshippers'] });
});

test('a refusal, an impossible request and an unknown calculator are answers', () => {
  expect(calculate('dice', 'dice=99999999d99999999').refused).toEqual({ dice: expect.stringContaining('100 dice') });
  expect(calculate('rarity', 'spirit=bad-man&weaker=1').impossible).toMatch(/no weaker form/);
  for (const name of ['nothing', 'constructor', '']) expect(calculate(name).impossible).toMatch(/no such calculator/);
});

test('a lead carries a ruling that belongs to its own calculator', () => {
  const { leads } = calculate('intensity', 'pow=20&ancestor-picks=two');
  const { tool, values } = leads.find(({ label }) => label === 'As an ancestor');
  expect(calculate(tool, values).results).toMatchObject({ pow: { value: 20 }, picks: { value: 2 } });
});

test('all 33 are listed with their inputs', () => {
  expect(CALCULATORS).toHaveLength(33);
  expect(CALCULATORS.find(({ name }) => name === 'worship').inputs[0]).toEqual({
    name: 'worshippers',
    label: 'Worshippers',
    allowed: 'a whole number from 0 to 10,000',
  });
});

test.each([...DECLARATIONS])('%s answers any text as its link does, in plain JSON', (name, { inputs, example }) => {
  const hostile = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('9'.repeat(400), '1,'.repeat(50_000), '\ud800', '%'),
  );
  const typed = Object.entries(inputs).map(([input, declared]) => [
    input,
    fc.oneof({ arbitrary: typedInto(declared), weight: 12 }, { arbitrary: hostile, weight: 1 }),
  ]);
  const property = fc.property(fc.record(Object.fromEntries(typed), { requiredKeys: [] }), (changes) => {
    const answer = calculate(name, { ...example, ...changes });
    expect(JSON.parse(JSON.stringify(answer))).toStrictEqual(answer);
    const site = open(answer.link.replace(/^\/tools\/([a-z-]+)\//, '$1'));
    expect(Object.keys(answer.refused)).toEqual(site.refused);
    for (const [result, { text, value }] of Object.entries(answer.results)) {
      expect(text).toBe(site.shown[result] ?? '');
      const written = /^[+−]?[\d,]+(\.\d+)?(?=%?$| [A-Za-z]+$)/.exec(text)?.[0];
      if (written && !['runes', 'so-far'].includes(result)) {
        expect(Math.abs(value - Number(written.replace('−', '-').replaceAll(',', ''))), result).toBeLessThan(0.051);
      }
    }
  });
  return fc.assert(property, { seed: 11, numRuns: 40 });
});
