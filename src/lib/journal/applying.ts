// Applies one entry's effects, and records any clashes with concurrent entries.
import { fractionOf, numberOf, sum } from './amounts';
import type { Effect, EffectOf, Settings } from './effects';
import type { Entry } from './entries';
import { Rivals, type Touch } from './rivals';
import { valueIn } from './rules';
import { HOURS_A_DAY, type Mention, nameKey, type Stored, type StoredItem, today } from './state';
import type { WorkingState } from './working-state';

export interface Applying {
  state: WorkingState;
  entry: Entry;
  rivals: Rivals;
}

const CLOCK = ['day', 'hour'];

const mentions = (entry: Entry, rival?: Touch): Mention[] =>
  [...(rival ? [rival.entry] : []), entry].map(({ id, text }) => ({ id, text }));

/** Returns the settings as pairs, with each relative date resolved to a day number. */
function resolveDates(state: WorkingState, values: Settings): [name: string, value: Stored][] {
  return Object.entries(values).flatMap(([name, value]): [string, Stored][] => {
    if (value === undefined) return [];
    if (value === null || typeof value !== 'object') return [[name, value]];
    const midnights = value.hours ? Math.floor((numberOf(state.values.hour) + value.hours) / HOURS_A_DAY) : 0;
    return [[name, today(state) + value.days + midnights]];
  });
}

const differing = (rivals: readonly Touch[], value: Stored) => rivals.findLast((rival) => rival.value !== value);

/** Records a clash if a counter exceeds its total after one copy changed the counter and another the total. */
function checkTotals({ state, entry, rivals }: Applying, names: readonly string[]): void {
  for (const [name, { full = '' }] of Object.entries(state.rules.counters)) {
    if (names.includes(full)) rivals.touch(`total ${name}`);
    const [rival] = [
      ...(names.includes(full) ? rivals.of(`count ${name}`) : []),
      ...(names.includes(name) ? rivals.of(`total ${name}`) : []),
    ];
    if (rival && rangeOf(state, name) === 'above')
      state.setClash(`range ${name}`, { kind: 'above', name, entries: mentions(entry, rival) });
  }
}

function set(applying: Applying, effect: EffectOf<'set'>): void {
  const { state, entry, rivals } = applying;
  const values = resolveDates(state, effect.values);
  for (const [name, value] of values) {
    const rival = differing(rivals.touch(`value ${name}`, { value }), value);
    state.setClash(`value ${name}`, rival && { kind: 'value', name, entries: mentions(entry, rival) });
    state.setClash(`range ${name}`);
    rivals.touch(`count ${name}`);
    if (!CLOCK.includes(name)) continue;
    rivals.touch('clock');
    const [waited] = rivals.of('time');
    state.setClash('clock', waited && { kind: 'clock', entries: mentions(entry, waited) });
  }
  state.setValues(Object.fromEntries(values));
  checkTotals(applying, Object.keys(effect.values));
}

/** Records that an entry starts a wait. The caller advances the clock. */
export function beginWait({ state, entry, rivals }: Applying): void {
  rivals.touch('time');
  const [setter] = rivals.of('clock');
  if (setter) state.setClash('clock', { kind: 'clock', entries: mentions(entry, setter) });
}

function rangeOf({ rules, values }: WorkingState, name: string): 'below' | 'above' | undefined {
  const [value, total] = [valueIn(rules, values, name), values[rules.counters[name]?.full ?? ''] ?? null];
  if (numberOf(value) < 0) return 'below';
  return total !== null && numberOf(value) > numberOf(total) && fractionOf(value).gt(fractionOf(total))
    ? 'above'
    : undefined;
}

function adjust({ state, entry, rivals }: Applying, effect: EffectOf<'adjust'>): void {
  for (const [name, change] of Object.entries(effect.values)) {
    const held = valueIn(state.rules, state.values, name) ?? null;
    // Adjusting a blank trait leaves it blank, because its value is unknown.
    if (held === null && Object.hasOwn(state.rules.traits, name)) continue;
    const before = rangeOf(state, name);
    state.setValues({ [name]: sum(held, change) });
    const [kind, changer] = [rangeOf(state, name), rivals.touch(`count ${name}`).at(-1)];
    const [setter] = kind === 'above' ? rivals.of(`total ${name}`) : [];
    if (kind ? kind === 'above' && entry.exceeds : before) state.setClash(`range ${name}`);
    else if (kind && (kind !== before || setter))
      state.setClash(`range ${name}`, { kind, name, entries: mentions(entry, setter ?? changer) });
  }
}

function checkField({ state, entry, rivals }: Applying, list: string, id: string, name: string, value: Stored): void {
  const subject = `field ${list} ${id} ${name}`;
  const rival = differing(rivals.touch(subject, { value }), value);
  state.setClash(subject, rival && { kind: 'field', list, id, name, entries: mentions(entry, rival) });
}

/** Records a clash if a concurrent entry gave this name to a different item. */
function checkName({ state, entry, rivals }: Applying, list: string, id: string, name: unknown): void {
  const rival = differing(rivals.touch(`name ${list} ${nameKey(name)}`, { value: id }), id);
  const ids = [String(rival?.value), id];
  if (rival) state.setClash(`name ${list} ${id}`, { kind: 'namesakes', list, ids, entries: mentions(entry, rival) });
}

