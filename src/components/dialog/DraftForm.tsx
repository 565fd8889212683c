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
}

interface Props {
  /** The key of the form's draft. Forms with the same subject share one draft. */
  subject: string;
  fields: readonly DraftField[];
  /** Tick boxes, all ticked at first. */
  ticks?: { label: string; boxes: readonly Pick<DraftField, 'name' | 'label'>[] };
  action: string;
  /** Resolves to whether the save succeeded, or to a validation error. */
  onSubmit(text: (name: string) => string, ticked: string[]): Promise<boolean | Impossible>;
  children?: ComponentChildren;
}

const untickedKey = (name: string) => `unticked:${name}`;

/** The form of a dialog. What is typed stays as a draft until it is saved, however the dialog is closed. */
export function DraftForm({ subject, fields, ticks, action, onSubmit, children }: Props) {
  const [draft, showDraft] = useState(() => draftOf(subject));
  const [refusal, setRefusal] = useState('');
  const hadDraft = useRef(Boolean(draft));
  const saving = useRef(false);

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (saving.current) return;
    saving.current = true;
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const result = await onSubmit(
      (name) => String(form.get(name)).trim().normalize(),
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
      ticks?.boxes.some(({ name }) => typed[untickedKey(name)]);
    setDraft(subject, isEdited ? typed : undefined);
    showDraft(typed);
  };
  const control = ({ name, longest, initial = '', placeholder, required, inputMode, rows }: DraftField) => {
    const value = draft?.[name] ?? initial;
    // `maxlength` would silently cut a paste short.
    const fault = value.length > longest ? `Use at most ${formatNumber(longest)} characters.` : '';
    const shared = {
      ...{ name, value, placeholder, required, inputMode },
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
    <form class="keeping" autocomplete="off" onSubmit={submit}>
      {hadDraft.current && <p class="hint">As you left it, not saved yet.</p>}
      {fields.map((field) => (
        <label>
          {field.label}
          {control(field)}
        </label>
      ))}
      {ticks && (
        <div role="group" aria-label={ticks.label}>
          {ticks.boxes.map(({ name, label }) => (
            <label class="flag">
              <input
                type="checkbox"
                name="ticked"
                value={name}
                checked={!draft?.[untickedKey(name)]}
                onChange={({ currentTarget }) => edit(untickedKey(name), currentTarget.checked ? '' : '1')}
              />
              {label}
            </label>
          ))}
        </div>
      )}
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
