// A checkpoint caches the state up to some entry, so that opening, undoing and merging replay only recent entries.
import { type Entry, entriesNotIn, type Excerpt, inOrder, latestOf } from './entries';
import { type Moment, replay } from './replay';
import type { Rules } from './rules';
import { NEW_STATE, type State } from './state';
import { targetsOf } from './undo';

/** At least this many entries stay after the checkpoint. It advances once there are twice as many. */
export const RECENT = 60;

/** The state after a journal's first `count` entries. Every later entry descends from all of them. */
export interface Checkpoint {
  state: State;
  count: number;
  /** The ids of the latest of those entries. */
  latest: string[];
}

export const START: Checkpoint = { state: NEW_STATE, count: 0, latest: [] };

export interface Replayed {
  checkpoint: Checkpoint;
  /** The entries since the checkpoint, and their moments. */
  recent: readonly Entry[];
  moments: readonly Moment[];
  state: State;
}

export function replayFrom(rules: Rules, checkpoint: Checkpoint, recent: readonly Entry[]): Replayed {
  const { state, moments } = replay(rules, recent, checkpoint.state);
  return { checkpoint, recent, moments, state };
}

/** Replays entries, advancing the checkpoint if there are many. `passed` holds the entries that it moved past. */
export function replayAndCheckpoint(
  rules: Rules,
  from: Checkpoint,
  entries: readonly Entry[],
): Replayed & { passed: Entry[] } {
  const { state, moments, resumable } = replay(
    rules,
    entries,
    from.state,
    entries.length < 2 * RECENT ? Infinity : RECENT,
  );
  if (!resumable) return { checkpoint: from, recent: entries, moments, state, passed: [] };
  const [passed, recent] = [entries.slice(0, resumable.count), entries.slice(resumable.count)];
  const isRecent = new Set(recent);
  return {
    checkpoint: { state: resumable.state, count: from.count + passed.length, latest: latestOf(passed) },
    recent,
    moments: moments.filter(({ entry }) => isRecent.has(entry)),
    state,
    passed,
  };
}

/** Whether `entries` contains all of `ids` and, recursively, every entry that those undo. */
export function isWithin(entries: readonly Entry[], ids: readonly string[]): boolean {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const reached = new Set(ids);
  for (const id of reached) {
    const entry = byId.get(id);
    if (!entry) return false;
    for (const target of targetsOf(entry)) reached.add(target);
  }
  return true;
}

/** Whether a copy can be merged without affecting anything before the checkpoint. */
export function canMergeAfterCheckpoint(
  { checkpoint, recent }: Replayed,
  { entries, follows }: Pick<Excerpt, 'entries' | 'follows'>,
): boolean {
  const added = entriesNotIn(recent, entries);
  const all = [...recent, ...added];
  const ids = new Set(all.map(({ id }) => id));
  const isKnown = (id: string) => ids.has(id) || checkpoint.latest.includes(id);
  const followsCheckpoint = ({ after, turn }: Entry) =>
    turn >= (recent[0]?.turn ?? 0) &&
    after?.every(isKnown) &&
    (after.some((id) => ids.has(id)) || checkpoint.latest.every((id) => after.includes(id)));
  const isOverlapping =
    !follows || (follows.ids.every(isKnown) && follows.count + entries.length <= checkpoint.count + all.length);
  return (
    isOverlapping &&
    added.every(followsCheckpoint) &&
    isWithin(
      all,
      added.map(({ id }) => id),
    )
  );
}

/** Adds entries that satisfy `canMergeAfterCheckpoint`. If they simply extend the journal, only they are replayed. */
export function withRecent(rules: Rules, before: Replayed, added: readonly Entry[]): Replayed & { passed: Entry[] } {
  const recent = inOrder([...before.recent, ...added]);
  const isAppend = added.every((entry, index) => {
    const latest = index > 0 ? [added[index - 1]?.id] : latestOf(before.recent);
    return targetsOf(entry).length === 0 && latest.every((id) => entry.after?.includes(id ?? ''));
  });
  if (!isAppend || recent.length >= 2 * RECENT) return replayAndCheckpoint(rules, before.checkpoint, recent);
  const { state, moments } = replay(rules, added, before.state);
  return { checkpoint: before.checkpoint, recent, moments: [...before.moments, ...moments], state, passed: [] };
}
