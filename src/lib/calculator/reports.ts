// An answer in words, for the log and for sharing.
import type { Listing } from './answer';
import { type Calculator, evaluate, type Outcome } from './calculator';
import { describeInputs, describeResults, headline } from './describe';
import type { Values } from './input';

/** Describes the result of the roll in `input`: the headline, or the secondary results if only those changed. */
export function describeRoll(calculator: Calculator, values: Values, input: string): string {
  const outcome = evaluate(calculator, values);
  const unrolled = evaluate(calculator, { ...values, [input]: '' }).results;
  const decided = outcome.results.filter(
    ({ name, text }) => text !== unrolled.find((each) => each.name === name)?.text,
  );
  return (!decided.some(({ main }) => main) && describeResults(decided)) || headline(outcome);
}

export const describeListing = ({ items }: Listing) =>
  items.map(({ term, text }) => (term ? `${term}: ${text}` : text));

/** The answer as lines of text: the headline, secondary results, listings, warnings and inputs. */
export function describeAnswer(calculator: Calculator, values: Values, outcome: Outcome): string[] {
  return [
    headline(outcome),
    describeResults(outcome.results.filter(({ main }) => !main)),
    ...outcome.listings.filter(({ reference }) => !reference).flatMap(describeListing),
    ...outcome.warnings.map(({ text }) => text),
    describeInputs(calculator, values, outcome).join(' · '),
  ].filter(Boolean);
}

/** The answer and then its working, for pasting elsewhere. */
export function describeOutcome(calculator: Calculator, values: Values, outcome: Outcome): string[] {
  const working = outcome.working.map(({ text, value }) => (value ? `${text} → ${value}` : text));
  return [...describeAnswer(calculator, values, outcome), ...working];
}
