// Builds the effects that change a table.
import { formatCount, formatList } from '../text/format';
import type { Effect, Settings } from '../journal/effects';
import type { State } from '../journal/state';
import type { Impossible } from '../rules/working';
import { type GameTable, MOST_PINS, type NamedInputs, type Pin, pinFields, switchKey, tableOf } from './table';

/** The text and effects of one entry. With no effects, nothing is written and `text` explains why. */
export interface TableChange {
  text: string;
  effects: Effect[];
}

export const addCard = (id: string, values: Settings): Effect => ({ do: 'add', list: 'cards', id, values });
export const editCard = (id: string, values: Settings): Effect => ({ do: 'edit', list: 'cards', id, values });
export const removeCard = (id: string): Effect => ({ do: 'remove', list: 'cards', id });
export const removePin = ({ id }: Pick<Pin, 'id'>): Effect => ({ do: 'remove', list: 'pins', id });
export const setSwitch = (name: string, value: string): Effect => ({ do: 'set', values: { [switchKey(name)]: value } });

/** Appends pins, skipping any whose id is already present. */
export function pinning(text: string, existing: GameTable['pins'], pins: readonly Pin[]): TableChange | Impossible {
  const added = pins.filter((pin) => !existing.some(({ id }) => id === pin.id));
  if (added.length > 0 && existing.length + added.length > MOST_PINS)
    return { impossible: `A screen holds at most ${MOST_PINS} pins.` };
  const first = (existing.at(-1)?.place ?? 0) + 1;
  const effects = added.map((pin, index): Effect => ({
    do: 'add',
    list: 'pins',
    id: pin.id,
    values: { ...pinFields(pin), place: first + index },
  }));
  return { text, effects };
}

/** Swaps a pin with its neighbour. A merge can give two pins the same `place`, so all pins are renumbered. */
export function movingPin({ pins }: GameTable, id: string, by: -1 | 1): Effect[] {
  const from = pins.findIndex((pin) => pin.id === id);
  const [pin, neighbour] = [pins[from], pins[from + by]];
  const moved = pin && neighbour ? pins.with(from, neighbour).with(from + by, pin) : [];
  return moved.flatMap((each, index) =>
    each.place === index + 1 ? [] : { do: 'edit', list: 'pins', id: each.id, values: { place: index + 1 } },
  );
}

/** Finds the saved inputs with the same calculator and the same name, ignoring case. */
export const namesake = (all: readonly NamedInputs[], { tool, name }: Pick<NamedInputs, 'tool' | 'name'>) =>
  all.find((named) => named.tool === tool && named.name.toLowerCase() === name.toLowerCase());

/** Returns effects that restore the items which `theirs` has and `mine` lacks. */
export const restoreDeletedEffects = (mine: State, theirs: State): Effect[] =>
  Object.entries(theirs.lists).flatMap(([list, items]) =>
    [...(items?.values() ?? [])].flatMap(({ id, ...values }): Effect[] =>
      mine.lists[list]?.has(id) ? [] : [{ do: 'add', list, id, values }],
    ),
  );

const NOUNS = {
  pins: ['pin'],
  named: ['set of inputs', 'sets of inputs'],
  kept: ['kept result'],
  switches: ['ruling'],
} as const;

function partsOf(state: State): Record<keyof typeof NOUNS, Map<string, string>> {
  const { pins, named, kept, switches } = tableOf(state);
  const byId = (items: readonly { id: string }[]) =>
    new Map(items.map((item) => [item.id, JSON.stringify({ ...item, place: 0 })]));
  return {
    pins: byId(pins),
    named: byId(named),
    kept: byId(kept),
    switches: new Map(Object.entries(switches) as [string, string][]),
  };
}

/** Returns text such as "2 pins added; 1 kept result updated", or '' if nothing changed. */
export function describeChange(before: State, after: State): string {
  const [was, now] = [partsOf(before), partsOf(after)];
  const counted = (one: typeof was, other: typeof was, test: (text: string, otherText?: string) => boolean) =>
    (Object.keys(NOUNS) as (keyof typeof NOUNS)[]).flatMap((part) => {
      const count = [...one[part]].filter(([id, text]) => test(text, other[part].get(id))).length;
      return count > 0 ? formatCount(count, NOUNS[part][0], NOUNS[part][1]) : [];
    });
  const changes = {
    added: counted(now, was, (_, old) => old === undefined),
    updated: counted(now, was, (text, old) => old !== undefined && old !== text),
    removed: counted(was, now, (_, left) => left === undefined),
  };
  return Object.entries(changes)
    .flatMap(([verb, counts]) => (counts.length > 0 ? `${formatList(counts, 'and')} ${verb}` : []))
    .join('; ');
}
