import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Head } from '../../browser/store/heads';
import { readJournal } from '../../browser/store/journals';
import { undoOne } from '../../browser/store/undo-offer';
import { formatNumber } from '../../lib/text/format';
import { RECENT } from '../../lib/journal/checkpoint';
import { type Moment, replay } from '../../lib/journal/replay';
import { formatHour, type JournalLine, journalLine } from '../../lib/play/journal';
import { nameIn } from '../../lib/play/sheet';
import type { System } from '../../lib/play/system';
import { CopyLine } from './CopyLine';
import { Section } from './parts';
import type { ViewProps } from './view';

const SHOWN_AT_FIRST = 12;
/** The first tap on "Earlier entries" shows the cached recent entries. Each later tap adds this many. */
const PAGE = 100;

/** Lists entries newest first. Given `head`, entries after the character's creation get copy and undo buttons. */
export function JournalLines({
  lines,
  head,
  name = '',
}: {
  lines: readonly JournalLine[];
  head?: Head;
  name?: string;
}) {
  return (
    <ol class="journal">
      {lines.toReversed().map((line) => {
        const { id, day, hour, action, text, dice, written, undoneBy, undoes } = line;
        return (
          <li key={id} class={undoneBy ? 'undone' : undoes ? 'undoing' : action === 'note' ? 'noted' : undefined}>
            <div>
              <p>{undoneBy ? <s>{text}</s> : text}</p>
              <p class="hint">
                Day {formatNumber(day)}, {formatHour(hour)}
                {dice && ` · ${dice}`}
                {written && ` · on ${written} copies, counted once`}
                {undoneBy && ' · undone'}
              </p>
            </div>
            {head && !undoneBy && action !== 'create' && <CopyLine {...{ line, name }} />}
            {head && !undoes && action !== 'create' && (
              <button
                key={undoneBy}
                type="button"
                class="plain"
                onClick={() => undoOne({ head, entry: undoneBy ?? id })}
              >
                {undoneBy ? 'Bring back' : 'Undo'}
                <span class="unseen">: {text}</span>
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Reads the whole journal from the store only when more than the cached recent entries are wanted. */
function useMoments(system: System, head: Head, wanted: number): { moments: readonly Moment[]; earlier: number } {
  const [whole, setWhole] = useState<Moment[]>();
  const needsWhole = wanted > head.moments.length && head.checkpoint.count > 0;
  useEffect(() => {
    if (needsWhole) readJournal(head).then(({ entries }) => setWhole(replay(system, entries).moments), console.warn);
  }, [head.count, needsWhole]);
  return needsWhole && whole
    ? { moments: whole, earlier: 0 }
    : { moments: head.moments, earlier: head.checkpoint.count };
}

export function Journal({ system, head, go }: Pick<ViewProps, 'go'> & { system: System; head: Head }) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const { moments, earlier } = useMoments(system, head, shown);
  const lines = useMemo(() => moments.slice(-shown).map((moment) => journalLine(system, moment)), [moments, shown]);
  const hidden = earlier + moments.length - lines.length;
  return (
    <Section title="Journal" moves={[{ label: 'Write a note', action: 'note' }]} go={go}>
      <JournalLines {...{ lines, head }} name={nameIn(system, head.state)} />
      {hidden > 0 && (
        <button type="button" class="button" onClick={() => setShown(shown < RECENT ? RECENT : shown + PAGE)}>
          Earlier entries ({formatNumber(hidden)})
        </button>
      )}
    </Section>
  );
}
