import { toolHref } from '../../addresses';
import { amended, without } from '../../browser/store/edits';
import type { KeptResult } from '../../browser/store/format';
import { save } from '../../browser/store/save';
import { saveUndoably } from '../../browser/store/undo';
import { openSheet } from '../frame/sheet';
import { type Note, NoteForm } from '../saved/NoteForm';
import { IconButton } from './IconButton';
import { formatMoment } from './when';

function Kept({ result }: { result: KeptResult }) {
  const { id, at, tool, values, title, lines, note, deadline, done } = result;
  const [headline, ...details] = lines;
  const amend = (changes: Partial<KeptResult>) =>
    save((data) => amended(data, 'kept', id, (latest) => ({ ...latest, ...changes })));
  // A field that was left as it stood is not written, in case another tab has changed it since.
  const changed = (edited: Note) => ({
    ...(edited.note !== note && { note: edited.note }),
    ...(edited.deadline !== deadline && { deadline: edited.deadline }),
  });
  const edit = () =>
    openSheet(title, (close) => (
      <NoteForm
        note={note}
        deadline={deadline}
        action="Save"
        onSubmit={async (edited) => (await amend(changed(edited))) && close()}
      />
    ));
  const tick = async (box: HTMLInputElement) => {
    if (!(await amend({ done: box.checked }))) box.checked = done;
  };
  return (
    <li class={done ? 'done' : undefined}>
      <label class="flag">
        <input type="checkbox" checked={done} onChange={(event) => tick(event.currentTarget)} />
        <span class="unseen">Done: {note || title}</span>
      </label>
      <div>
        <a href={toolHref(tool, values)}>{title}</a>{' '}
        <time class="hint" dateTime={at}>
          {formatMoment(at)}
        </time>
        {note && <p class="note">{note}</p>}
        <p>{headline}</p>
        {deadline && (
          <p>
            <b>Deadline:</b> {deadline}
          </p>
        )}
        {details.length > 0 && (
          <details>
            <summary class="hint">In full</summary>
            {details.map((line) => (
              <p>{line}</p>
            ))}
          </details>
        )}
      </div>
      <div class="arranging">
        <IconButton icon="edit" label={`Edit the note on ${title}`} onClick={edit} />
        <IconButton
          icon="remove"
          label={`Delete kept ${title}`}
          onClick={() => saveUndoably(`Deleted ${title}.`, (data) => without(data, 'kept', id))}
        />
      </div>
    </li>
  );
}

export function KeptResults({ kept }: { kept: readonly KeptResult[] }) {
  return (
    <section class={kept.length > 0 ? 'kept' : 'kept off-paper'}>
      <h2 id="kept">Kept results</h2>
      {kept.length === 0 && (
        <p class="hint">Keep a node, an ancestor or a debt from its calculator, under “Pin, keep or share”.</p>
      )}
      <ul class="entries">
        {kept.map((result) => (
          <Kept key={result.id} result={result} />
        ))}
      </ul>
    </section>
  );
}
