// A table's cards: its own spirits, spells, house rules and notes.
import type { Values } from '../calculator/input';
import { numberOf } from '../journal/amounts';
import type { StoredItem, StoredValues } from '../journal/state';
import { storedQuery, valuesOfQuery } from './stored-values';

export const MOST_CARDS = 2000;
export const LONGEST_NAME = 60;
export const LONGEST_NOTE = 2000;

/** The two kinds that belong to no system. A system's kind is `<system>/<name>`. */
export const NOTE = 'note';
export const HOUSE_RULE = 'house-rule';

export interface Card {
  id: string;
  kind: string;
  name: string;
  /** False for a result from format 1 or 2, whose name is read from its note. */
  hasOwnName: boolean;
  /** The GM's own words. They are not sent to players unless `shared`. */
  note: string;
  shared: boolean;
  /** The inputs of its kind or, for a note, those of its calculator. */
  values: Values;
  /** The calculator that a note came from. */
  tool: string;
  /** A result as it read when it was kept, or the words of a house rule. */
  lines: readonly string[];
  /** The id of the rule that a house rule changes. */
  rule: string;
  /** The game day on which a note is due, and the days after which it is due again. */
  due?: number;
  repeat?: number;
  /** A deadline in words, for a game's own calendar. */
  deadline: string;
  done: boolean;
  /** When it was made, as an ISO time. Empty if that is not known. */
  at: string;
  /** It holds only some of its calculator's inputs, and leaves the others as they are. */
  isPartial: boolean;
  /** When what is sent of it was last changed on this table, in milliseconds since 1970. Otherwise 0. */
  edited: number;
  /** The `version` of the last copy that was received. Otherwise 0. */
  received: number;
}

export const systemOfCard = ({ kind, rule }: Pick<Card, 'kind' | 'rule'>) =>
  /^([a-z]+)\//.exec(kind === HOUSE_RULE ? rule : kind)?.[1];

// Another program may have written any value into a field. Names that are used in URLs are sanitised.
const text = (value: unknown) => String(value ?? '');
const slug = (value: unknown) => text(value).replace(/[^a-z\d/-]/g, '');
const positive = (value: unknown) => (numberOf(value) >= 1 ? Math.floor(numberOf(value)) : undefined);

/** Formats 1 and 2 kept a result under its calculator's title, and headed it with the first line of its note. */
function nameAndNote({ name, title, note }: StoredValues): Pick<Card, 'name' | 'note'> {
  if (name !== undefined) return { name: text(name), note: text(note) };
  const [heading = '', ...rest] = text(note).trim().split('\n');
  return heading && heading.length <= LONGEST_NAME
    ? { name: heading, note: rest.join('\n') }
    : { name: text(title), note: text(note) };
}

/** Named inputs and kept results, which formats 1 and 2 stored, are notes. */
export function cardOf(item: StoredItem): Card {
  const { id, kind, shared, values, tool, lines, rule, due, repeat, deadline, done, at, partial, edited, received } =
    item;
  return {
    id,
    kind: kind === 'inputs' || kind === 'result' ? NOTE : slug(kind),
    ...nameAndNote(item),
    hasOwnName: item.name !== undefined,
    shared: Boolean(shared) && shared === item.note,
    values: valuesOfQuery(values),
    tool: slug(tool).replaceAll('/', ''),
    lines: lines ? text(lines).split('\n') : [],
    rule: slug(rule),
    due: positive(due),
    repeat: positive(repeat),
    deadline: text(deadline),
    done: done === true,
    at: Date.parse(text(at)) ? text(at) : '',
    isPartial: kind === 'inputs' || partial === true,
    edited: numberOf(edited),
    received: numberOf(received),
  };
}

export const newCard = (card: Pick<Card, 'id' | 'kind'> & Partial<Card>): Card => ({
  ...cardOf({ id: card.id }),
  ...card,
});

/** A card as a journal stores it. What is blank is null. */
export function cardFields(card: Card): StoredValues {
  const { kind, name, note, shared, tool, rule, due, repeat, deadline, done, at, isPartial: partial } = card;
  const fields = {
    kind,
    note,
    // The very text that was approved, so that no later edit or merge can share another.
    shared: shared && note,
    tool,
    rule,
    due,
    repeat,
    deadline,
    done,
    at,
    partial,
    values: storedQuery(card.values),
    lines: card.lines.join('\n'),
  };
  return { name, ...Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, value || null])) };
}

/** Newest first. A card with no date keeps its place behind the one that was added before it. */
export function cardsOf(items: readonly StoredItem[]): Card[] {
  let latest = 0;
  const dated = items.map(cardOf).map((card) => ({ card, time: (latest = Date.parse(card.at) || latest) }));
  return dated
    .toReversed()
    .toSorted((a, b) => b.time - a.time)
    .map(({ card }) => card);
}
