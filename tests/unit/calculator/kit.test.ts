import { describe, expect, it } from 'vitest';
import { defineCalculator, faces, figure, flag, odds, rulingSwitch, whole } from '../../../src/lib/calculator';
import { evaluate } from '../../../src/lib/calculator/calculator';
import { describeInputs } from '../../../src/lib/calculator/describe';
import { describeRoll } from '../../../src/lib/calculator/reports';
import { applyChange } from '../../../src/lib/calculator/changes';
import { plainContext, startEditing } from '../../../src/lib/calculator/editing';
import { toQuery } from '../../../src/lib/calculator/link';
import { opening } from '../../../src/lib/calculator/opening';
import { divergences } from '../../../src/lib/calculator/rulings';
import { fixedDice } from '../../../src/lib/dice';
import { SWITCHES } from '../../../src/lib/systems';
import { open } from '../../support/calculators';

const number = (label, more) => whole({ label, lasts: 'target', min: 0, max: 20, ...more });

const sample = defineCalculator({
  inputs: {
    count: number('Count'),
    bonus: number('Bonus', { default: '0' }),
    cost: number('Cost', { follows: 'twice the count' }),
    lucky: flag({ label: 'Lucky' }),
    faces: faces({ label: 'Faces' }),
    research: rulingSwitch(SWITCHES.research),
  },
  example: { count: '2', bonus: '1' },
  answer(form) {
    const count = form.need('count')?.count;
    form.follow('cost', count && count * 2);
    form.onlyIf(count === 1, 'lucky');
    const rolled = form.dice('faces', count && fixedDice({ count, sides: 10 }));
    const extra = form.need('bonus', 'research');
    const total =
      rolled && extra && rolled.reduce((sum, face) => sum + face, extra.research === 'all' ? extra.bonus : 0);
    return { results: [figure('cost', 'Cost', form.need('cost')?.cost), figure('total', 'Total', total)] };
  },
});
const shown = (values) => evaluate(sample, values).results.map(({ text }) => text);
const fromQuery = (calculator, query) => opening(calculator, { query, fromInside: true });
const field = (name, values) => evaluate(sample, values).fields[name];

describe('a form', () => {
  it('blanks only what depends on a refused input', () => {
    expect(shown({ count: '2', bonus: 'x', faces: '3,4' })).toEqual(['4', undefined]);
  });
  it('follows other inputs until something is typed, and never falls back from a refused value', () => {
    expect(field('cost', { count: '3' }).fallback).toBe('6');
    expect(shown({ count: '3', cost: '1' })[0]).toBe('1');
    expect(shown({ count: '3', cost: '99' })[0]).toBeUndefined();
  });
  it('waits for too few faces and refuses too many or too high', () => {
    expect(field('faces', { count: '2', faces: '3' })).toMatchObject({ awaited: true });
    expect(field('faces', { count: '2', faces: '3,4,5' }).error).toBe('Too many faces: this roll takes 2 dice.');
    expect(field('faces', { count: '2', faces: '3,11' }).error).toBe('Die 2 is a d10: use 1 to 10.');
  });
  it('reads a d10’s 0 as 10', () => expect(shown({ count: '2', faces: '0 1' })[1]).toBe('11'));
  it('leaves out an input that does not apply, unless it is refused', () => {
    expect(field('lucky', { count: '2', lucky: '1' })).toMatchObject({ hidden: true, value: false });
    expect(field('lucky', { count: '2', lucky: 'x' }).hidden).toBeUndefined();
  });
  it('refuses overlong text before reading it', () => {
    expect(field('faces', { faces: '1,'.repeat(2501) }).error).toMatch(/over 5,000 characters/);
    expect(field('count', { count: '0'.repeat(1001) }).error).toMatch(/over 1,000 characters/);
  });
  it('names the values that count', () => {
    const values = { count: '1', bonus: '+0', lucky: '1', research: 'threshold' };
    expect(describeInputs(sample, values, evaluate(sample, values), ['count', 'bonus', 'lucky'])).toEqual([
      'Count 1',
      'Lucky',
    ]);
  });
});

it('loads a worked example under the ruling in use', () => {
  const before = startEditing({ count: '2', faces: '3,4', research: 'threshold' });
  const { values } = applyChange(plainContext(sample), before, {
    kind: 'preset',
    preset: { label: 'Five', values: { count: '5' } },
  });
  expect(values).toEqual({ count: '5', research: 'threshold' });
});

it('the tests’ own helper does not take a misspelt result for a blank one', () => {
  const { shown } = open('worship?worshippers=40');
  expect(shown.pow).toBeUndefined();
  expect(() => shown.pwo).toThrow('no result named "pwo"');
  expect(shown).not.toMatchObject({ size: undefined });
});

describe('a link', () => {
  it('names only what is off its default, as typed', () => {
    expect(toQuery(sample, { count: ' 2', bonus: '+0', cost: '4', lucky: '0', faces: '3,x', research: 'all' })).toBe(
      '?count=2&cost=4&faces=3,x',
    );
  });
  it('opens the example only when it names no input', () => {
    expect(fromQuery(sample, '?utm_source=chat').values).toEqual({ count: '2', bonus: '1' });
    expect(fromQuery(sample, '?research=threshold').values).toEqual({ count: '2', bonus: '1', research: 'threshold' });
    expect(fromQuery(sample, '?count=5&__proto__=1').values).toEqual({ count: '5' });
  });
  it('reopens an emptied form empty', () =>
    expect(fromQuery(sample, toQuery(sample, {})).values).toEqual({ count: '' }));
});

it('finds the other reading of a ruling only where it changes a result', () => {
  const find = (values) => divergences(sample, values, evaluate(sample, values));
  expect(find({ count: '1', faces: '3' })).toEqual([]);
  expect(find({ count: '1', faces: '3', bonus: '2', research: 'threshold' })).toMatchObject([
    { flipped: true, other: { value: 'all' }, results: [{ name: 'total', text: '5' }] },
  ]);
});

it('says when rounded odds are not quite what they look', () => {
  expect([0, 0.0001, 0.9999, 1].map((chance) => odds('odds', 'Odds', chance).note)).toEqual([
    undefined,
    'just possible',
    'not quite certain',
    undefined,
  ]);
});

it.each([
  ['bind?intensity=2&attitude=neutral&faces=4,4', 'The search took: 8 days'],
  ['dice?dice=2d6&faces=3,4', 'Total: 7 · Average: 7'],
])('the roll of %s is logged by what it decided', (link, logged) => {
  const { calculator, values } = open(link);
  expect(describeRoll(calculator, values, 'faces')).toBe(logged);
});
