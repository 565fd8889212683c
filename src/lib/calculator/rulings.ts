import { SWITCHES, type SwitchName } from '../rules/switch';
import type { Result } from './answer';
import { type Calculator, evaluate, type Outcome } from './calculator';
import { filterValues, isBlank, type Values } from './input';

/** The calculator that each switch belongs to. A lead to it needs this before its code is fetched. */
export const SWITCH_OF: Readonly<Partial<Record<string, SwitchName>>> = {
  rarity: 'rarity-from',
  'ability-cost': 'after-taboo',
  ancestor: 'ancestor-picks',
  throw: 'extra-sp',
  'demon-research': 'research',
  debt: 'reneging',
};

const defaultOf = (name: SwitchName) => Object.keys(SWITCHES[name].options)[0];

/** Only the switches among these values. */
export const switchesOf = ({ inputs }: Calculator, values: Values) =>
  filterValues(values, (name, text) => inputs[name]?.ruling && !isBlank(text));

/** How the table plays each of this calculator's switches: as it has saved, or else by the default. */
export function tableRulings({ inputs }: Calculator, table: Values = {}): Values {
  const switches = Object.values(inputs).flatMap(({ ruling }) => ruling ?? []);
  return Object.fromEntries(switches.map((name) => [name, table[name] ?? defaultOf(name)]));
}

/** The values that decide the answer: a switch that they leave blank follows the table. */
export function underRulings(calculator: Calculator, values: Values, table?: Values): Values {
  return { ...values, ...tableRulings(calculator, table), ...switchesOf(calculator, values) };
}

/** A lead's values with the ruling that its calculator should open under: the one in use here, or else the table's. */
export function leadValues(lead: { tool: string; values?: Values }, inUse: Values, table: Values = {}): Values {
  const name = SWITCH_OF[lead.tool];
  if (!name) return lead.values ?? {};
  const rulings = [inUse[name] ?? table[name], table[name]];
  const isPlain = rulings.every((value) => value === undefined || value === defaultOf(name));
  return isPlain ? (lead.values ?? {}) : { ...lead.values, [name]: rulings[0] };
}

interface SwitchOption {
  value: string;
  label: string;
}

/** A switch that matters to the inputs as they stand. */
export interface Divergence {
  name: SwitchName;
  inUse: SwitchOption;
  other: SwitchOption;
  /** The ruling in use is not the site's default. */
  flipped: boolean;
  /** The reader has saved the other one. */
  overruled: boolean;
  /** The table plays by the other one, saved or by default. */
  unsaved: boolean;
  /** The results that would differ, as the other ruling gives them. */
  results: Result[];
}

/** Finds the switches whose other setting would change a result, by working the answer out that way too. */
export function divergences(calculator: Calculator, values: Values, outcome: Outcome, table?: Values): Divergence[] {
  return Object.values(calculator.inputs).flatMap(({ ruling: name }) => {
    if (!name) return [];
    const options = Object.entries(SWITCHES[name].options).map(([value, label]) => ({ value, label }));
    const inUse = options.find(({ value }) => value === outcome.fields[name]?.value);
    const other = options.find((option) => option !== inUse);
    if (!inUse || !other) return [];
    const results = evaluate(calculator, { ...values, [name]: other.value }).results.filter(
      (result) => result.text && result.text !== outcome.results.find((mine) => mine.name === result.name)?.text,
    );
    const flipped = inUse.value !== defaultOf(name);
    const overruled = table?.[name] === other.value;
    const unsaved = tableRulings(calculator, table)[name] === other.value;
    return results.length > 0 ? [{ name, inUse, other, flipped, overruled, unsaved, results }] : [];
  });
}
