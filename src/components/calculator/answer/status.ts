import type { Calculator, Outcome } from '../../../lib/calculator/calculator';
import type { Field } from '../../../lib/calculator/form';
import type { Divergence } from '../../../lib/calculator/rulings';
import { formatCount, formatList } from '../../../lib/text/format';

/**
 * The status text under the main results: why they are blank, or which ruling they depend on. With `hasAction` it omits
 * the missing inputs, because the action's button lists them.
 */
export function statusLine(
  { inputs }: Calculator,
  outcome: Outcome,
  divergences: readonly Divergence[],
  typingIn?: string,
  hasAction?: boolean,
): string {
  const labels = (test: (field: Field, name: string) => unknown) =>
    formatList(
      Object.entries(outcome.fields).flatMap(([name, field]) =>
        !field.hidden && test(field, name) ? (inputs[name]?.label ?? []) : [],
      ),
      'and',
    );
  const refused = labels(({ error }, name) => error && name !== typingIn);
  if (refused) return `Check ${refused}.`;
  if (outcome.impossible) return outcome.impossible;

  if (divergences.some(({ overruled }) => overruled)) return 'Not by your saved ruling: see below';
  const flipped = divergences.find((divergence) => divergence.flipped);
  if (flipped) return `Flipped ruling: ${flipped.inUse.label}`;

  const awaited = outcome.results.some(({ main, text }) => main && !text) && labels((field) => field.awaited);
  if (awaited && !hasAction) return `Waiting for: ${awaited}`;
  if (outcome.warnings.length > 0) return `${formatCount(outcome.warnings.length, 'note')} below`;
  return divergences.some(({ results }) => results.some(({ main }) => main)) ? 'Rests on a ruling: see below' : '';
}
