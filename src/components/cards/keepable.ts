import type { Outcome } from '../../lib/calculator/calculator';
import type { Field } from '../../lib/calculator/form';
import { isBlank } from '../../lib/calculator/input';
import type { CalculatorState } from '../../lib/calculator/state';
import { formatList } from '../../lib/text/format';

/** Returns why the result cannot be kept (invalid, incomplete or not rolled), or undefined if it can. */
export function whyNotKept({ calculator: { inputs }, values }: CalculatorState, outcome: Outcome): string | undefined {
  const shown = Object.entries(outcome.fields).filter(([, { hidden }]) => !hidden);
  const labels = (fields: [string, Field][]) =>
    formatList(
      fields.flatMap(([name]) => inputs[name]?.label ?? []),
      'and',
    );
  const invalid = shown.filter(([, { error }]) => error);
  if (invalid.length > 0) return `Check ${labels(invalid)}.`;
  if (outcome.impossible) return outcome.impossible;

  const rolls = shown.filter(([name]) => ['faces', 'total'].includes(inputs[name]?.control.kind ?? ''));
  const hasValue = ([name]: [string, Field]) =>
    !isBlank(values[name]) || !isBlank(values[inputs[name]?.standIn ?? name]);
  if (rolls.length > 0 && !rolls.some(hasValue)) return 'Roll first, or type in your own dice.';

  const isUnanswered = outcome.results.some(({ main, text }) => main && !text);
  const awaited = shown.filter(([, field]) => field.awaited && (isUnanswered || field.rolled?.length));
  return awaited.length > 0 ? `It is waiting for: ${labels(awaited)}.` : undefined;
}
