import { useMemo, useRef, useState } from 'preact/hooks';
import type { Head } from '../../../browser/store/heads';
import type { Editing } from '../../../lib/calculator/editing';
import { type Action, actorOf } from '../../../lib/play/action';
import { afterOtherEntry, type FormDraft, type Occasion } from '../../../lib/play/action-form';
import type { System } from '../../../lib/play/system';

export const occasionOf = (system: System, action: Action, head: Head): Occasion => ({
  action,
  actor: actorOf(system, head.state),
  journal: `${head.count} ${head.recent.at(-1)?.id}`,
});

/** Holds an action form's state, and updates it when the character's journal changes. */
export function useActionForm(system: System, action: Action, head: Head, open: (occasion: Occasion) => FormDraft) {
  const latest = useMemo(() => occasionOf(system, action, head), [head]);
  const [typed, setForm] = useState(() => open(latest));
  // Ignore journal changes during a save, or the form would treat its own entry as an outside change.
  const whileSaving = useRef<Occasion>();
  const occasion = whileSaving.current ?? latest;
  const form = useMemo(() => afterOtherEntry(typed, occasion), [typed, occasion]);
  const [, redraw] = useState({});

  async function saving<T>(save: () => Promise<T>): Promise<T> {
    whileSaving.current = occasion;
    try {
      return await save();
    } finally {
      whileSaving.current = undefined;
      redraw({});
    }
  }
  return {
    form,
    actor: occasion.actor,
    setForm,
    saving,
    withEditing: (editing: Editing): FormDraft => ({ ...form, editing }),
  };
}
