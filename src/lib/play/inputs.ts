// Input types that only character sheets use.
import Fraction from 'fraction.js';
import { declareInput, type Input, type InputBasics } from '../calculator/input';
import { measure } from '../calculator/inputs/decimal';
import { phrase } from '../calculator/inputs/phrase';
import { readWhole, whole } from '../calculator/inputs/whole';
import { formatNumber } from '../text/format';
import type { Actor } from './action';
import { toAmount } from '../journal/amounts';
import { type Item, listOf, titleOf } from './sheet';
import { sameName, type Stored } from '../journal/state';
import type { Counter } from './system';

const LONGEST_NAME = 60;
const MOST_POINTS = 100_000;
/** More choices than this go in a menu, or are typed. */
const MOST_CHIPS = 12;

export { DAY } from './notes';

/** A name input that suggests the most recent `known` names. */
export function nameInput(basics: InputBasics, known: readonly string[] = []): Input<string> {
  const options = known.slice(-MOST_CHIPS).map((value) => ({ value, label: value }));
  const control = { kind: 'text', keyboard: 'text', wide: true, options } as const;
  return { ...phrase({ ...basics, most: LONGEST_NAME }), control };
}

/** A counter's value or, with `signed`, a change to it. */
export function counterInput({ label, fractions, most = MOST_POINTS }: Counter, signed = false): Input {
  const options = { label, lasts: 'target' as const, min: signed ? -most : 0, max: most };
  const stepped = whole(options);
  return fractions ? { ...measure({ ...options, fractions: true }), control: stepped.control } : stepped;
}

/** Converts a parsed input to the form that an entry stores. */
export function toStored(value: unknown): Stored {
  if (value instanceof Fraction || typeof value === 'number') return toAmount(value);
  return (value as Stored | undefined) ?? null;
}

interface ItemOptions extends InputBasics {
  /** The label of the option that selects no item. */
  none?: string;
  /** Filters the items offered. Others still parse, so that the action can explain why it refuses them. */
  offered?(item: Item): unknown;
}

/**
 * An input that selects a list item and parses to its id. It accepts a position counted from 1, a name or an id. Pages
 * use the id, which stays valid when another tab changes the list.
 */
export function itemInput({ system, sheet }: Actor, name: string, { none, offered, ...basics }: ItemOptions) {
  const [list, items] = [system.lists[name], listOf(sheet, name)];
  const shown = offered ? items.filter(offered) : items;
  const options = list ? shown.map((item) => ({ value: item.id, label: titleOf(list, item) })) : [];
  const allowed =
    items.length > 0
      ? `a ${list?.noun} that is on the sheet: its place, from 1 to ${formatNumber(items.length)}, or its name`
      : `a ${list?.noun} that is on the sheet. There is none yet`;
  const input = declareInput(
    basics,
    { kind: 'choice', options, none, chips: options.length <= MOST_CHIPS },
    allowed,
    (text) => {
      const place = readWhole(text, { min: 1, max: items.length });
      const byId = items.find(({ id }) => id === text);
      const byName = items.find((item) => item.name !== undefined && sameName(item.name, text));
      // In a `unique` list, a name takes precedence over a position, because a name may be a number.
      return (byId ?? (list?.unique && byName ? byName : place ? items[place - 1] : byName))?.id;
    },
  );
  // Two copies that each added this item gave it different ids, so it is compared by name.
  return list?.unique ? { ...input, standardForm: (id: string) => withId(items, id)?.name ?? id } : input;
}

export const withId = <T extends { id: string }>(items: readonly T[], id: string | undefined) =>
  items.find((item) => item.id === id);

export const withName = <T extends Item>(items: readonly T[], name: string | undefined) =>
  name === undefined ? undefined : items.find((item) => sameName(item.name, name));
