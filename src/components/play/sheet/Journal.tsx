import { useEffect, useState } from 'preact/hooks';
import { forgetRuns, readCharacter } from '../../../browser/play/characters';
import type { Head } from '../../../browser/play/database';
import { formatNumber } from '../../../lib/format';
import { formatHour, type JournalLine, journalLine } from '../../../lib/play/journal';
import { type Moment, replay } from '../../../lib/journal/replay';
import type { System } from '../../../lib/play/system';
import { saving, undo } from '../acting/apply';
import { Section } from './parts';
import type { ViewProps } from './view';

/** How many more each tap on Earlier shows. */
const PAGE = 100;

/** The newest first. With a `head`, each can be undone. The making of the character cannot. */
export function JournalLines({ lines, head }: { lines: readonly JournalLine[]; head?: Head }) {
  return (
    <ol class="journal">
      {lines.toReversed().map(({ id, day, hour, action, text, dice, undoneBy, undoes }) => (
        <li key={id} class={undoneBy ? 'undone' : undoes ? 'undoing' : action === 'note' ? 'noted' : undefined}>
          <div>
            <p>{undoneBy ? <s>{text}</s> : text}</p>
            <p class="hint">
              Day {formatNumber(day)}, {formatHour(hour)}
              {dice && ` · ${dice}`}
              {undoneBy && ' · undone'}
            </p>
          </div>
          {head && !undoes && action !== 'create' && (
            <button key={undoneBy} type="button" class="plain" onClick={() => undo(head, undoneBy ?? id)}>
              {undoneBy ? 'Bring back' : 'Undo'}
              <span class="unseen">: {text}</span>
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}

/** The whole journal, read only while it is wanted. */
function useMoments(system: System, head: Head, isWanted: boolean): Moment[] | undefined {
  const [moments, setMoments] = useState<Moment[]>();
  useEffect(() => {
    if (isWanted) readCharacter(head).then(({ entries }) => setMoments(replay(system, entries).moments), console.warn);
  }, [head.count, isWanted]);
  return moments;
}

export function Journal({ system, head, go }: Pick<ViewProps, 'go'> & { system: System; head: Head }) {
  const [shown, setShown] = useState(0);
  const moments = useMoments(system, head, shown > 0);
  const lines = moments?.slice(-shown).map((moment) => journalLine(system, moment)) ?? head.recent;
  return (
    <Section title="Journal" moves={[{ label: 'Write a note', action: 'note' }]} go={go}>
      <JournalLines {...{ lines, head }} />
      {lines.length < head.count && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          Earlier entries ({formatNumber(head.count - lines.length)})
        </button>
      )}
    </Section>
  );
}

/** After a merge of two copies that had both moved on: what each had done, so that a doubled entry can be undone. */
export function Runs({ system, head }: { system: System; head: Head }) {
  const moments = useMoments(system, head, true);
  const run = (title: string, ids: readonly string[] = []) => {
    const wanted = new Set(ids);
    const lines = moments?.filter(({ entry }) => wanted.has(entry.id)).map((moment) => journalLine(system, moment));
    return (
      <div>
        <h3 class="label">{title}</h3>
        <JournalLines lines={lines ?? []} head={head} />
      </div>
    );
  };
  return (
    <section class="runs">
      <h2>Two copies were merged</h2>
      <p>Everything from both now counts. If the same night or roll is in both, undo one of them.</p>
      {run('On this device', head.runs?.mine)}
      {run('In the other copy', head.runs?.theirs)}
      <button type="button" class="button primary" onClick={() => saving(forgetRuns(head))}>
        All is right
      </button>
    </section>
  );
}
