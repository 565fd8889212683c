// A character that comes from a file, a link or another program. What a newer edition has added is kept.
import { AMOUNT_TEXT } from './amounts';
import { type Character, type Entry, inOrder, PLAY_LIMITS, TOO_MANY_ENTRIES } from './entries';
import type { Impossible } from '../working';

type Test = (value: unknown) => boolean;

const LONGEST_TEXT = 10_000;
const LARGEST = 1e12;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText: Test = (value) => typeof value === 'string' && value.length <= LONGEST_TEXT;
/** An id or a name is used as a key, so it must not be one that every object has. */
const isKey: Test = (value) =>
  typeof value === 'string' && /^[\w.-]{1,60}$/.test(value) && !(value in Object.prototype);
const isWhole: Test = (value) => Number.isInteger(value) && Math.abs(value as number) <= LARGEST;
const isCount: Test = (value) => isWhole(value) && (value as number) >= 0;
const isAmount: Test = (value) => isWhole(value) || (typeof value === 'string' && AMOUNT_TEXT.test(value));
const isSetting: Test = (value) =>
  value === null ||
  typeof value === 'boolean' ||
  isWhole(value) ||
  isText(value) ||
  (isRecord(value) && isWhole(value.days));

const recordOf =
  (test: Test): Test =>
  (value) =>
    isRecord(value) && Object.entries(value).every(([name, each]) => isKey(name) && test(each));

const has = (value: unknown, fields: Record<string, Test>) =>
  isRecord(value) && Object.keys(fields).every((name) => fields[name]?.(value[name]));

const ITEM = { list: isKey, id: isKey };
const EFFECTS = new Map<unknown, Record<string, Test>>([
  ['set', { values: recordOf(isSetting) }],
  ['adjust', { values: recordOf(isAmount) }],
  ['wait', { hours: isCount }],
  ['add', { ...ITEM, values: recordOf(isSetting) }],
  ['edit', { ...ITEM, values: recordOf(isSetting) }],
  ['raise', { ...ITEM, values: recordOf(isAmount) }],
  ['remove', ITEM],
  ['event', { name: isKey }],
  ['undo', { entry: isKey }],
  ['seen', { entry: isKey }],
]);

const isEffect: Test = (effect) => isRecord(effect) && isText(effect.do) && has(effect, EFFECTS.get(effect.do) ?? {});

const ENTRY: Record<keyof Entry, Test> = {
  id: isKey,
  turn: isCount,
  action: isText,
  text: isText,
  dice: (dice) => dice === undefined || isText(dice),
  effects: (effects) => Array.isArray(effects) && effects.every(isEffect),
};

/** The character with its entries in order, or why it cannot be used. `systems` are those that this edition plays. */
export function checkCharacter(data: unknown, systems: readonly string[]): Character | Impossible {
  if (!has(data, { id: isKey, system: isKey, entries: Array.isArray }))
    return { impossible: 'That is not a character.' };
  const character = data as Character;
  const { system, entries } = character;
  if (!systems.includes(system)) {
    return { impossible: `This edition cannot play “${system}”. The character may come from a newer one.` };
  }
  if (entries.length > PLAY_LIMITS.entries) return TOO_MANY_ENTRIES;
  const seen = new Set<string>();
  const damaged = entries.findIndex((entry) => !has(entry, ENTRY) || seen.size === seen.add(entry.id).size);
  if (damaged >= 0) return { impossible: `Entry ${damaged + 1} of the character’s journal is damaged.` };
  return { ...character, entries: inOrder(entries) };
}
