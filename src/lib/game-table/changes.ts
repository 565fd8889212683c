// Builds the effects that change a table.
import { formatCount, formatList, formatNumber } from '../text/format';
import type { Effect } from '../journal/effects';
import type { State } from '../journal/state';
import type { Impossible } from '../rules/working';
import { type Card, cardFields, MOST_CARDS } from './cards';
import { type GameTable, MOST_PINS, type Pin, pinFields, switchKey, tableOf } from './table';

/** The text and effects of one entry. With no effects, nothing is written and `text` explains why. */
export interface TableChange {
  text: string;
  effects: Effect[];
}

export const removeCard = (id: string): Effect => ({ do: 'remove', list: 'cards', id });
export const removePin = ({ id }: Pick<Pin, 'id'>): Effect => ({ do: 'remove', list: 'pins', id });
export const setSwitch = (name: string, value: string): Effect => ({ do: 'set', values: { [switchKey(name)]: value } });

export const namingTable = (name: string): TableChange => ({
  text: `Named the table ${name}.`,
  effects: [{ do: 'set', values: { name } }],
});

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

export const TOO_MANY_CARDS: Impossible = {
  impossible: `A table holds at most ${formatNumber(MOST_CARDS)} cards. Delete some first.`,
};

/**
 * Adds a card, or writes the fields that differ from `before`, so that another tab's changes to the rest stay. A card
 * that has been deleted meanwhile comes back.
 */
export function savingCard({ cards }: GameTable, card: Card, now: number, before?: Card): TableChange | Impossible {
  const { id, name } = card;
  const values = cardFields(card);
  const stored = cards.find((each) => each.id === id);
  if (!stored) {
    if (cards.length >= MOST_CARDS) return TOO_MANY_CARDS;
    const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
    const text = before
      ? `${name} was deleted in another tab. It is back, with your changes.`
      : `Kept ${name} as a card.`;
    return { text, effects: [{ do: 'add', list: 'cards', id, values: { ...filled, edited: now } }] };
  }
  const old = before && cardFields(before);
  const changed = Object.entries(values).filter(([field, value]) => old && value !== old[field]);
  if (changed.length === 0) return { text: `${name} is as it was.`, effects: [] };
  // An earlier format's result takes its name from its note, so the two are written together.
  const isRenamed = changed.some(([field]) => field === 'name' || field === 'note');
  const both = isRenamed && !before?.hasOwnName && { name, note: values.note };
  const isSeenByOthers = changed.some(([field]) => field !== 'note');
  return {
    text: `Saved ${name}.`,
    effects: [
      { do: 'edit', list: 'cards', id, values: { ...Object.fromEntries(changed), ...both } },
      // Two copies that raise one field do not clash, as they would if they set it.
      ...(isSeenByOthers ? [{ do: 'raise', list: 'cards', id, values: { edited: now - stored.edited } } as const] : []),
    ],
  };
}

/** Ticks a note off or, if it repeats, moves it to its next day. */
export const tickedOff = (card: Card): Card =>
  card.due && card.repeat && !card.done ? { ...card, due: card.due + card.repeat } : { ...card, done: !card.done };

export const claimCharacter = (id: string): Effect => ({ do: 'add', list: 'characters', id, values: {} });
export const releaseCharacter = (id: string): Effect => ({ do: 'remove', list: 'characters', id });

/** Returns effects that restore the items which `theirs` has and `mine` lacks. */
export const restoreDeletedEffects = (mine: State, theirs: State): Effect[] =>
  Object.entries(theirs.lists).flatMap(([list, items]) =>
    [...(items?.values() ?? [])].flatMap(({ id, ...values }): Effect[] =>
      list === 'characters' || mine.lists[list]?.has(id) ? [] : [{ do: 'add', list, id, values }],
    ),
  );

const NOUNS = { pins: 'pin', cards: 'card', switches: 'ruling' };

function partsOf(state: State): Record<keyof typeof NOUNS, Map<string, string>> {
  const { pins, cards, switches } = tableOf(state);
  const byId = (items: readonly { id: string }[]) =>
    new Map(items.map((item) => [item.id, JSON.stringify({ ...item, place: 0, edited: 0, received: 0 })]));
  return {
    pins: byId(pins),
    cards: byId(cards),
    switches: new Map(Object.entries(switches) as [string, string][]),
  };
}

/** Returns text such as "2 pins added; 1 card updated", or '' if nothing changed. */
export function describeChange(before: State, after: State): string {
  const [was, now] = [partsOf(before), partsOf(after)];
  const counted = (one: typeof was, other: typeof was, test: (text: string, otherText?: string) => boolean) =>
    (Object.keys(NOUNS) as (keyof typeof NOUNS)[]).flatMap((part) => {
      const count = [...one[part]].filter(([id, text]) => test(text, other[part].get(id))).length;
      return count > 0 ? formatCount(count, NOUNS[part]) : [];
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
