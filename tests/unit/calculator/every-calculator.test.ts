import { existsSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate } from '../../../src/lib/calculator/calculator';
import { readQuery, toQuery } from '../../../src/lib/calculator/link';
import { rollInputs } from '../../../src/lib/calculator/lifetimes';
import { DECLARATIONS, SWITCHES, uniquelyNamed } from '../../../src/lib/systems';
import { rollOut } from '../../../src/lib/dice';
import { seededDice } from '../../support/dice';
import { typedInto } from '../../support/typing';
import { likelyName } from '../../../src/lib/calculator/misspelt';

const CALCULATORS = Object.fromEntries(DECLARATIONS);
const refusals = ({ fields }) =>
  Object.entries(fields).flatMap(([name, { error }]) => (error ? `${name}: ${error}` : []));
const visible = (outcome) => ({
  ...outcome,
  fields: refusals(outcome),
  charts: outcome.charts(),
  leads: outcome.leads.map(({ label }) => label),
});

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

it('two calculators of one name are refused', () => {
  const entries = [...DECLARATIONS, ['dice', {}]];
  expect(() => uniquelyNamed('calculators', entries)).toThrow('Two calculators are named "dice"');
});

describe.each(Object.entries(CALCULATORS))('%s', (tool, calculator) => {
  const { inputs, example, presets = [] } = calculator;

  it('opens on an example that gives a result, with no dice, modifier or folded input', () => {
    const outcome = evaluate(calculator, example);
    expect(refusals(outcome)).toEqual([]);
    const folded = calculator.folds?.flatMap((fold) => fold.inputs) ?? [];
    const leaks = (name) =>
      rollInputs(calculator).includes(name) || inputs[name].default !== undefined || folded.includes(name);
    expect(Object.keys(example).filter(leaks)).toEqual([]);
    expect(outcome.results.filter(({ main }) => main).length).toBeGreaterThan(0);
    expect(outcome.results.some(({ text }) => text) || outcome.charts().length > 0).toBe(true);
  });

  it('refers only to its own inputs, and is listed with its switch', () => {
    const named = Object.values(inputs).flatMap(({ standIn = [], answers = [], implies = {} }) =>
      [standIn, answers, Object.keys(implies)].flat(),
    );
    expect(Object.keys(inputs)).toEqual(expect.arrayContaining(named));
    const switches = Object.keys(SWITCHES).filter((name) => SWITCHES[name].calculator === tool);
    expect(Object.keys(inputs).filter((name) => inputs[name].ruling)).toEqual(switches);
  });

  it('takes no switch for a misspelt input, as a link may carry the switch of another calculator', () => {
    expect(Object.keys(SWITCHES).filter((name) => likelyName(name, Object.keys(inputs)))).toEqual([]);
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
      expect(calculator.results).toEqual(expect.arrayContaining(outcome.results.map(({ name }) => name)));
      for (const [, rule] of text.matchAll(/"rule":"(.+?)"/g))
        expect(existsSync(`src/content/${rule.replace('/', '/rules/')}.mdx`), rule).toBe(true);
      for (const { tool, values: filled = {} } of outcome.leads.filter((lead) => lead.tool)) {
        expect(Object.keys(CALCULATORS[tool].inputs)).toEqual(expect.arrayContaining(Object.keys(filled)));
        expect(refusals(evaluate(CALCULATORS[tool], filled)), `leads to ${tool}`).toEqual([]);
      }
      // A link leaves out a value that equals a fixed default, so a default that moves must be declared.
      for (const [name, { fallback }] of Object.entries(outcome.fields)) {
        if (!inputs[name].follows) expect(fallback, `${name} needs \`follows\``).toBe(inputs[name].default);
      }
      const reopened = evaluate(calculator, readQuery(calculator, toQuery(calculator, values)));
      expect(visible(reopened)).toEqual(visible(outcome));
    });
    return fc.assert(property, { seed: 6, numRuns: 200 });
  });
});
