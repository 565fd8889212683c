// Computes a journal's state by applying its entries in game time. The result depends only on the set of entries.
import { blocksOf, placeOnRuns } from './ancestry';
import { type Applying, applyEffect, beginWait, finishEntry } from './applying';
import { type Effect, isKnown } from './effects';
import type { Entry } from './entries';
import { type GameEvent, survivorsIn, type Timed, timeEntries } from './events';
import { byContent, orderHour } from './ordering';
import { Rivals, type Touches } from './rivals';
import type { Rules } from './rules';
import { NEW_STATE, type State, type StoredValues } from './state';
import { targetsOf, undoneEntries } from './undo';
import { WorkingState } from './working-state';

/** One step of a replay. An event that several copies recorded has a single moment. */
export interface Moment {
  entry: Entry;
  /** The ids of the other entries that record it. */
  alsoWritten: readonly string[];
  before: StoredValues;
  /** Absent where other copies' entries may fall between its start and its end. */
  after?: StoredValues;
  /** The id of the entry that undid it. */
  undoneBy?: string;
}

export interface Replay {
  state: State;
  /** In game order. */
  moments: Moment[];
  /** The last point from which a replay can resume that leaves at least `keepLatest` entries after it, if any. */
  resumable?: { state: State; count: number };
}

/** An entry in the middle of a wait, with the effects to apply when the wait ends. */
interface PendingWait {
  applying: Applying;
  until: number;
  effects: readonly Effect[];
}

/** Applies effects up to the next wait. Returns the remainder as one element, or an empty array if none waits. */
function applyUntilWait({ applying, until: now, effects }: PendingWait): PendingWait[] {
  for (const [index, effect] of effects.entries()) {
    if (effect.do === 'wait' && effect.hours > 0) {
      beginWait(applying);
      return [{ applying, until: now + effect.hours, effects: effects.slice(index + 1) }];
    }
    applyEffect(applying, effect);
  }
  finishEntry(applying);
  return [];
}

/** Aliases the ids of the items that a duplicate entry adds to those of the entry that was applied. */
function aliasItems(state: WorkingState, copy: Entry, applied: Entry): void {
  const adds = ({ effects }: Entry) => effects.filter((effect) => effect.do === 'add');
  const originals = adds(applied);
  for (const { list, id } of adds(copy)) {
    const index = originals.findIndex((original) => original.list === list);
    const [original] = index < 0 ? [] : originals.splice(index, 1);
    if (original && original.id !== id) state.alias(list, id, original.id);
  }
}

function byHour(timed: readonly Timed[]): Timed[][] {
  const hours: Timed[][] = [];
  for (const each of timed.toSorted((a, b) => a.start - b.start)) {
    if (hours.at(-1)?.[0]?.start !== each.start) hours.push([]);
    hours.at(-1)?.push(each);
  }
  return hours;
}

/** Replays concurrent entries on a shared clock, so that time which passed on several copies passes only once. */
function replayConcurrent(state: WorkingState, block: readonly Entry[], counts: (entry: Entry) => boolean): Moment[] {
  const nodes = placeOnRuns(block);
  if (!nodes) throw new Error('This journal was not checked before it was replayed.');
  const [touches, applied, moments]: [Touches, Map<GameEvent, Entry>, Moment[]] = [new Map(), new Map(), []];
  let [now, pending]: [number, PendingWait[]] = [0, []];

  /** Advances the clock to `hour`, finishing each wait that ends on the way. */
  const passTo = (hour: number) => {
    while (now < hour && (pending.length > 0 || hour < Infinity)) {
      const next = Math.min(hour, ...pending.map(({ until }) => until));
      state.passTime(next - now);
      now = next;
      const ending = pending.filter(({ until }) => until === now);
      ending.sort((a, b) => byContent(a.applying.entry, b.applying.entry));
      pending = [...pending.filter(({ until }) => until > now), ...ending.flatMap(applyUntilWait)];
    }
  };

  const timed = timeEntries(nodes, counts);
  // Later entries may refer to an item by the id that an undone duplicate gave it.
  const survivors = survivorsIn(timed);
  for (const [{ entry }, survivor] of survivors) aliasItems(state, entry, survivor.node.entry);
  const listed = new Set<Timed['copies']>();

  for (const { node, start, event, copies } of byHour(timed).flatMap((hour) => orderHour(hour, survivors))) {
    const { entry } = node;
    passTo(start);
    // An undone event also gets a single moment, however many copies recorded it.
    if (!event && copies && listed.size === listed.add(copies).size) continue;
    const first = event && applied.get(event);
    if (first) {
      aliasItems(state, entry, first);
      continue;
    }
    const alsoWritten = event?.writings.flatMap((other) => (other === node ? [] : other.entry.id)) ?? [];
    moments.push({ entry, alsoWritten, before: state.values });
    if (!event) continue;
    applied.set(event, entry);
    const applying = { state, entry, rivals: new Rivals(entry, event, touches) };
    pending.push(...applyUntilWait({ applying, until: now, effects: entry.effects }));
  }
  passTo(Infinity);
  return moments;
}

function replaySingle(state: WorkingState, entry: Entry, counts: boolean): Moment {
  const before = state.values;
  if (counts) {
    const applying = { state, entry, rivals: new Rivals(entry) };
    for (const effect of entry.effects) applyEffect(applying, effect);
    finishEntry(applying);
  }
  return { entry, alsoWritten: [], before, after: state.values };
}

/** `entries` must be sorted, and must descend from all the entries that produced the state `from`. */
export function replay(rules: Rules, entries: readonly Entry[], from = NEW_STATE, keepLatest = Infinity): Replay {
  const undone = undoneEntries(entries);
  const isCountable = ({ effects }: Entry) => effects.every((effect) => isKnown(rules, effect));
  const counts = (entry: Entry) => !undone.has(entry.id) && targetsOf(entry).length === 0 && isCountable(entry);

  const state = new WorkingState(rules, from);
  const moments: Moment[] = [];
  let resumable: Replay['resumable'];
  let count = 0;
  for (const block of blocksOf(entries)) {
    const left = entries.length - count;
    if (count > 0 && left >= keepLatest && left - block.length < keepLatest)
      resumable = { state: state.snapshot(), count };
    const [entry] = block;
    const replayed =
      entry && block.length === 1
        ? [replaySingle(state, entry, counts(entry))]
        : replayConcurrent(state, block, counts);
    for (const moment of replayed) moments.push({ ...moment, undoneBy: undone.get(moment.entry.id)?.[0] });
    state.unknown += block.filter((each) => !undone.has(each.id) && !isCountable(each)).length;
    count += block.length;
  }
  return { state: state.snapshot(), moments, resumable };
}
