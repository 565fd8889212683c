// Making a card from a result, and filling a form from a card.
import { present } from '../calculator/answer';
import type { Calculator, Outcome } from '../calculator/calculator';
import type { Change } from '../calculator/changes';
import { Form } from '../calculator/form';
import { blanks, filterValues, isBlank, type Values } from '../calculator/input';
import { inputsWithLifetime, rollInputs } from '../calculator/lifetimes';
import type { CardKind } from './card-kind';
import type { Card } from './cards';

/** Reads a card's values under the table's rulings. */
export function readCard({ inputs, facts }: CardKind, values: Values, switches: Values = {}) {
  const form = new Form(inputs, { ...values, ...switches });
  return { facts: present(facts(form)), fields: form.fields };
}

/** Keeps the values that this kind has an input for. Rulings belong to the table, not to a card. */
export const ownValues = ({ inputs }: CardKind, values: Values) =>
  filterValues(values, (name, text) => inputs[name] && !inputs[name].ruling && !isBlank(text));

/** What a calculator's answer gives a card of this kind. Inputs that the answer ignores are left out. */
export function valuesFromResult(kind: CardKind, tool: string, values: Values, outcome: Outcome): Values | undefined {
  const counted = filterValues(values, (name) => !outcome.fields[name]?.hidden && !outcome.fields[name]?.error);
  return kind.fromResult?.[tool]?.(counted, outcome);
}

/** The values that a card gives an action or a calculator, or undefined if it does not suit it. */
export function valuesFor(kind: CardKind, card: Card, action: string): Values | undefined {
  const { fields } = readCard(kind, card.values);
  // A use is given each value as it was read, so that "12+5" is 17 and a choice's label is its id.
  const read = Object.entries(card.values).map(([name, text]) => {
    const { value, hidden } = fields[name] ?? {};
    return [name, hidden ? undefined : ['string', 'number'].includes(typeof value) ? String(value) : text];
  });
  const values = kind.uses
    .find((use) => use.action === action)
    ?.values({ ...Object.fromEntries(read), name: card.name });
  return values && filterValues(values, (_, text) => !isBlank(text));
}

/** The change that puts a card's values in place of a form's target. The character's inputs stay. */
export const cardChange = (label: string, values: Values): Change => ({
  kind: 'preset',
  preset: { label, values, keepsCharacter: true },
});

/** The change that brings back a note's inputs. A partial set leaves the inputs that it does not name. */
export function noteChange(calculator: Calculator, { name: label, values, isPartial }: Card): Change {
  if (!isPartial) return { kind: 'preset', preset: { label, values } };
  const character = inputsWithLifetime(calculator, 'character');
  const emptied = Object.values(values).some(isBlank)
    ? rollInputs(calculator)
    : [...inputsWithLifetime(calculator, 'attempt'), ...(character.some((name) => name in values) ? character : [])];
  return { kind: 'offer', offer: { label, values: { ...blanks(emptied), ...values } } };
}
