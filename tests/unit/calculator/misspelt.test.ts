import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calculate } from '../../../src/lib/api/calculate';
import { likelyName } from '../../../src/lib/calculator/misspelt';
import { queryOf } from '../../../src/lib/calculator/query';
import { DECLARATIONS, SWITCHES } from '../../../src/lib/systems';
import { CalculatorPage } from '../../support/forms';

describe('the likely name', () => {
  const known = ['medium', 'roll', 'rolls', 'skill', 'one-handed'];
  it.each([
    ['meduim', 'medium'],
    ['medum', 'medium'],
    ['mediums', 'medium'],
    ['nedium', 'medium'],
    ['one_handed', 'one-handed'],
  ])('of %s is %s', (name, likely) => expect(likelyName(name, known)).toBe(likely));

  it.each(['fbclid', 'utm_medium', 'skil', 'mdeuim', 'medium', 'rolls', 'constructor', ''])('of “%s” is none', (name) =>
    expect(likelyName(name, known)).toBeUndefined(),
  );

  // A lead carries its sender's switches to calculators that lack them, where they must be ignored.
  it.each([...DECLARATIONS])('of a switch is no input of %s', (_, { inputs }) => {
    expect(Object.keys(SWITCHES).filter((name) => likelyName(name, Object.keys(inputs)))).toEqual([]);
  });
});

describe('a misspelt parameter', () => {
  const THROW = 'drl=4&level=2&roll=12';

  it('is refused with both names, and blanks what depends on it', () => {
    const { refused, results, link } = calculate('throw', `${THROW}&meduim=3`);
    expect(refused).toEqual({ medium: 'Given as “meduim”. Did you mean “medium”?' });
    expect(results.throw.text).toBe('');
    expect(calculate('throw', link.split('?')[1]).refused).toEqual(refused);
  });
  it('is refused beside the right name too, and under a switch that it misspells', () => {
    expect(Object.keys(calculate('throw', `${THROW}&meduim=3&medium=2`).refused)).toEqual(['medium']);
    expect(Object.keys(calculate('throw', `${THROW}&extra-ps=old`).refused)).toEqual(['extra-sp']);
  });
  it('is ignored when blank, as names that are not ours always are', () => {
    expect(calculate('throw', `${THROW}&meduim=&fbclid=x&utm_source=y`)).toEqual(calculate('throw', THROW));
  });
  it('is accepted by one tap, without the bracket that followed its link', () => {
    const page = new CalculatorPage(`throw?${THROW}&meduim=3)`).takeOffer('medium');
    expect(page.filled).toMatchObject({ drl: '4', level: '2', roll: '12', medium: '3' });
    expect(page.undo().answer.refused).toEqual(['medium']);
  });
  it('ends with any edit of its input', () => {
    expect(new CalculatorPage(`throw?${THROW}&meduim=3`).type('medium', '2').answer.refused).toEqual([]);
  });
  it('keeps the rest of its link when it is the target', () => {
    const page = new CalculatorPage('rarity?spirt=hellion&skill=69&mp=18&roll=20').takeOffer('spirit');
    expect(page.filled).toMatchObject({ spirit: 'hellion', skill: '69', mp: '18', roll: '20' });
  });

  it.each([...DECLARATIONS])('of any input of %s blanks what a bad value would', (name, { inputs, example }) => {
    const texts = ({ results }) => Object.values(results).map(({ text }) => text);
    for (const input of Object.keys(inputs).filter(({ length }) => length >= 4)) {
      const typed = `${input[0]}${input}`;
      const page = new CalculatorPage(`${name}${queryOf({ ...example, [typed]: '1' })}`);
      expect(page.answer.fields[input], input).toMatchObject({
        error: `Given as “${typed}”. Did you mean “${input}”?`,
        offer: { values: { [input]: '1' } },
      });
      expect(page.answer.fields[input].hidden, input).toBeFalsy();
      expect(texts(calculate(name, { ...example, [typed]: '1' })), input).toEqual(
        texts(calculate(name, { ...example, [input]: 'x'.repeat(5001) })),
      );
    }
  });
});

describe('calculate never throws', () => {
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  const ODD = [
    undefined,
    null,
    7,
    7n,
    true,
    [],
    [[]],
    Symbol('x'),
    Object.create(null),
    () => {},
    revoked.proxy,
    '\ud800',
  ];

  it('on any kind of name, values or value', () => {
    for (const odd of ODD) {
      expect(calculate(odd, odd).impossible).toMatch(/^There is no such calculator/);
      expect(calculate('dice', odd).awaited).toEqual(['dice']);
      expect(calculate('dice', { dice: odd, '\ud800': odd }).link).toMatch(/^\/tools\/dice\//);
    }
  });
  it('on generated arguments', () => {
    const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true, withSparseArray: true });
    const property = fc.property(anything, anything, (values, request) => {
      expect(calculate('dice', values).headline).toBeTypeOf('string');
      expect(calculate('supplication', { request }).headline).toBeTypeOf('string');
    });
    fc.assert(property, { seed: 1 });
  });
  it('and refuses a value that has no text', () => {
    const values = {
      dice: Object.create(null),
      get target() {
        throw new Error('unreadable');
      },
    };
    expect(Object.keys(calculate('dice', values).refused)).toEqual(['dice', 'target']);
  });
  it('and takes null and undefined as not given', () => {
    expect(queryOf({ a: null, b: undefined, c: '', d: 0, e: [3, 4] })).toBe('?c=&d=0&e=3,4');
  });
});
