import { loadCalculator } from '../../src/components/calculators/registry';
import { evaluate } from '../../src/lib/calculator/calculator';
import { fromQuery } from '../../src/lib/calculator/link';

/**
 * Opens a link such as `dice?dice=2d6` without a browser. `shown` holds each result's text, and `refused` the marked inputs.
 * A result named in `sought` reads as blank if the calculator leaves it out.
 */
export async function open(link, sought = []) {
  const [name, query = ''] = link.split('?');
  const calculator = await loadCalculator(name);
  const { values } = fromQuery(calculator, query);
  const outcome = evaluate(calculator, values);
  return {
    ...outcome,
    calculator,
    values,
    shown: Object.fromEntries([
      ...sought.map((name) => [name, undefined]),
      ...outcome.results.map(({ name, text }) => [name, text]),
    ]),
    refused: Object.keys(outcome.fields).filter((input) => outcome.fields[input].error),
  };
}
