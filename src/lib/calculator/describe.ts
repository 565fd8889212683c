import type { Result } from './answer';
import type { Calculator, Outcome } from './calculator';
import { type Input, isBlank, type Values } from './input';
import { isOffDefault } from './link';

export function describeInput(input: Input, text: string): string {
  const { control, label } = input;
  const parsed = input.parse(text);
  const value = 'value' in parsed ? parsed.value : undefined;
  if (typeof value === 'boolean') return value ? label : `${label}: no`;
  if (isBlank(text)) return `${label}: blank`;
  if ((control.kind !== 'choice' && control.kind !== 'list') || value === undefined) return `${label} ${text.trim()}`;
  const labels = [value].flat().map((item) => control.options.find((option) => option.value === item)?.label);
  return `${label}: ${labels.join(', ')}`;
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
    const { hidden, uncounted } = fields[name] ?? {};
    return input && !hidden && !uncounted && isOffDefault(input, text) ? [describeInput(input, text)] : [];
  });
}

export function describeResults(results: readonly Result[]): string {
  return results.flatMap(({ label, text }) => (text ? [`${label}: ${text}`] : [])).join(' · ');
}

/** The main results in one line, or why there are none. */
export function headline({ impossible, results }: Outcome): string {
  return impossible ?? describeResults(results.filter(({ main }) => main));
}
