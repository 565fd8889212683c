// Applies one entry's effects, and notes where they clash with what another copy did.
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

/** The settings with each day counted from now. */
function dated(state: WorkingState, values: Settings): [name: string, value: Stored][] {
  return Object.entries(values).flatMap(([name, value]): [string, Stored][] => {
    if (value === undefined) return [];
    if (value === null || typeof value !== 'object') return [[name, value]];
    const midnights = value.hours ? Math.floor((numberOf(state.values.hour) + value.hours) / HOURS_A_DAY) : 0;
    return [[name, today(state) + value.days + midnights]];
  });
}

const differing = (rivals: readonly Touch[], value: Stored) => rivals.findLast((rival) => rival.value !== value);

/** A counter is above its total because one copy set either while another changed the other. */
function noteTotals({ state, entry, rivals }: Applying, names: readonly string[]): void {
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
  const values = dated(state, effect.values);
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
  noteTotals(applying, Object.keys(effect.values));
}

/** Notes that an entry begins to pass time. The replay moves the clock. */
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
    // Points given up from a trait that is not on the sheet leave it unknown.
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

function noteField({ state, entry, rivals }: Applying, list: string, id: string, name: string, value: Stored): void {
  const subject = `field ${list} ${id} ${name}`;
  const rival = differing(rivals.touch(subject, { value }), value);
  state.setClash(subject, rival && { kind: 'field', list, id, name, entries: mentions(entry, rival) });
}

/** Another copy may have given this name to another item. */
function noteName({ state, entry, rivals }: Applying, list: string, id: string, name: unknown): void {
  const rival = differing(rivals.touch(`name ${list} ${nameKey(name)}`, { value: id }), id);
  const ids = [String(rival?.value), id];
  if (rival) state.setClash(`name ${list} ${id}`, { kind: 'namesakes', list, ids, entries: mentions(entry, rival) });
}

function add(applying: Applying, { list, id, values }: EffectOf<'add'>): void {
  const { state, entry, rivals } = applying;
  // Format 2 looked for the id alone, and not for an item that stands in for it.
  if (entry.after ? state.item(list, id) : state.lists[list]?.has(id)) return;
  const fields = dated(state, values);
  const item: StoredItem = { ...Object.fromEntries(fields), id };
  const { unique, keepsVersions } = state.rules.lists[list] ?? {};
  const same = unique ? state.itemNamed(list, item.name) : undefined;
  if (same) state.alias(list, id, same.id);
  else state.putItem(list, item);
  if (item.name === undefined || keepsVersions) return;
  if (!same) return noteName(applying, list, id, item.name);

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

/** Keeps the version that another copy wrote as an item of its own. A version that this entry replaces goes. */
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

function change(applying: Applying, effect: EffectOf<'edit' | 'raise' | 'remove'>): void {
  const { state, entry, rivals } = applying;
  const { list } = effect;
  const { keepsVersions } = state.rules.lists[list] ?? {};
  const item = state.item(list, effect.id);
  if (!item) {
    const [remover] = rivals.of(`gone ${list} ${state.aliases.get(`${list}:${effect.id}`) ?? effect.id}`);
    // Two copies that only removed the same thing agree.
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
      ? dated(state, effect.values)
      : Object.entries(effect.values).map(([name, by]) => [name, sum(item[name], by)] as const);
  for (const [name, value] of effect.do === 'edit' ? fields : []) {
    if (keepsVersions) keepVersions(applying, list, item, name, value);
    else noteField(applying, list, item.id, name, value);
  }
  if (keepsVersions) rivals.touch(`edited ${list} ${item.id}`);
  else if (effect.do === 'edit' && effect.values.name) noteName(applying, list, item.id, effect.values.name);
  state.putItem(list, { ...item, ...Object.fromEntries(fields), id: item.id });
}

function letStand({ state }: Applying, { entry, other }: EffectOf<'seen'>): void {
  for (const [subject, { entries }] of state.clashes) {
    const isAbout = (id?: string) => id === undefined || entries.some((each) => each.id === id);
    if (isAbout(entry) && isAbout(other)) state.setClash(subject);
  }
}

/** An event works from whatever is there, so it disagrees with no other copy. */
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
  else if (effect.do === 'seen') letStand(applying, effect);
  else if (effect.do === 'event') replayEvent(applying, effect);
  else if (effect.do !== 'undo') change(applying, effect);
}

/** What follows once all of an entry's effects are applied. */
export function finishEntry({ state, entry, rivals }: Applying): void {
  const { rules } = state;
  state.setValues(rules.consequences?.(state));
  const words = rules.claims?.(entry);
  const [rival] = words ? rivals.touch(`claim ${words}`) : [];
  if (words && rival) state.setClash(`claim ${entry.id}`, { kind: 'claim', words, entries: mentions(entry, rival) });
  if (entry.after) return;
  // In format 2 a counter never followed its total: one that no entry had set stood at 0.
  for (const [name, { full }] of Object.entries(rules.counters)) {
    if (full && state.values[full] && state.values[name] === undefined) state.setValues({ [name]: 0 });
  }
}
