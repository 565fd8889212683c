// Works out when a block's entries start in game time, and which of them record one event on different copies.
import { tidy } from '../text/typing';
import { lastSeen, type Placed, precedes } from './ancestry';
import { hoursOf } from './effects';
import type { Entry } from './entries';
import { targetsOf } from './undo';

/** Something that happened once, with every entry that records it. */
export interface GameEvent {
  writings: Placed[];
}

export interface Timed {
  node: Placed;
  /** Hours since the block began. */
  start: number;
  /** Absent for an entry that is not applied: an undo, an undone entry, or one with an unknown effect. */
  event?: GameEvent;
  /** All entries that record the same event, including undone ones. Absent for an undo. */
  copies?: readonly Placed[];
}

/** True if no entry of either event is an ancestor of an entry of the other. */
export const areConcurrent = (a: GameEvent, b: GameEvent) =>
  a !== b && a.writings.every((one) => b.writings.every((other) => !precedes(one, other) && !precedes(other, one)));

/** A key for what an entry did. Copies give a new item different ids, which `sameAs` maps to a single id. */
function contentOf({ id, action, inputs, effects, text }: Entry, sameAs: ReadonlyMap<string, string>): string {
  const done = inputs === undefined ? (effects.length > 0 ? effects : text) : [action, inputs];
  return tidy(JSON.stringify(done).replace(/[\w-]+/g, (word) => (word === id ? '' : (sameAs.get(word) ?? word))));
}

/** The events that share a content and an hour: the first occurrence, the second, and so on. */
class Occurrences {
  private readonly events: GameEvent[] = [];
  /** For each run, the position of each entry on it and the index of that entry's event. */
  private readonly byRun = new Map<number, { place: number; nth: number }[]>();

  /** Assigns an entry to the first occurrence that none of its ancestors records. */
  add(node: Placed): GameEvent {
    const known = [...this.byRun].map(([run, onRun]) => lastUpTo(onRun, lastSeen(node, run))?.nth ?? -1);
    const nth = Math.max(-1, ...known) + 1;
    const event = (this.events[nth] ??= { writings: [] });
    event.writings.push(node);
    if (!this.byRun.has(node.run)) this.byRun.set(node.run, []);
    this.byRun.get(node.run)?.push({ place: node.place, nth });
    return event;
  }
}

function lastUpTo<T extends { place: number }>(sorted: readonly T[], place: number): T | undefined {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle]?.place ?? 0) <= place) low = middle + 1;
    else high = middle;
  }
  return sorted[low - 1];
}

/** Returns a function that groups an entry with the concurrent entries that have the same key. */
function eventGrouper(): (key: string, node: Placed) => GameEvent {
  const byKey = new Map<string, Occurrences>();
  return (key, node) => {
    const occurrences = byKey.get(key) ?? new Occurrences();
    byKey.set(key, occurrences);
    return occurrences.add(node);
  };
}

/** An entry starts when its last parent ends. An entry that is not applied takes no time. */
export function timeEntries(nodes: readonly Placed[], counts: (entry: Entry) => boolean): Timed[] {
  const ends = new Map<Placed, number>();
  const [groupCounted, groupAll] = [eventGrouper(), eventGrouper()];
  const sameAs = new Map<string, string>();
  return nodes.map((node) => {
    const { entry } = node;
    const [start, hours] = [
      Math.max(0, ...node.parents.map((parent) => ends.get(parent) ?? 0)),
      hoursOf(entry.effects),
    ];
    ends.set(node, counts(entry) ? start + hours : start);
    if (targetsOf(entry).length > 0) return { node, start };

    const key = `${start} ${hours} ${contentOf(entry, sameAs)}`;
    const [event, { writings: copies }] = [counts(entry) ? groupCounted(key, node) : undefined, groupAll(key, node)];
    const earlier = [event?.writings[0], copies[0]].find((first) => first && first !== node);
    sameAs.set(entry.id, sameAs.get(earlier?.entry.id ?? '') ?? entry.id);
    return { node, start, event, copies };
  });
}

/** Maps each undone entry to another copy's entry for the same event, if one is still in force. */
export function survivorsIn(timed: readonly Timed[]): Map<Placed, Timed> {
  const counted = new Map(timed.flatMap((each) => (each.event ? [[each.copies, each] as const] : [])));
  return new Map(
    timed.flatMap(({ node, event, copies }) => {
      const survivor = event ? undefined : counted.get(copies);
      return survivor ? [[node, survivor] as const] : [];
    }),
  );
}
