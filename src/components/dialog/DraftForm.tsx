import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../lib/text/format';
import { draftOf, setDraft } from '../../browser/store/drafts';
import type { Impossible } from '../../lib/rules/working';

export interface DraftField {
  name: string;
  label: string;
  longest: number;
  initial?: string;
  placeholder?: string;
  required?: boolean;
  inputMode?: 'numeric';
  /** Set for a text of several lines. */
  rows?: number;
  takesFocus?: boolean;
}

interface Props {
  /** The key of the form's draft. Forms with the same subject share one draft. */
  subject: string;
  fields: readonly DraftField[];
  ticks?: readonly { name: string; label: string; initial: boolean }[];
  /** Rendered after the first field. */
  afterFirst?: ComponentChildren;
  /** `afterFirst` has resumed a draft of its own. */
  isResumed?: boolean;
  /** The button's label, which may depend on what is typed. */
  action: string | ((text: (name: string) => string) => string);
  /** Resolves to whether the save succeeded, or to a validation error. */
  onSubmit(text: (name: string) => string, ticked: string[]): Promise<boolean | Impossible>;
}

/** The form of a dialog. What is typed stays as a draft until it is saved, however the dialog is closed. */
export function DraftForm({ subject, fields, ticks = [], afterFirst, isResumed, action, onSubmit }: Props) {
  const [draft, showDraft] = useState(() => draftOf(subject));
  const [refusal, setRefusal] = useState('');
  const hadDraft = useRef(isResumed || Boolean(draft));
  const saving = useRef(false);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (saving.current) return;
    saving.current = true;
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const result = await onSubmit(
      (name) => String(form.get(name)).trim().normalize().replaceAll('\r\n', '\n'),
      form.getAll('ticked').map(String),
    );
    if (result === true) return setDraft(subject);
    saving.current = false;
    setRefusal(result ? result.impossible : '');
  };
  const edit = (key: string, text: string) => {
    const typed = { ...draftOf(subject), [key]: text };
    const isEdited =
      fields.some(({ name, initial = '' }) => (typed[name] ?? initial) !== initial) ||
      ticks.some(({ name, initial }) => name in typed && Boolean(typed[name]) !== initial);
    setDraft(subject, isEdited ? typed : undefined);
    showDraft(typed);
  };
  const control = ({ name, longest, initial = '', placeholder, required, inputMode, rows, takesFocus }: DraftField) => {
    const value = draft?.[name] ?? initial;
    // `maxlength` would silently cut a paste short.
    const fault = value.length > longest ? `Use at most ${formatNumber(longest)} characters.` : '';
    const shared = {
      ...{ name, value, placeholder, required, inputMode },
      autofocus: takesFocus,
      ref: (field: HTMLInputElement | HTMLTextAreaElement | null) => field?.setCustomValidity(fault),
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) => edit(name, currentTarget.value),
    };
    return rows ? (
      <textarea {...shared} rows={rows} />
    ) : (
      <input {...shared} pattern={required ? '.*\\S.*' : undefined} />
    );
  };
  return (
    <form class="draft-form" autocomplete="off" onSubmit={submit}>
      {hadDraft.current && <p class="hint">As you left it, not saved yet.</p>}
      {fields.map((field, index) => (
        <>
          <label>
            {field.label}
            {control(field)}
          </label>
          {index === 0 && afterFirst}
        </>
      ))}
      {ticks.map(({ name, label, initial }) => (
        <div>
          <label class="flag">
            <input
              type="checkbox"
              name="ticked"
              value={name}
              checked={Boolean(draft?.[name] ?? initial)}
              onChange={({ currentTarget }) => edit(name, currentTarget.checked ? '1' : '')}
            />
            {label}
          </label>
        </div>
      ))}
      {refusal && (
        <p class="notice" role="alert">
          {refusal}
        </p>
      )}
      <button class="button primary">
        {typeof action === 'string' ? action : action((name) => draft?.[name] ?? '')}
      </button>
    </form>
  );
}
