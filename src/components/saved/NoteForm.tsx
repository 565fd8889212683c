import { type KeptResult, LONGEST_NAME, LONGEST_NOTE } from '../../browser/store/format';
import { limitTo } from './limit';

export type Note = Pick<KeptResult, 'note' | 'deadline'>;

interface Props extends Note {
  action: string;
  onSubmit(note: Note): void;
}

/** The reader's own words on a kept result. */
export function NoteForm({ note, deadline, action, onSubmit }: Props) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    onSubmit({ note: String(form.get('note')).trim(), deadline: String(form.get('deadline')).trim() });
  };
  return (
    <form class="keeping" onSubmit={submit}>
      <label>
        Note
        <textarea name="note" rows={2} defaultValue={note} onInput={limitTo(LONGEST_NOTE)} />
      </label>
      <label>
        Deadline
        <input
          name="deadline"
          placeholder="Such as: the next full moon"
          autocomplete="off"
          defaultValue={deadline}
          onInput={limitTo(LONGEST_NAME)}
        />
      </label>
      <button class="button primary">{action}</button>
    </form>
  );
}
