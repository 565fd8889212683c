import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toQuery } from '../../../src/lib/calculator/link';
import { DECLARATIONS } from '../../../src/lib/systems';
import { open } from '../../support/calculators';
import { seededDice } from '../../support/dice';
import { CalculatorPage, visible } from '../../support/forms';
import { typedInto } from '../../support/typing';

/** The only figures that a fold may write. */
const HELPED = { throw: ['medium', 'overlearnt', 'parameters'] };

function anyStep({ inputs, presets = [] }) {
  const named = (test) => Object.keys(inputs).filter((name) => test(inputs[name]));
  const typing = (name) => typedInto(inputs[name]).map((text) => ({ act: 'type', name, text }));
  const rollable = named(({ control }) => ['faces', 'total'].includes(control.kind));
  const kinds = [
    [10, Object.keys(inputs).map(typing)],
    [6, rollable.map((name) => fc.integer({ min: 1e4, max: 1e9 }).map((seed) => ({ act: 'roll', name, seed })))],
    [2, named(({ ruling }) => ruling).map(typing)],
    [1, named(({ ruling }) => ruling).map((name) => fc.nat(1).map((option) => ({ act: 'table', name, option })))],
    [2, presets.map(({ label }) => fc.constant({ act: 'preset', name: label }))],
    [1, ['clear', 'newAttempt'].map((act) => fc.constant({ act }))],
    [3, [fc.constant({ act: 'undo' })]],
  ];
  return fc.oneof(
    ...kinds.flatMap(([weight, steps]) => (steps.length ? { weight, arbitrary: fc.oneof(...steps) } : [])),
  );
}

test.each([...DECLARATIONS])('%s loses nothing, and always shows what its link gives', (tool, calculator) => {
  const { inputs } = calculator;
  const property = fc.property(fc.array(anyStep(calculator), { minLength: 12, maxLength: 24 }), (steps) => {
    const form = new CalculatorPage(tool);
    for (const { act, name, text, seed, option } of steps) {
      const [before, { examples, undos }] = [form.filled, form.editing];
      if (act === 'table') form.table = { [name]: inputs[name].control.options[option].value };
      else form[act](name, act === 'roll' ? seededDice(seed) : text);

      const changed = Object.keys(before).filter((input) => before[input] !== form.filled[input]);
      const lost = changed.filter((input) => input !== name && !examples.includes(input));
      if (act === 'table') expect(changed).toEqual([]);
      if (act === 'type') expect(lost.filter((input) => !HELPED[tool]?.includes(input))).toEqual([]);
      if (act === 'roll') expect(lost.filter((input) => inputs[input].lasts !== 'attempt')).toEqual([]);
      if (act === 'undo')
        expect([...(undos.at(-1)?.names ?? []), ...(HELPED[tool] ?? [])]).toEqual(expect.arrayContaining(changed));
      if (['roll', 'preset', 'clear', 'newAttempt'].includes(act) && changed.length > 0) {
        const after = form.editing;
        expect(form.undo().filled, 'one undo brings all of it back').toEqual(before);
        form.editing = after;
      }

      const { answer } = form;
      expect(visible(answer)).toEqual(visible(open(tool + toQuery(calculator, answer.values))));
    }
  });
  return fc.assert(property, { seed: 9, numRuns: 25 });
});
