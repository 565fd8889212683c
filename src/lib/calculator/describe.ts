import type { Result } from './answer';
import { type Calculator, evaluate, type Outcome } from './calculator';
import type { Input, Values } from './input';
import { isOffDefault } from './link';

function describeInput(input: Input, text: string): string {
  const { control, label } = input;
  const parsed = input.parse(text);
  const value = 'value' in parsed ? parsed.value : undefined;
  if (value === true) return label;
  const option = control.kind === 'choice' && control.options.find((each) => each.value === value);
  return option ? `${label}: ${option.label}` : `${label} ${text.trim()}`;
}

/** The named inputs that count, in words: those that apply and are off their defaults. */
export function describeInputs(
  { inputs }: Calculator,
  values: Values,
  { fields }: Outcome,
  names = Object.keys(inputs),
): string[] {
  return names.flatMap((name) => {
    const [input, text] = [inputs[name], values[name]];
    return input && !fields[name]?.hidden && isOffDefault(input, text) ? [describeInput(input, text)] : [];
  });
}

export function describeResults(results: readonly Result[]): string {
  return results.flatMap(({ label, text }) => (text ? [`${label}: ${text}`] : [])).join(' · ');
}

/** The main results in one line, or why there are none. */
export function headline({ impossible, results }: Outcome): string {
  return impossible ?? describeResults(results.filter(({ main }) => main));
}

/** What the roll in `input` decided: the headline, or the lesser results when it changed only those. */
export function describeRoll(calculator: Calculator, values: Values, input: string): string {
  const outcome = evaluate(calculator, values);
  const unrolled = evaluate(calculator, { ...values, [input]: '' }).results;
  const decided = outcome.results.filter(
    ({ name, text }) => text !== unrolled.find((each) => each.name === name)?.text,
  );
  return (!decided.some(({ main }) => main) && describeResults(decided)) || headline(outcome);
}

/** The inputs, the results and the working, a line each, for pasting elsewhere. */
export function describeOutcome(calculator: Calculator, values: Values, outcome: Outcome): string[] {
  return [
    describeInputs(calculator, values, outcome).join(' · '),
    ...outcome.working.map(({ text, value }) => (value ? `${text} → ${value}` : text)),
    outcome.impossible ?? describeResults(outcome.results),
    ...outcome.warnings.map(({ text }) => text),
  ].filter(Boolean);
}
