import Fraction from 'fraction.js';
import { present } from '../calculator/answer';
import type { Input, Inputs } from '../calculator/input';
import { AMOUNT_TEXT, fractionOf, numberOf } from '../journal/amounts';
import { valueIn } from '../journal/rules';
import { itemsOf, NEW_STATE, type State, type Stored, type StoredItem, type StoredValues } from '../journal/state';
import { problemNotices } from './clashes';
import type { Attention, Counter, List, PlaySystem } from './system';
import { dueReminders, type Reminder, reminderOverview } from './notes';

export interface Item {
  id: string;
  name?: string;
  [field: string]: unknown;
}

/** A character's current state. Traits, counters and lists are keyed by name, and blank traits are omitted. */
export interface Sheet {
  name: string;
  day: number;
  hour: number;
  /** It began as the site's ready-made character. */
  example?: true;
  /** It is run by the GM, and never fills a calculator unasked. */
  npc?: true;
  reminders: Reminder[];
  /** What the player should look at now, the most urgent first. */
  attention: Attention[];
  [name: string]: unknown;
}

export const counterOf = ({ fractions }: Counter, stored: unknown) =>
  fractions === 'hidden' ? fractionOf(stored).floor().valueOf() : numberOf(stored);

/** Another program may have stored any type, so values are parsed like typed text. Invalid ones are blank. */
function read(input: Input, stored: Stored | undefined): unknown {
  const { control } = input;
  const isNumeric = control.kind === 'whole' || (control.kind === 'text' && control.keyboard === 'decimal');
  if (isNumeric && (typeof stored === 'number' || AMOUNT_TEXT.test(String(stored)))) return numberOf(stored);
  const text = String(stored ?? '') || input.default;
  const parsed = text === undefined ? undefined : input.parse(text);
  const value = parsed && 'value' in parsed ? parsed.value : undefined;
  return value instanceof Fraction ? value.valueOf() : value;
}

function readAll(inputs: Inputs, values: StoredValues): Record<string, unknown> {
  const all = Object.entries(inputs).map(([name, input]) => [name, read(input, values[name])]);
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

const itemsRead = new WeakMap<StoredItem, Item>();

/** Cached, because an action changes only a few items of a long list. */
function readItem({ fields }: List, stored: StoredItem): Item {
  const item = itemsRead.get(stored) ?? { ...readAll(fields, stored), id: stored.id };
  itemsRead.set(stored, item);
  return item;
}

export const nameIn = ({ role }: PlaySystem, { values }: State) => String(values.name ?? `Unnamed ${role}`);

const sheets = new WeakMap<State, Sheet>();

/** Cached by state, because a page asks for the same sheet several times. */
export function sheetOf(system: PlaySystem, state: State): Sheet {
  const known = state === NEW_STATE ? undefined : sheets.get(state);
  const sheet = known ?? workOutSheet(system, state);
  sheets.set(state, sheet);
  return sheet;
}

function workOutSheet(system: PlaySystem, state: State): Sheet {
  const { values } = state;
  const counters = Object.entries(system.counters).map(([name, counter]) => [
    name,
    counterOf(counter, valueIn(system, values, name)),
  ]);
  const lists = Object.entries(system.lists).map(([name, list]) => [
    name,
    itemsOf(state, name).map((item) => readItem(list, item)),
  ]);
  const base: Sheet = {
    name: nameIn(system, state),
    day: numberOf(values.day),
    hour: numberOf(values.hour),
    ...(values.example && { example: true }),
    ...(values.npc && { npc: true }),
    ...readAll({ ...system.traits, ...system.conditions }, values),
    ...Object.fromEntries([...counters, ...lists]),
  };
  const sheet = { ...base, ...system.workOut?.(base, state) };
  const flaws = problemNotices(system, state, (list, item) => titleOf(list, readItem(list, item)));
  const attention = [...flaws, ...present(system.attention?.(sheet)), ...dueReminders(sheet)];
  return { ...sheet, attention: attention.toSorted((a, b) => Number(b.urgent ?? 0) - Number(a.urgent ?? 0)) };
}

export const overviewOf = (system: PlaySystem, sheet: Sheet) => [
  ...present(system.overview?.(sheet)),
  ...reminderOverview(sheet),
];

export const listOf = (sheet: Sheet, list: string) => sheet[list] as Item[];

export const titleOf = (list: List, item: Item) => list.title?.(item) ?? item.name ?? `Unnamed ${list.noun}`;

/** Returns the counters to display, each with its value and any total. A minor counter is omitted at 0. */
export function visibleCounters({ counters }: PlaySystem, sheet: Sheet) {
  return Object.entries(counters)
    .map(([name, counter]) => ({
      ...counter,
      name,
      value: sheet[name] as number,
      total: sheet[counter.full ?? ''] as number | undefined,
    }))
    .filter(({ minor, value }) => !minor || value !== 0);
}
