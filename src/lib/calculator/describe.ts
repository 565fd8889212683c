import type { Result } from './answer';
import type { Calculator, Outcome } from './calculator';
import { type Input, isBlank, type Values } from './input';
import { isOffDefault } from './link';

function valueOf(input: Input, text: string): unknown {
  const parsed = input.parse(text);
  return 'value' in parsed ? parsed.value : undefined;
}

const hasOptions = ({ control }: Input) => control.kind === 'choice' || control.kind === 'list';

/** An input's text as its control shows it. */
export function describeValue(input: Input, text: string): string {
  if (isBlank(text)) return 'blank';
  const [{ control }, value] = [input, valueOf(input, text)];
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if ((control.kind !== 'choice' && control.kind !== 'list') || value === undefined) return text.trim();
  const labels = [value].flat().map((item) => control.options.find((option) => option.value === item)?.label);
  return labels.join(', ');
}

export function describeInput(input: Input, text: string): string {
  const value = valueOf(input, text);
  if (value === true) return input.label;
  const isNamed = value === false || isBlank(text) || (hasOptions(input) && value !== undefined);
  return `${input.label}${isNamed ? ':' : ''} ${describeValue(input, text)}`;
}

/** Describes those of the named inputs that affect the answer and differ from their defaults. */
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
