import { existsSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CALCULATOR_NAMES, loadCalculator } from '../../../src/components/calculators/registry';
import { evaluate } from '../../../src/lib/calculator/calculator';
import { fromQuery, toQuery } from '../../../src/lib/calculator/link';
import { rollOut } from '../../../src/lib/dice';
import { seededDice } from '../../support/dice';

const CALCULATORS = Object.fromEntries(
  await Promise.all(CALCULATOR_NAMES.map(async (name) => [name, await loadCalculator(name)])),
);
const refusals = ({ fields }) =>
  Object.entries(fields).flatMap(([name, { error }]) => (error ? `${name}: ${error}` : []));
const visible = (outcome) => ({
  ...outcome,
  fields: refusals(outcome),
  leads: outcome.leads.map(({ label }) => label),
});

/** Mostly text that the input takes, with its limits well represented, and some that it does not. */
function typedInto({ control: { kind, min, max, options } }) {
  const named = () => fc.constantFrom(...options.map(({ value }) => value));
  const number = () =>
    fc
      .oneof(fc.constantFrom(min, max), fc.integer({ min, max: Math.min(max, min + 12) }), fc.integer({ min, max }))
      .map(String);
  const likely = {
    whole: number,
    total: number,
    choice: named,
    list: () => fc.array(named()).map(String),
    flag: () => fc.constantFrom('0', '1'),
    faces: () => fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 3 }).map(String),
    text: () =>
      fc.constantFrom('0', '1', '1/3', '4,625', '0.0001', '40', '3d6+6', '1d6-1d6', '20d20', 'go & get it, now.'),
  }[kind]();
  const junk = fc.string({ unit: fc.constantFrom(...'019 -+.,/%&=#d<é') });
  return fc.oneof(
    { arbitrary: likely, weight: 14 },
    { arbitrary: fc.constant(''), weight: 3 },
    { arbitrary: junk, weight: 1 },
  );
}

/** The example with some inputs retyped, and sometimes with its dice rolled. */
function anyValues(calculator) {
  const typed = Object.fromEntries(Object.entries(calculator.inputs).map(([name, input]) => [name, typedInto(input)]));
  return fc
    .tuple(fc.record(typed, { requiredKeys: [] }), fc.option(fc.integer({ min: 1, max: 1e9 }), { freq: 2 }))
    .map(([changes, seed]) => {
      const values = { ...calculator.example, ...changes };
      for (const [name, { dice }] of seed ? Object.entries(evaluate(calculator, values).fields) : []) {
        if (dice) values[name] = String(rollOut(dice, seededDice(seed)).map(({ face }) => face));
      }
      return values;
    });
}

describe.each(Object.entries(CALCULATORS))('%s', (_, calculator) => {
  const { inputs, example, presets = [] } = calculator;

  it('opens on an example that gives a result, with no dice rolled', () => {
    const outcome = evaluate(calculator, example);
    expect(refusals(outcome)).toEqual([]);
    expect(Object.keys(example).filter((name) => ['faces', 'total'].includes(inputs[name].control.kind))).toEqual([]);
    expect(outcome.results.filter(({ main }) => main).length).toBeGreaterThan(0);
    expect(outcome.results.some(({ text }) => text) || outcome.charts.length > 0).toBe(true);
  });

  it('accepts its own defaults and worked examples', () => {
    for (const values of [{}, ...presets.map((preset) => preset.values)])
      expect(refusals(evaluate(calculator, values))).toEqual([]);
  });

  it('never shows NaN, names only real rules and calculators, and reopens from its link', () => {
    const property = fc.property(anyValues(calculator), (values) => {
      const outcome = evaluate(calculator, values);
      const text = JSON.stringify([visible(outcome), outcome.leads], (__, value) =>
        typeof value === 'number' ? String(value) : value,
      );
      expect(text).not.toMatch(/NaN|Infinity|undefined|\[object/);
      for (const [, rule] of text.matchAll(/"rule":"(.+?)"/g))
        expect(existsSync(`src/content/rules/${rule}.mdx`), rule).toBe(true);
      for (const { tool, values: filled = {} } of outcome.leads.filter((lead) => lead.tool)) {
        expect(Object.keys(CALCULATORS[tool].inputs)).toEqual(expect.arrayContaining(Object.keys(filled)));
        expect(refusals(evaluate(CALCULATORS[tool], filled)), `leads to ${tool}`).toEqual([]);
      }
      // A link leaves out a value that equals a fixed default, so a default that moves must be declared.
      for (const [name, { fallback }] of Object.entries(outcome.fields)) {
        if (!inputs[name].follows) expect(fallback, `${name} needs \`follows\``).toBe(inputs[name].default);
      }
      const reopened = evaluate(calculator, fromQuery(calculator, toQuery(calculator, values)).values);
      expect(visible(reopened)).toEqual(visible(outcome));
    });
    return fc.assert(property, { seed: 6, numRuns: 200 });
  });
});
