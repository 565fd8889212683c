import { evaluate } from '../../src/lib/calculator/calculator';
import { opening } from '../../src/lib/calculator/opening';
import { DECLARATIONS } from '../../src/lib/systems';

/** What `await` and the matchers look for on any object. */
const PROBES = ['then', 'constructor', 'length', 'size'];

/** Each result's text, undefined where it is blank or left out. Reading a name that the calculator never gives throws. */
export function shownBy(calculator, outcome) {
  const texts = calculator.results.map((name) => [name, outcome.results.find((each) => each.name === name)?.text]);
  return new Proxy(Object.fromEntries(texts), {
    get(shown, name) {
      const isUnknown = typeof name === 'string' && /^[a-z\d-]+$/.test(name) && !(name in shown);
      if (isUnknown && !PROBES.includes(name)) throw new Error(`${calculator.title} has no result named "${name}"`);
      return shown[name];
    },
  });
}

/** What a calculator shows for some values. `refused` names the marked inputs. */
export function answerTo(calculator, values) {
  const outcome = evaluate(calculator, values);
  return {
    ...outcome,
    charts: outcome.charts(),
    calculator,
    values,
    shown: shownBy(calculator, outcome),
    refused: Object.keys(outcome.fields).filter((input) => outcome.fields[input].error),
  };
}

/** Opens a link such as `dice?dice=2d6` without a browser. */
export function open(link) {
  const [name, query = ''] = link.split('?');
  const calculator = DECLARATIONS.get(name);
  return answerTo(calculator, opening(calculator, { query }).values);
}
