import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../lib/format';
import { draftOf, setDraft } from './drafts';

export interface Field {
  name: string;
  label: string;
  longest: number;
  initial?: string;
  placeholder?: string;
  required?: boolean;
  inputMode?: 'numeric';
  /** Set for a text of several lines. */
  rows?: number;
}

interface Props {
  /** What the form is about. Its draft comes back wherever this is the same. */
  subject: string;
  fields: readonly Field[];
  action: string;
  /** Resolves to true when saved, or to a reason for the reader. */
  onSubmit(text: (name: string) => string, form: FormData): Promise<boolean | string>;
  children?: ComponentChildren;
}

/** The form of a sheet. What is typed stays as a draft until it is saved, however the sheet is closed. */
export function DraftForm({ subject, fields, action, onSubmit, children }: Props) {
  const [draft, showDraft] = useState(() => draftOf(subject));
  const [refusal, setRefusal] = useState('');
  const wasLeft = useRef(Boolean(draft));
  const saving = useRef(false);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (saving.current) return;
    saving.current = true;
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const result = await onSubmit((name) => String(form.get(name)).trim().normalize(), form);
    if (result === true) return setDraft(subject);
    saving.current = false;
    setRefusal(result || '');
  };
  const control = ({ name, longest, initial = '', placeholder, required, inputMode, rows }: Field) => {
    const value = draft?.[name] ?? initial;
    // `maxlength` would silently cut a paste short.
    const fault = value.length > longest ? `Use at most ${formatNumber(longest)} characters.` : '';
    const shared = {
      ...{ name, value, placeholder, required, inputMode },
      ref: (field: HTMLInputElement | HTMLTextAreaElement | null) => field?.setCustomValidity(fault),
      onInput({ currentTarget }: { currentTarget: { value: string } }) {
        const typed = { ...draftOf(subject), [name]: currentTarget.value };
        const isEdited = fields.some(({ name, initial = '' }) => (typed[name] ?? initial) !== initial);
        setDraft(subject, isEdited ? typed : undefined);
        showDraft(typed);
      },
    };
    return rows ? (
      <textarea {...shared} rows={rows} />
    ) : (
      <input {...shared} pattern={required ? '.*\\S.*' : undefined} />
    );
  };
  return (
    <form class="keeping" autocomplete="off" onSubmit={submit}>
      {wasLeft.current && <p class="hint">As you left it, not saved yet.</p>}
      {fields.map((field) => (
        <label>
          {field.label}
          {control(field)}
        </label>
      ))}
      {children}
      {refusal && (
        <p class="notice" role="alert">
          {refusal}
        </p>
      )}
      <button class="button primary">{action}</button>
    </form>
  );
}
