import { formatCount, formatList } from '../../lib/format';
import { type Entry, LISTS, textOf } from './edits';
import type { Stored } from './format';

const PARTS = [...LISTS, 'switches'] as const;
type Part = (typeof PARTS)[number];

const NOUNS: Record<Part, [one: string, many?: string]> = {
  pins: ['pin'],
  named: ['set of inputs', 'sets of inputs'],
  kept: ['kept result'],
  rolls: ['roll'],
  switches: ['ruling'],
};

const entriesOf = (data: Stored, part: Part): Entry[] =>
  part === 'switches' ? Object.entries(data.switches).map(([id, value]) => ({ id, value })) : data[part];

function counted(entries: (part: Part) => Entry[]): string {
  const counts = PARTS.map((part) => [entries(part).length, ...NOUNS[part]] as const).filter(([count]) => count > 0);
  return formatList(
    counts.map((count) => formatCount(...count)),
    'and',
  );
}

/** "3 pins and 1 roll". */
export const describeData = (data: Stored) => counted((part) => entriesOf(data, part)) || 'nothing';

/** "2 pins added; 1 kept result updated". Empty when every entry is as it was. */
export function describeChange(before: Stored, after: Stored): string {
  const compared = (data: Stored, other: Stored, test: (text: string, otherText?: string) => boolean) =>
    counted((part) => {
      const others = new Map(entriesOf(other, part).map((entry) => [entry.id, textOf(entry)]));
      return entriesOf(data, part).filter((entry) => test(textOf(entry), others.get(entry.id)));
    });
  const changes = {
    added: compared(after, before, (_, was) => !was),
    updated: compared(after, before, (text, was) => Boolean(was) && was !== text),
    removed: compared(before, after, (_, now) => !now),
  };
  return Object.entries(changes)
    .flatMap(([verb, what]) => (what ? `${what} ${verb}` : []))
    .join('; ');
}
