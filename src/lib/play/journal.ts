import { formatNumber } from '../text/format';
import { numberOf } from '../journal/amounts';
import type { Moment } from '../journal/replay';
import { valueIn } from '../journal/rules';
import { counterOf } from './sheet';
import type { PlaySystem } from './system';
import { targetsOf } from '../journal/undo';

export interface JournalLine {
  /** The entry's id, which is used to undo it. */
  id: string;
  /** The game time at which it began. */
  day: number;
  hour: number;
  action: string;
  text: string;
  dice?: string;
  /** The site rolled all of its dice. */
  rolled?: true;
  /** The URL of the calculator that shows its working, relative to the site's root. */
  link?: string;
  /** How many copies recorded this event, if more than one did. It is applied once. */
  written?: number;
  undone: boolean;
  /** The entry that undid it. Undoing that one brings it back. */
  undoneBy?: string;
  /** For an undo, the entry that it takes back. */
  undoes?: string;
}

export const formatHour = (hour: number) => `${String(hour).padStart(2, '0')}:00`;

/** Describes how a wait changed the counters. The replay computes this, so it is not in the entry's text. */
function timeChanges(system: PlaySystem, { entry, before, after }: Moment): string {
  const isWait = entry.action === 'wait' || (entry.effects.length === 1 && entry.effects[0]?.do === 'wait');
  if (!after || !isWait) return '';
  const changes = Object.entries(system.counters).flatMap(([name, counter]) => {
    const [from, to] = [before, after].map((values) => formatNumber(counterOf(counter, valueIn(system, values, name))));
    return from === to ? [] : `${counter.unit} ${from} → ${to}`;
  });
  return changes.length > 0 ? ` (${changes.join(', ')})` : '';
}

export function journalLine(system: PlaySystem, moment: Moment): JournalLine {
  const { entry, alsoWritten, before, undoneBy } = moment;
  const [undoes] = targetsOf(entry);
  return {
    id: entry.id,
    day: numberOf(before.day),
    hour: numberOf(before.hour),
    action: entry.action,
    text: entry.text + timeChanges(system, moment),
    undone: Boolean(undoneBy),
    ...(entry.dice && { dice: entry.dice }),
    ...(entry.rolled && { rolled: true }),
    ...(entry.working && { link: `/tools/${entry.working}` }),
    ...(alsoWritten.length > 0 && { written: alsoWritten.length + 1 }),
    ...(undoneBy && { undoneBy }),
    ...(undoes && { undoes }),
  };
}
