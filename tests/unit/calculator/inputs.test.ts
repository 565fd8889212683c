import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { choice, decimal, faces, flag, list, phrase, ratio, rollTotal, whole } from '../../../src/lib/calculator';

const label = 'Test';
const INPUTS = {
  whole: whole({ label, min: -20, max: 5000 }),
  percent: whole({ label, min: 0, max: 200, percent: true }),
  decimal: decimal({ label, min: 0, max: 40 }),
  seconds: decimal({ label, min: 0, above: true, max: 60, fractions: true }),
  ratio: ratio({ label }),
  d100: rollTotal({ label, dice: { count: 1, sides: 100 } }),
  faces: faces({ label }),
  flag: flag({ label }),
  choice: choice({ label, options: { rare: 'Rare', 'very-rare': 'Very Rare' } }),
  list: list({ label, most: 3, options: { level: 'Level', taboo: 'Taboo' } }),
  phrase: phrase({ label, most: 10 }),
};
const read = (kind, text) => {
  const { value } = INPUTS[kind].parse(text);
  return value?.toFraction?.() ?? value;
};

describe('what people type', () => {
  it.each([
    ['whole', '+2', 2],
    ['whole', ' 2 ', 2],
    ['whole', '−3', -3],
    ['whole', '– 3', -3],
    ['whole', '-0', 0],
    ['whole', '007', 7],
    ['whole', '1,200', 1200],
    ['whole', '4.0', 4],
    ['whole', '１２', 12],
    ['percent', '69%', 69],
    ['percent', '69 %', 69],
    ['decimal', '4,625', '37/8'],
    ['decimal', '6,25', '25/4'],
    ['decimal', '.5', '1/2'],
    ['decimal', '4.', '4'],
    ['decimal', '1½', '3/2'],
    ['decimal', '1 1/2', '3/2'],
    ['seconds', '1 / 4', '1/4'],
    ['seconds', '¼', '1/4'],
    ['ratio', '2/3', '2/3'],
    ['ratio', '50 %', '1/2'],
    ['d100', '00', 100],
    ['d100', '05', 5],
    ['faces', '6, 9 4,', [6, 9, 4]],
    ['faces', '3+4;5', [3, 4, 5]],
    ['flag', 'TRUE', true],
    ['flag', '0', false],
    ['choice', ' Very Rare', 'very-rare'],
    ['list', 'Level taboo,level', ['level', 'taboo', 'level']],
  ])('%s reads %s', (kind, text, value) => expect(read(kind, text)).toEqual(value));

  it.each([
    ['whole', '5001', 'Use a whole number from −20 to 5,000.'],
    ['whole', '2.5', 'whole number'],
    ['whole', '1.000', 'whole number'],
    ['whole', '6 9', 'whole number'],
    ['whole', '1e3', 'whole number'],
    ['whole', '0x10', 'whole number'],
    ['whole', '2²', 'whole number'],
    ['whole', '5%', 'whole number'],
    ['decimal', '40.0001', 'from 0 to 40'],
    ['decimal', '1,2,3', 'from 0 to 40'],
    ['decimal', '.', 'from 0 to 40'],
    ['seconds', '0', 'above 0'],
    ['seconds', '1/0', 'above 0'],
    ['ratio', '3/2', 'from 0 to 1'],
    ['d100', '0', '00 is 100'],
    ['d100', '101', 'from 1 to 100'],
    ['faces', '3,x', 'face of each die'],
    ['faces', '3,-1', 'face of each die'],
    ['flag', '2', '1 for on'],
    ['choice', 'constructor', 'rare or very-rare'],
    ['list', 'level,level,level,level', 'up to 3'],
    ['phrase', 'eleven long', 'up to 10 characters'],
  ])('%s refuses %s and says what is allowed', (kind, text, allowed) =>
    expect(INPUTS[kind].parse(text).error).toContain(allowed),
  );
});

it('reads any decimal exactly, with a point or a comma', () => {
  const property = fc.property(fc.nat(39), fc.nat(9999), fc.constantFrom('.', ','), (units, rest, point) => {
    const { value } = INPUTS.decimal.parse(`${units}${point}${String(rest).padStart(4, '0')}`);
    expect(value.mul(10_000).toFraction()).toBe(String(units * 10_000 + rest));
  });
  return fc.assert(property, { seed: 4, numRuns: 500 });
});

it('answers any text with a message or a number within the limits', () => {
  const limits = {
    whole: [-20, 5000],
    percent: [0, 200],
    decimal: [0, 40],
    seconds: [0, 60],
    ratio: [0, 1],
    d100: [1, 100],
  };
  const text = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'00123456789 .,/+-−%e½') }),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(fc.constantFrom(...Object.keys(limits)), text, (kind, typed) => {
    const { value, error } = INPUTS[kind].parse(typed);
    const [min, max] = limits[kind];
    expect(error ? error.startsWith('Use ') : value >= min && value <= max).toBe(true);
  });
  return fc.assert(property, { seed: 5, numRuns: 10_000 });
});
