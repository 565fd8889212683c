import { type KeptResult, LONGEST_NAME, LONGEST_NOTE } from '../../../lib/game-table/table';
import { DraftForm } from '../../dialog/DraftForm';

export type Note = Pick<KeptResult, 'note' | 'deadline'>;

interface Props extends Note {
  subject: string;
  action: string;
  onSubmit(note: Note): Promise<boolean>;
}

/** Edits the note and deadline of a kept result. */
export function NoteForm({ note, deadline, onSubmit, ...form }: Props) {
  const placeholder = 'Such as: the next full moon';
  const fields = [
    {
      name: 'note',
      label: 'Note',
      longest: LONGEST_NOTE,
      initial: note,
      rows: 2,
      placeholder: 'What it is. This heads it on the screen',
    },
    { name: 'deadline', label: 'Deadline', longest: LONGEST_NAME, initial: deadline, placeholder },
  ];
  return (
    <DraftForm
      {...form}
      fields={fields}
      onSubmit={(text) => onSubmit({ note: text('note'), deadline: text('deadline') })}
    />
  );
}
