import { present } from '../../lib/calculator/answer';
import type { Calculator, Outcome } from '../../lib/calculator/calculator';
import { describeInputs, describeResults } from '../../lib/calculator/describe';
import type { Values } from '../../lib/calculator/input';

interface Props {
  calculator: Calculator;
  values: Values;
  outcome: Outcome;
  /** The main results, or why there are none. */
  gist: string;
}

/** The printed version of a calculator: its results, inputs, lists and working, without the form. */
export function PrintedCalculator({ calculator, values, outcome, gist }: Props) {
  const { results, warnings, listings, working } = outcome;
  const lines = present([
    describeResults(results.filter(({ main }) => !main)),
    ...warnings.map(({ text }) => text),
    describeInputs(calculator, values, outcome).join(' · '),
  ]);
  return (
    <div class="on-paper">
      <p>
        <b>{gist}</b>
      </p>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      {listings.map(({ title, items }) => (
        <>
          <p class="label">{title}</p>
          {items.map(({ term, text }) => (
            <p>{term ? `${term}: ${text}` : text}</p>
          ))}
        </>
      ))}
      {working.length > 0 && (
        <p class="hint">{working.map(({ text, value }) => (value ? `${text} → ${value}` : text)).join('; ')}</p>
      )}
    </div>
  );
}
