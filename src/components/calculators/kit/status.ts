import type { Calculator, Outcome } from '../../../lib/calculator/calculator';
import { describeResults } from '../../../lib/calculator/describe';
import type { Field } from '../../../lib/calculator/form';
import type { Divergence } from '../../../lib/calculator/rulings';
import { formatCount, formatList } from '../../../lib/format';

/** The one line under the main results: why they are blank, or which ruling they depend on. */
export function statusLine(
  { inputs }: Calculator,
  outcome: Outcome,
  divergences: readonly Divergence[],
  typingIn?: string,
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

  const overruled = divergences.find((divergence) => divergence.overruled);
  if (overruled) return `By your saved ruling → ${describeResults(overruled.results.slice(0, 1))}`;
  const flipped = divergences.find((divergence) => divergence.flipped);
  if (flipped) return `Flipped ruling: ${flipped.inUse.label}`;
  const [divergence] = divergences;
  const otherFigure = divergence?.results.find(({ main }) => main);
  if (divergence && otherFigure) {
    return `Or ${divergence.other.label.replace(/^./, (first) => first.toLowerCase())} → ${describeResults([otherFigure])}`;
  }

  const awaited = outcome.results.some(({ main, text }) => main && !text) && labels((field) => field.awaited);
  if (awaited) return `Waiting for: ${awaited}`;
  return outcome.warnings.length > 0 ? `${formatCount(outcome.warnings.length, 'note')} below` : '';
}
