import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LoadedJournal } from '../../browser/store/loaded-journal';
import { readJournal } from '../../browser/store/journals';
import { undoOne } from '../../browser/store/undo-offer';
import { formatNumber } from '../../lib/text/format';
import { RECENT } from '../../lib/journal/checkpoint';
import { type Moment, replay } from '../../lib/journal/replay';
import { formatHour, type JournalLine, journalLine } from '../../lib/play/journal';
import { nameIn } from '../../lib/play/sheet';
import type { PlaySystem } from '../../lib/play/system';
import { CopyLine } from './CopyLine';
import { Section } from './parts';
import type { ViewProps } from './view';
import { Fragment } from 'preact';

const SHOWN_AT_FIRST = 12;
/** The first tap on "Earlier entries" shows the cached recent entries. Each later tap adds this many. */
const PAGE = 100;

interface LinesProps {
  lines: readonly JournalLine[];
  /** If given, each entry after the character's creation gets copy and undo buttons. */
  journal?: LoadedJournal;
  name?: string;
}

/** Lists entries newest first, under their game day. */
export function JournalLines({ lines, ...props }: LinesProps) {
  const starts = lines.flatMap(({ day }, index) => (day === lines[index - 1]?.day ? [] : index));
  const days = starts.map((start, index) => lines.slice(start, starts[index + 1]));
  return (
    <>
      {days.toReversed().map((ofDay) => (
        <Fragment key={`${ofDay[0]?.day} ${ofDay[0]?.id}`}>
          <h3 class="label journal-day">Day {formatNumber(ofDay[0]?.day ?? 1)}</h3>
          <DayLines lines={ofDay} {...props} />
        </Fragment>
      ))}
    </>
  );
}

function DayLines({ lines, journal, name = '' }: LinesProps) {
  return (
    <ol class="journal">
      {lines.toReversed().map((line) => {
        const { id, hour, action, text, dice, written, undoneBy, undoes } = line;
        return (
          <li key={id} class={undoneBy ? 'undone' : undoes ? 'undoing' : action === 'note' ? 'noted' : undefined}>
            <div>
              <p>{undoneBy ? <s>{text}</s> : text}</p>
              <p class="hint">
                {formatHour(hour)}
                {dice && ` · ${dice}`}
                {written && ` · on ${written} copies, counted once`}
                {undoneBy && ' · undone'}
              </p>
            </div>
            {journal && !undoneBy && action !== 'create' && <CopyLine {...{ line, name }} />}
            {journal && !undoes && action !== 'create' && (
              <button
                key={undoneBy}
                type="button"
                class="plain"
                onClick={() => undoOne({ journal, entry: undoneBy ?? id })}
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
function useMoments(
  system: PlaySystem,
  journal: LoadedJournal,
  wanted: number,
): { moments: readonly Moment[]; earlier: number } {
  const [whole, setWhole] = useState<Moment[]>();
  const needsWhole = wanted > journal.moments.length && journal.checkpoint.count > 0;
  useEffect(() => {
    if (needsWhole) readJournal(journal).then(({ entries }) => setWhole(replay(system, entries).moments), console.warn);
  }, [journal.count, needsWhole]);
  return needsWhole && whole
    ? { moments: whole, earlier: 0 }
    : { moments: journal.moments, earlier: journal.checkpoint.count };
}

export function Journal({
  system,
  journal,
  go,
}: Pick<ViewProps, 'go'> & { system: PlaySystem; journal: LoadedJournal }) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  const { moments, earlier } = useMoments(system, journal, shown);
  const lines = useMemo(() => moments.slice(-shown).map((moment) => journalLine(system, moment)), [moments, shown]);
  const hidden = earlier + moments.length - lines.length;
  return (
    <Section title="Journal" moves={[{ label: 'Write a note', action: 'note' }]} go={go}>
      <JournalLines {...{ lines, journal }} name={nameIn(system, journal.state)} />
      {hidden > 0 && (
        <button type="button" class="button" onClick={() => setShown(shown < RECENT ? RECENT : shown + PAGE)}>
          Earlier entries ({formatNumber(hidden)})
        </button>
      )}
    </Section>
  );
}
