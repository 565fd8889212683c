import { render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { toolHref } from '../../browser/address/links';
import { formatNumber } from '../../lib/text/format';
import { openDialog } from '../dialog/open-dialog';
import { type Note, NoteForm } from './keeping/NoteForm';
import { IconButton } from './IconButton';
import { formatDay } from './when';
import { changeTable, changeTableUndoably } from '../../browser/store/table';
import { addCard, editCard, removeCard } from '../../lib/game-table/changes';
import { keptFields, type KeptResult } from '../../lib/game-table/table';

const SHOWN_AT_FIRST = 20;
/** Each “Show more” multiplies the list by this. */
const GROWTH = 5;

function KeptItem({ result }: { result: KeptResult }) {
  const { id, at, tool, values, title, lines, note, deadline, done } = result;
  const [headline, ...details] = lines;
  const [heading, ...remarks] = note.trim().split('\n');
  const name = heading ? `${title}: ${heading}` : title;
  // Only edited fields are written, in case another tab has changed the others.
  const changed = (edited: Note) => ({
    ...(edited.note !== note && { note: edited.note }),
    ...(edited.deadline !== deadline && { deadline: edited.deadline }),
  });
  const saveNote = (edited: Note, onSaved: () => void) =>
    changeTableUndoably(
      ({ kept }) =>
        kept.some((each) => each.id === id)
          ? { text: `Saved the note on ${title}.`, effects: [editCard(id, changed(edited))] }
          : {
              text: `${title} was deleted in another tab. It is back, with your note.`,
              effects: [addCard(id, keptFields({ ...result, ...edited }))],
            },
      onSaved,
    );
  const edit = () =>
    openDialog(title, (close) => (
      <NoteForm
        subject={`note:${id}`}
        {...{ note, deadline }}
        action="Save"
        onSubmit={(edited) => saveNote(edited, close)}
      />
    ));
  const tick = async (box: HTMLInputElement) => {
    const { checked } = box;
    if (!(await changeTable(() => ({ text: `Ticked ${name}`, effects: [editCard(id, { done: checked })] }))))
      box.checked = done;
  };
  const origin = (
    <span>
      {heading ? `${title}, kept` : 'Kept'} <time dateTime={at}>{formatDay(at)}</time>
    </span>
  );
  return (
    <li class={done ? 'done' : undefined}>
      <label class="flag">
        <input type="checkbox" checked={done} onChange={(event) => tick(event.currentTarget)} />
        <span class="unseen">Done: {note || title}</span>
      </label>
      <div>
        <h3>
          <a href={toolHref(tool, values)}>{heading || title}</a>
        </h3>
        {remarks.length > 0 && <p class="note">{remarks.join('\n')}</p>}
        <p>{headline}</p>
        {deadline && (
          <p>
            <b>Deadline:</b> {deadline}
          </p>
        )}
        {details.length === 0 ? (
          <p class="hint">{origin}</p>
        ) : (
          <details>
            <summary class="hint">{origin}</summary>
            {details.map((line) => (
              <p>{line}</p>
            ))}
          </details>
        )}
      </div>
      <div class="arranging">
        <IconButton icon="edit" label={`Edit the note on ${name}`} onClick={edit} />
        <IconButton
          icon="remove"
          label={`Delete kept ${title}`}
          onClick={() => changeTableUndoably(() => ({ text: `Deleted ${name}.`, effects: [removeCard(id)] }))}
        />
      </div>
    </li>
  );
}

/** Renders the results hidden behind "Show more" for printing. `beforeprint` needs a synchronous render. */
function PrintOnlyResults({ rest }: { rest: readonly KeptResult[] }) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const draw = ({ type }: Event) =>
      list.current &&
      render(
        type === 'beforeprint' && (
          <>
            {rest.map((result) => (
              <KeptItem result={result} />
            ))}
          </>
        ),
        list.current,
      );
    const events = ['beforeprint', 'afterprint'];
    for (const type of events) addEventListener(type, draw);
    return () => events.forEach((type) => removeEventListener(type, draw));
  }, [rest]);
  return <ul ref={list} class="entries on-paper" />;
}

export function KeptResults({ kept }: { kept: readonly KeptResult[] }) {
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  // Done results sort last, using their state at mount, so that ticking one does not move it.
  const [wasDone] = useState(() => new Set(kept.flatMap(({ id, done }) => (done ? id : []))));
  const ordered = kept.toSorted((a, b) => Number(wasDone.has(a.id)) - Number(wasDone.has(b.id)));
  const rest = ordered.slice(count);
  return (
    <section class={kept.length > 0 ? 'kept' : 'kept off-paper'}>
      <h2 id="kept">Kept results</h2>
      {kept.length === 0 && (
        <p class="hint">Keep a node, an ancestor or a debt from its calculator, under “Pin, keep or share”.</p>
      )}
      <ul class="entries">
        {ordered.slice(0, count).map((result) => (
          <KeptItem key={result.id} result={result} />
        ))}
      </ul>
      {rest.length > 0 && (
        <>
          <PrintOnlyResults rest={rest} />
          <button class="button" onClick={() => setCount(count * GROWTH)}>
            Show {formatNumber(Math.min(rest.length, count * (GROWTH - 1)))} more of {formatNumber(kept.length)}
          </button>
        </>
      )}
    </section>
  );
}
