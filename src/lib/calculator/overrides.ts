// Finds the values that change an answer but are easy to overlook. They are shown by the result as removable chips.
import type { Result } from './answer';
import { type Calculator, evaluate, type Outcome } from './calculator';
import { describeInput } from './describe';
import { type FormContext, shownForm } from './editing';
import type { Field, Offer } from './form';
import { filterValues, type Input, isBlank, unset, type Values } from './input';
import { diceInputs } from './lifetimes';
import { isOffDefault } from './link';

function differsFromFallback(input: Input, { value, fallback }: Field): boolean {
  const usual = fallback === undefined ? undefined : input.parse(fallback);
  return usual !== undefined && 'value' in usual && String(usual.value) !== String(value);
}

/** Whether a value is unusual, is out of view, or replaces a derived default. Most character values are exempt. */
function isEasilyMissed({ folds = [] }: Calculator, name: string, input: Input, field: Field): boolean {
  if (input.follows) return (input.unusual || input.lasts !== 'character') && differsFromFallback(input, field);
  if (input.unusual) return true;
  const isFolded = !field.unfolded && folds.some(({ inputs }) => inputs.includes(name));
  return input.lasts !== 'character' && (isFolded || Boolean(field.hidden));
}

/** Returns an offer to remove each such value, labelled with that value. `given` holds the reader's own values. */
export function overrides(context: FormContext, given: Values, outcome: Outcome): Offer[] {
  const { calculator } = context.formFor(given);
  const { inputs, folds = [] } = calculator;
  const dice = diceInputs(calculator);
  const changesAnswer = (names: readonly string[]) => {
    const others = filterValues(given, (name) => !names.includes(name));
    const without = shownForm(context, others);
    const { results, impossible } = evaluate(without.calculator, without.values);
    const isSame = ({ name, text }: Result) => text === outcome.results.find((shown) => shown.name === name)?.text;
    return impossible !== outcome.impossible || !results.every(isSame);
  };

  const offers = Object.entries(inputs).flatMap(([name, input]): Offer[] => {
    const [text, field] = [given[name], outcome.fields[name]];
    if (text === undefined || !field || field.error || field.uncounted || input.ruling) return [];
    if (field.typedOver) return field.hidden ? [] : [{ label: describeInput(input, text), values: unset([name]) }];
    if (dice.includes(name) || !isOffDefault(input, text) || !isEasilyMissed(calculator, name, input, field)) return [];

    // A helper fold's inputs act through its figure, so they are shown as that figure and removed with it.
    const helper = folds.find((fold) => fold.fills && fold.fills.input !== name && fold.inputs.includes(name));
    const figure = helper?.fills?.input ?? name;
    const names = helper ? [...helper.inputs, figure] : [name];
    const shown = helper ? String(outcome.fields[figure]?.value ?? '') : text;
    if (isBlank(shown) || !changesAnswer(names)) return [];
    return [{ label: describeInput(inputs[figure] ?? input, shown), values: unset(names) }];
  });
  return [...new Map(offers.map((offer) => [offer.label, offer])).values()];
}
