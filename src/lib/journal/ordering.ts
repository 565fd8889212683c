// Orders concurrent entries that start in the same game hour. Random ids never affect the resulting numbers.
import { type Placed, precedes } from './ancestry';
import type { Entry } from './entries';
import type { GameEvent, Timed } from './events';

const has = ({ effects }: Entry, ...kinds: string[]) => effects.some((effect) => kinds.includes(effect.do));
const isCost = (entry: Entry) => has(entry, 'adjust', 'raise', 'remove');
const isSet = (entry: Entry) => has(entry, 'set', 'edit') && !isCost(entry);

const sortKeys = new WeakMap<Entry, string>();

/** Sorts by text and amounts. The id comes last, so it only breaks ties between otherwise identical entries. */
function sortKey(entry: Entry): string {
  let key = sortKeys.get(entry);
  if (key === undefined) {
    const amounts = JSON.stringify(entry.effects, (name, value) => (/(^|-)id$|^entry$/.test(name) ? undefined : value));
    sortKeys.set(entry, (key = [entry.text, entry.dice, entry.action, amounts, entry.id].join('\0')));
  }
  return key;
}

export const byContent = (a: Entry, b: Entry) => (sortKey(a) < sortKey(b) ? -1 : 1);

/** One run's remaining entries for this hour, and the sets among them. Both are stacks: the next one is last. */
interface Queue {
  entries: Timed[];
  sets: Placed[];
}

/**
 * Keeps each run's own order, then puts sets before costs, then sorts by content. `hour` is in stored order. An undone
 * entry goes after its surviving duplicate, because the entries that follow it may depend on that event.
 */
export function orderHour(hour: readonly Timed[], survivors: ReadonlyMap<Placed, Timed>): readonly Timed[] {
  const queues = new Map<number, Queue>();
  for (const timed of hour.toReversed()) {
    const queue = queues.get(timed.node.run) ?? { entries: [], sets: [] };
    queues.set(timed.node.run, queue);
    queue.entries.push(timed);
    if (timed.event && isSet(timed.node.entry)) queue.sets.push(timed.node);
  }
  if (queues.size < 2) return hour;

  const runs = [...queues.values()];
  const waiting = new Set(hour.map(({ node }) => node));
  const happened = new Set<GameEvent | undefined>([undefined]);
  const awaitsSet = (node: Placed) =>
    runs.some(({ sets }) => sets.length > 0 && !precedes(node, sets.at(-1) as Placed));
  const rank = ({ node, event }: Timed) => {
    if (!happened.has(survivors.get(node)?.event)) return 4;
    if (happened.has(event)) return 0;
    if (isSet(node.entry)) return 1;
    return isCost(node.entry) && awaitsSet(node) ? 3 : 2;
  };

  return hour.map(() => {
    const ready = runs
      .flatMap(({ entries }) => entries.slice(-1))
      .filter(({ node }) => !node.parents.some((parent) => waiting.has(parent)));
    const next = ready.reduce((first, other) =>
      (rank(first) - rank(other) || byContent(first.node.entry, other.node.entry)) < 0 ? first : other,
    );
    const { entries, sets } = queues.get(next.node.run) as Queue;
    entries.pop();
    if (sets.at(-1) === next.node) sets.pop();
    waiting.delete(next.node);
    happened.add(next.event);
    return next;
  });
}
