// When each entry of a block falls in game time, and which entries are one event that several copies wrote down.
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
  /** In hours since the block began. */
  start: number;
  /** None for an entry that does not count. */
  event?: GameEvent;
  /** The writings that it would be one event with if none were undone. None for an undo. */
  copies?: readonly Placed[];
}

/** Neither was written down in knowledge of the other. */
export const areConcurrent = (a: GameEvent, b: GameEvent) =>
  a !== b && a.writings.every((one) => b.writings.every((other) => !precedes(one, other) && !precedes(other, one)));

/** What was done. Each copy gives its own id to a new item, so `sameAs` maps those of earlier events to one. */
function contentOf({ id, action, inputs, effects, text }: Entry, sameAs: ReadonlyMap<string, string>): string {
  const done = inputs === undefined ? (effects.length > 0 ? effects : text) : [action, inputs];
  return tidy(JSON.stringify(done).replace(/[\w-]+/g, (word) => (word === id ? '' : (sameAs.get(word) ?? word))));
}

/** The events of one content and hour: the first time that it was done, the second, and so on. */
class Repeats {
  private readonly events: GameEvent[] = [];
  /** By run, each writing's place there and the number of its event. */
  private readonly byRun = new Map<number, { place: number; nth: number }[]>();

  /** A writing is of the event after the last one that its author knew of. */
  add(node: Placed): GameEvent {
    const known = [...this.byRun].map(([run, writings]) => lastUpTo(writings, lastSeen(node, run))?.nth ?? -1);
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

/** Pairs each writing with those that other copies made under the same key. */
function pairing(): (key: string, node: Placed) => GameEvent {
  const byKey = new Map<string, Repeats>();
  return (key, node) => {
    const repeats = byKey.get(key) ?? new Repeats();
    byKey.set(key, repeats);
    return repeats.add(node);
  };
}

/** An entry starts when the last one that it follows ends. One that does not count lasts no time. */
export function timeEntries(nodes: readonly Placed[], counts: (entry: Entry) => boolean): Timed[] {
  const ends = new Map<Placed, number>();
  const [pairCounted, pairAll] = [pairing(), pairing()];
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
    const [event, { writings: copies }] = [counts(entry) ? pairCounted(key, node) : undefined, pairAll(key, node)];
    const earlier = [event?.writings[0], copies[0]].find((first) => first && first !== node);
    sameAs.set(entry.id, sameAs.get(earlier?.entry.id ?? '') ?? entry.id);
    return { node, start, event, copies };
  });
}

/** For each undone writing of an event that still counts, another copy's writing of it. */
export function survivorsIn(timed: readonly Timed[]): Map<Placed, Timed> {
  const counted = new Map(timed.flatMap((each) => (each.event ? [[each.copies, each] as const] : [])));
  return new Map(
    timed.flatMap(({ node, event, copies }) => {
      const survivor = event ? undefined : counted.get(copies);
      return survivor ? [[node, survivor] as const] : [];
    }),
  );
}
