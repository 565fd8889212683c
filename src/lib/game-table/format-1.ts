// Formats 1 and 2 held a table as lists with no history. This turns them into effects on a table's journal.
import * as z from 'zod/mini';
import type { Effect } from '../journal/effects';
import { type Entry, newId } from '../journal/entries';
import { key } from '../journal/schema';
import type { State, StoredValues } from '../journal/state';
import { undoneEntries } from '../journal/undo';
import { loggedRoll, moment, MOST_ROLLS, slug, values } from '../saving/records';
import { setSwitch } from './changes';
import { LONGEST_NAME, LONGEST_NOTE } from './cards';
import { storedQuery } from './stored-values';
import { MOST_PINS, pinFields, tableOf } from './table';

const path = z.string().check(z.regex(/^[a-z\d-]+\/[a-z\d-]+$/));
const text = (longest: number) => z.string().check(z.maxLength(longest));

const pin = z.discriminatedUnion('kind', [
  z.strictObject({ id: slug, kind: z.literal('calculator'), ref: slug, values }),
  z.strictObject({ id: slug, kind: z.enum(['rule', 'table']), ref: path }),
]);

const keptResult = z.strictObject({
  id: slug,
  at: moment,
  tool: slug,
  values,
  title: z.string(),
  lines: z.array(z.string()),
  note: text(LONGEST_NOTE),
  deadline: text(LONGEST_NAME),
  done: z.boolean(),
});

const hasUniqueIds = (entries: readonly { id: string }[]) =>
  new Set(entries.map(({ id }) => id)).size === entries.length;
const list = <Item extends z.ZodMiniType<{ id: string }>>(item: Item, most = Infinity) =>
  z.array(item).check(z.maxLength(most), z.refine(hasUniqueIds, 'has an id twice'));

export const format1 = z.strictObject({
  format: z.literal('spirit-codex'),
  version: z.literal(1),
  switches: z.record(slug.check(z.maxLength(100)), slug),
  pins: list(pin, MOST_PINS),
  named: list(z.strictObject({ id: slug, tool: slug, name: text(LONGEST_NAME), values })),
  kept: list(keptResult),
  rolls: list(loggedRoll, MOST_ROLLS),
});
export type Format1 = z.infer<typeof format1>;

interface Item {
  list: string;
  id: string;
  values: StoredValues;
}

const usableId = (id: string) => (key.safeParse(id).success ? id : `${id.slice(0, 100)}-`);

const card = (id: string, values: StoredValues): Item => ({ list: 'cards', id, values });

/** Lists a file's items, oldest first. Card ids get a prefix because both kinds of card share one list. */
function itemsIn(data: Format1 | undefined, lastPlace = 0): Item[] {
  const { pins = [], named = [], kept = [] } = data ?? {};
  return [
    ...pins.map((each, index) => ({
      list: 'pins',
      id: each.id,
      values: { ...pinFields({ values: {}, ...each }), place: lastPlace + index + 1 },
    })),
    ...named.map(({ id, values, ...fields }) =>
      card(`inputs-${id}`, { kind: 'inputs', ...fields, values: storedQuery(values) }),
    ),
    ...kept
      .toReversed()
      .map(({ id, values, lines, ...fields }) =>
        card(`result-${id}`, { kind: 'result', ...fields, values: storedQuery(values), lines: lines.join('\n') }),
      ),
  ].map((item) => ({ ...item, id: usableId(item.id) }));
}

const add = (item: Item): Effect => ({ do: 'add', ...item });

/** Returns effects for the changes made to the earlier release's storage since the snapshot `before`. */
export function changesSince(before: Format1 | undefined, now: Format1, state: State): Effect[] {
  const earlier = new Map(itemsIn(before).map((item) => [`${item.list} ${item.id}`, item]));
  const changes = itemsIn(now).flatMap((item): Effect[] => {
    const was = earlier.get(`${item.list} ${item.id}`);
    earlier.delete(`${item.list} ${item.id}`);
    const changed = Object.entries(item.values).filter(([name, value]) => value !== was?.values[name]);
    if (!state.lists[item.list]?.has(item.id)) return changed.some(([name]) => name !== 'place') ? [add(item)] : [];
    return changed.length > 0 ? [{ ...item, do: 'edit', values: Object.fromEntries(changed) }] : [];
  });
  const removed = [...earlier.values()].filter(({ list, id }) => state.lists[list]?.has(id));
  const flipped = Object.entries(now.switches).filter(([name, value]) => value !== before?.switches[name]);
  return [
    ...changes,
    ...removed.map(({ list, id }): Effect => ({ do: 'remove', list, id })),
    ...flipped.map((pair) => setSwitch(...pair)),
  ];
}

export const IMPORT = 'import';

/** A key for an item's content. It ignores `place`, and the suffix on the id of a second version. */
const versionOf = ({ list, id, values }: { list: string; id: string; values: object }) =>
  JSON.stringify([
    list,
    id.split('.')[0],
    Object.entries(values)
      .filter(([name]) => name !== 'place' && name !== 'id')
      .toSorted(),
  ]);

function versionsIn(entries: readonly Entry[]): Set<string> {
  const written = entries.flatMap(({ effects }) =>
    effects.filter((effect) => effect.do === 'add' || effect.do === 'edit'),
  );
  return new Set(written.map(versionOf));
}

/**
 * Returns the effects of importing a file into a table. A version that the journal has held before is skipped. A new
 * version replaces an item unchanged since its import; otherwise both are kept. Existing rulings are kept.
 */
export function importEffects(
  file: Format1,
  entries: readonly Entry[],
  state: State,
): { added: Effect[]; deleted: Effect[] } {
  const undone = undoneEntries(entries);
  const inForce = entries.filter(({ id }) => !undone.has(id));
  const [held, imported] = [versionsIn(inForce), versionsIn(inForce.filter(({ action }) => action === IMPORT))];
  const { pins, switches } = tableOf(state);
  const items = itemsIn(file, pins.at(-1)?.place);

  const itemEffects = items.flatMap((item): Effect[] => {
    const own = state.lists[item.list]?.get(item.id);
    const ownVersion = own && versionOf({ ...item, values: own });
    if (held.has(versionOf(item)) || ownVersion === versionOf(item)) return [];
    if (!own || !ownVersion) return [add(item)];
    if (!imported.has(ownVersion)) return [add({ ...item, id: `${item.id}.${newId()}` })];
    return [{ ...item, do: 'edit', values: { ...item.values, place: own.place } }];
  });
  const rulings = Object.entries(file.switches).filter(([name]) => !Object.hasOwn(switches, name));
  const deleted = items.filter((item) => held.has(versionOf(item)) && !state.lists[item.list]?.has(item.id));
  return { added: [...itemEffects, ...rulings.map((pair) => setSwitch(...pair))], deleted: deleted.map(add) };
}
