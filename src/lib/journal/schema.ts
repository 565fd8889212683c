// Validates a journal from storage, a file, a link or another program. Fields from a newer edition are preserved.
import * as z from 'zod/mini';
// The linter would take `z.union` for the method of Set, which the oldest supported browsers lack.
import { union } from 'zod/mini';
import { formatNumber } from '../text/format';
import type { Impossible } from '../rules/working';
import { AMOUNT_TEXT } from './amounts';
import { blocksOf, MOST_RUNS, placeOnRuns } from './ancestry';
import { type Entry, entriesNotIn, type Excerpt, inOrder, type Journal, LIMITS, TOO_MANY_ENTRIES } from './entries';

const LONGEST_TEXT = 1_000_000;
/** Large enough for a time in milliseconds since 1970. */
const LARGEST = 1e13;

/** Ids and names are used as object keys, so they must not collide with `Object.prototype`. */
const isKey = (text: string) => /^[\w.-]{1,200}$/.test(text) && !(text in Object.prototype);
export const key = z.string().check(z.refine(isKey));
const text = z.string().check(z.maxLength(LONGEST_TEXT));
const whole = z.int().check(z.gte(-LARGEST), z.lte(LARGEST));
export const count = whole.check(z.gte(0));

/** zod silently skips a `__proto__` key, so the keys are validated on the original object. */
const recordOf = (value: z.ZodMiniType) =>
  z.pipe(
    z.custom((given) => Object.keys(given ?? {}).every(isKey)),
    z.record(z.string(), value),
  );
const settings = recordOf(
  union([whole, text, z.null(), z.boolean(), z.object({ days: whole, hours: z.optional(count) })]),
);
const amounts = recordOf(union([whole, z.string().check(z.regex(AMOUNT_TEXT))]));

const item = { list: key, id: key };
const EFFECTS = new Map<string, z.ZodMiniType>([
  ['set', z.object({ values: settings })],
  ['adjust', z.object({ values: amounts })],
  ['wait', z.object({ hours: count })],
  ['add', z.object({ ...item, values: settings })],
  ['edit', z.object({ ...item, values: settings })],
  ['raise', z.object({ ...item, values: amounts })],
  ['remove', z.object(item)],
  ['event', z.object({ name: key })],
  ['undo', z.object({ entry: key })],
  ['seen', z.object({ entry: key, other: z.optional(key) })],
]);

const effect = z
  .looseObject({ do: text })
  .check(z.refine((given) => EFFECTS.get(given.do)?.safeParse(given).success ?? true));

const entry = z.object({
  id: key,
  turn: count,
  after: z.optional(z.array(key).check(z.maxLength(MOST_RUNS))),
  action: text,
  text,
  dice: z.optional(text),
  inputs: z.optional(text),
  working: z.optional(z.string().check(z.regex(/^[a-z-]+\/(\?[^#]*)?$/))),
  effects: z.array(effect),
});

const envelope = z.object({
  id: key,
  system: key,
  entries: z.array(z.unknown()),
  follows: z.optional(z.object({ ids: z.array(key), count })),
});

export const isEntry = (data: unknown): data is Entry => entry.safeParse(data).success;

/** Checks entries made on this device, because a journal that stored an invalid one would no longer open. */
export const checkNew = (entries: Entry[]): Entry[] | Impossible =>
  entries.every(isEntry) ? entries : { impossible: 'A number or text in it is too large to store.' };

const damaged = (index: number) => ({ impossible: `Entry ${formatNumber(index + 1)} of its journal is damaged.` });

/** Returns the entries sorted, or an error that names the first invalid one. */
export function checkEntries(entries: readonly unknown[]): Entry[] | Impossible {
  const seen = new Set<string>();
  const index = entries.findIndex((each) => !isEntry(each) || seen.size === seen.add(each.id).size);
  return index < 0 ? inOrder(entries as Entry[]) : damaged(index);
}

/** Returns an error if sorted entries cannot be replayed. `earlier` lists other ids that are valid parents. */
export function faultInOrder(entries: readonly Entry[], earlier: readonly string[] = []): Impossible | undefined {
  const turns = new Map(earlier.map((id) => [id, -1]));
  for (const [index, { id, turn, after = [] }] of entries.entries()) {
    if (new Set(after).size < after.length) return damaged(index);
    if (after.some((parent) => (turns.get(parent) ?? turn) >= turn)) {
      return { impossible: `Entry ${formatNumber(index + 1)} of its journal follows one that is missing.` };
    }
    turns.set(id, turn);
  }
  const isTooWide = blocksOf(entries).some((block) => block.length > MOST_RUNS && !placeOnRuns(block));
  return isTooWide
    ? { impossible: `A journal can merge at most ${MOST_RUNS} copies that have all moved on.` }
    : undefined;
}

/** Validates a journal or an excerpt, and sorts its entries. `systems` lists the accepted system ids. */
export function checkExcerpt(data: unknown, systems: readonly string[]): Excerpt | Impossible {
  if (!envelope.safeParse(data).success) return { impossible: 'That is not a character.' };
  const excerpt = data as Excerpt;
  if (!systems.includes(excerpt.system)) {
    return { impossible: `This edition cannot play “${excerpt.system}”. The character may come from a newer one.` };
  }
  if (excerpt.entries.length > LIMITS.entries) return TOO_MANY_ENTRIES;
  const entries = checkEntries(excerpt.entries);
  if ('impossible' in entries) return entries;
  return (excerpt.follows ? undefined : faultInOrder(entries)) ?? { ...excerpt, entries };
}

export const LACKS_EARLIER = {
  impossible:
    'It holds only the latest entries, and this copy lacks earlier ones. Ask for the whole link, or the file.',
};

/** Returns the union of two copies of a journal, or why they cannot be merged. */
export function merge(mine: Journal, theirs: Excerpt): Journal | Impossible {
  if (mine.id !== theirs.id || mine.system !== theirs.system) {
    return { impossible: 'These are two different characters. Only copies of one character merge.' };
  }
  const entries = inOrder([...mine.entries, ...entriesNotIn(mine.entries, theirs.entries)]);
  const ids = new Set(entries.map(({ id }) => id));
  const { ids: wanted = [], count: omitted = 0 } = theirs.follows ?? {};
  if (!wanted.every((id) => ids.has(id)) || omitted + theirs.entries.length > entries.length) return LACKS_EARLIER;
  return entries.length > LIMITS.entries ? TOO_MANY_ENTRIES : (faultInOrder(entries) ?? { ...mine, entries });
}
