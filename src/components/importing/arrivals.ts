// Describes what importing a copy of a character would change on this device.
import type { Merged } from '../../browser/store/changes';
import type { IncomingCopy } from '../../browser/store/importing';
import { formatCount } from '../../lib/text/format';
import { type JournalLine, journalLine } from '../../lib/play/journal';
import type { PlaySystem } from '../../lib/play/system';

export function describeArrival({ copy, own, replacesDamaged }: IncomingCopy, { added }: Merged): string {
  if (replacesDamaged) return 'It replaces the damaged one on this device.';
  if (!own) return 'New to this device.';
  const onlyMine = own.count + added.length - copy.entries.length - (copy.follows?.count ?? 0);
  const [theirs, mine] = [added.length, onlyMine].map((count) => formatCount(count, 'entry', 'entries'));
  if (added.length === 0)
    return onlyMine > 0 ? `An older copy: yours has all of it, and ${mine} more.` : 'You have this very copy already.';
  return onlyMine > 0
    ? `It adds ${theirs}, and your own ${mine} stay${onlyMine > 1 ? '' : 's'}.`
    : `It adds ${theirs} to yours.`;
}

/** Returns the recent lines that the copy adds, including duplicates of events that this device already has. */
export function addedLines(system: PlaySystem, { added, moments }: Merged): JournalLine[] {
  const ids = new Set(added.map(({ id }) => id));
  return moments
    .filter(({ entry, alsoWritten }) => [entry.id, ...alsoWritten].some((id) => ids.has(id)))
    .map((moment) => journalLine(system, moment));
}