function add(applying: Applying, { list, id, values }: EffectOf<'add'>): void {
  const { state, entry, rivals } = applying;
  // Entries of format 2 match on the exact id and ignore aliases.
  if (entry.after ? state.item(list, id) : state.lists[list]?.has(id)) return;
  const fields = resolveDates(state, values);
  const item: StoredItem = { ...Object.fromEntries(fields), id };
  const { unique, keepsVersions } = state.rules.lists[list] ?? {};
  const same = unique ? state.itemNamed(list, item.name) : undefined;
  if (same) state.alias(list, id, same.id);
  else state.putItem(list, item);
  if (item.name === undefined || keepsVersions) return;
  if (!same) return checkName(applying, list, id, item.name);

  const [rival] = rivals.touch(`name ${list} ${nameKey(item.name)}`, { value: same.id });
  const [name] = fields.find(([field, value]) => field !== 'name' && (same[field] ?? value) !== value) ?? [];
  if (rival && name && isAsAdded(rival.entry, list, name, same)) {
    const entries = mentions(entry, rival);
    state.setClash(`field ${list} ${same.id} ${name}`, { kind: 'field', list, id: same.id, name, entries });
  }
}

/** Whether an item's field still has the value with which this entry added it. */
const isAsAdded = ({ effects }: Entry, list: string, name: string, item: StoredItem) =>
  effects.some((effect) => effect.do === 'add' && effect.list === list && effect.values[name] === item[name]);

/** Keeps each concurrent version of a field as a separate item, and removes versions that this entry supersedes. */
function keepVersions({ state, rivals }: Applying, list: string, item: StoredItem, name: string, value: Stored): void {
  const subject = `field ${list} ${item.id} ${name}`;
  const versionId = ({ entry }: Touch) => `${item.id}.${entry.id}`;
  const [latest, others] = [rivals.latest(subject), rivals.touch(subject, { value })];
  for (const touch of others.length > 0 ? latest : []) {
    const kept = state.item(list, versionId(touch));
    if (!others.includes(touch)) {
      if (kept) state.removeItem(list, kept);
    } else if (touch.value !== value)
      state.putItem(list, { ...(kept ?? item), [name]: touch.value, id: versionId(touch) });
  }
}

function changeItem(applying: Applying, effect: EffectOf<'edit' | 'raise' | 'remove'>): void {
  const { state, entry, rivals } = applying;
  const { list } = effect;
  const { keepsVersions } = state.rules.lists[list] ?? {};
  const item = state.item(list, effect.id);
  if (!item) {
    const [remover] = rivals.of(`gone ${list} ${state.aliases.get(`${list}:${effect.id}`) ?? effect.id}`);
    // It is not a clash if both copies removed the item and this entry does nothing else.
    if (remover && effect.do === 'remove' && entry.effects.length === 1) return;
    return state.setClash(`gone ${entry.id}`, {
      kind: 'gone',
      list,
      item: remover?.item,
      entries: mentions(entry, remover),
    });
  }
  if (effect.do === 'remove') {
    if (keepsVersions && rivals.of(`edited ${list} ${item.id}`).length > 0) return;
    rivals.touch(`gone ${list} ${item.id}`, { item });
    return state.removeItem(list, item);
  }
  const fields =
    effect.do === 'edit'
      ? resolveDates(state, effect.values)
      : Object.entries(effect.values).map(([name, by]) => [name, sum(item[name], by)] as const);
  for (const [name, value] of effect.do === 'edit' ? fields : []) {
    if (keepsVersions) keepVersions(applying, list, item, name, value);
    else checkField(applying, list, item.id, name, value);
  }
  if (keepsVersions) rivals.touch(`edited ${list} ${item.id}`);
  else if (effect.do === 'edit' && effect.values.name) checkName(applying, list, item.id, effect.values.name);
  state.putItem(list, { ...item, ...Object.fromEntries(fields), id: item.id });
}

function dismissClash({ state }: Applying, { entry, other }: EffectOf<'seen'>): void {
  for (const [subject, { entries }] of state.clashes) {
    const isAbout = (id?: string) => id === undefined || entries.some((each) => each.id === id);
    if (isAbout(entry) && isAbout(other)) state.setClash(subject);
  }
}

/** An event's effects are computed from the current state, so they cannot clash with concurrent entries. */
function replayEvent({ state, entry }: Applying, { name }: EffectOf<'event'>): void {
  const applying = { state, entry, rivals: new Rivals(entry) };
  for (const effect of state.rules.events?.[name]?.(state) ?? []) applyEffect(applying, effect);
}

export function applyEffect(applying: Applying, effect: Effect): void {
  const { state } = applying;
  if (effect.do === 'set') set(applying, effect);
  else if (effect.do === 'adjust') adjust(applying, effect);
  else if (effect.do === 'wait') state.passTime(effect.hours);
  else if (effect.do === 'add') add(applying, effect);
  else if (effect.do === 'seen') dismissClash(applying, effect);
  else if (effect.do === 'event') replayEvent(applying, effect);
  else if (effect.do !== 'undo') changeItem(applying, effect);
}

/** Call this after all of an entry's effects have been applied. */
export function finishEntry({ state, entry, rivals }: Applying): void {
  const { rules } = state;
  state.setValues(rules.consequences?.(state));
  const words = rules.claims?.(entry);
  const [rival] = words ? rivals.touch(`claim ${words}`) : [];
  if (words && rival) state.setClash(`claim ${entry.id}`, { kind: 'claim', words, entries: mentions(entry, rival) });
  if (entry.after) return;
  // In format 2, a counter that no entry had set was 0 rather than equal to its total.
  for (const [name, { full }] of Object.entries(rules.counters)) {
    if (full && state.values[full] && state.values[name] === undefined) state.setValues({ [name]: 0 });
  }
}
