import { defaultOption, type Switch } from '../rules/switch';
import type { Result } from './answer';
import { type Calculator, evaluate, type Outcome } from './calculator';
import { filterValues, isBlank, type Values } from './input';

/** Only the switches among these values. */
export const switchesOf = ({ inputs }: Calculator, values: Values) =>
  filterValues(values, (name, text) => inputs[name]?.ruling && !isBlank(text));

/** The table's ruling for each of this calculator's switches: the saved value, or else the default. */
export function tableRulings({ inputs }: Calculator, table: Values = {}): Values {
  const switches = Object.values(inputs).flatMap(({ ruling }) => ruling ?? []);
  return Object.fromEntries(switches.map((each) => [each.name, table[each.name] ?? defaultOption(each)]));
}

/** Fills in each blank switch with the table's ruling. */
export function withTableRulings(calculator: Calculator, values: Values, table?: Values): Values {
  return { ...values, ...tableRulings(calculator, table), ...switchesOf(calculator, values) };
}

/** A lead's values, plus the ruling for its calculator's switch: the one in use here, or else the table's. */
export function leadValues(
  lead: { tool: string; values?: Values },
  switches: readonly Switch[],
  inUse: Values,
  table: Values = {},
): Values {
  const ruling = switches.find(({ calculator }) => calculator === lead.tool);
  if (!ruling) return lead.values ?? {};
  const { name } = ruling;
  const rulings = [inUse[name] ?? table[name], table[name]];
  const isPlain = rulings.every((value) => value === undefined || value === defaultOption(ruling));
  return isPlain ? (lead.values ?? {}) : { ...lead.values, [name]: rulings[0] };
}

interface SwitchOption {
  value: string;
  label: string;
}

/** A switch whose other option would change a result for the current inputs. */
export interface Divergence {
  ruling: Switch;
  inUse: SwitchOption;
  other: SwitchOption;
  /** The ruling in use is not the site's default. */
  flipped: boolean;
  /** The reader has saved the other option. */
  overruled: boolean;
  /** The table's ruling, saved or default, is the other option. */
  unsaved: boolean;
  /** The results that would differ, as the other ruling gives them. */
  results: Result[];
}

/** Finds the switches that affect a result, by evaluating the calculator again with each one flipped. */
export function divergences(calculator: Calculator, values: Values, outcome: Outcome, table?: Values): Divergence[] {
  return Object.values(calculator.inputs).flatMap(({ ruling }) => {
    if (!ruling) return [];
    const { name } = ruling;
    const options = Object.entries(ruling.options).map(([value, label]) => ({ value, label }));
    const inUse = options.find(({ value }) => value === outcome.fields[name]?.value);
    const other = options.find((option) => option !== inUse);
    if (!inUse || !other) return [];
    const results = evaluate(calculator, { ...values, [name]: other.value }).results.filter(
      (result) => result.text && result.text !== outcome.results.find((mine) => mine.name === result.name)?.text,
    );
    const flipped = inUse.value !== defaultOption(ruling);
    const overruled = table?.[name] === other.value;
    const unsaved = tableRulings(calculator, table)[name] === other.value;
    return results.length > 0 ? [{ ruling, inUse, other, flipped, overruled, unsaved, results }] : [];
  });
}
