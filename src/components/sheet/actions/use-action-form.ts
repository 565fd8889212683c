import { useMemo, useRef, useState } from 'preact/hooks';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import type { Editing } from '../../../lib/calculator/editing';
import { type Action, actorOf } from '../../../lib/play/action';
import { afterOtherEntry, type FormDraft, type ActionContext } from '../../../lib/play/action-form';
import type { PlaySystem } from '../../../lib/play/system';

export const actionContextOf = (system: PlaySystem, action: Action, journal: LoadedJournal): ActionContext => ({
  action,
  actor: actorOf(system, journal.state),
  journal: `${journal.count} ${journal.recent.at(-1)?.id}`,
});

/** Holds an action form's state, and updates it when the character's journal changes. */
export function useActionForm(
  system: PlaySystem,
  action: Action,
  journal: LoadedJournal,
  open: (actionContext: ActionContext) => FormDraft,
) {
  const latest = useMemo(() => actionContextOf(system, action, journal), [journal]);
  const [typed, setForm] = useState(() => open(latest));
  // Ignore journal changes during a save, or the form would treat its own entry as an outside change.
  const whileSaving = useRef<ActionContext>();
  const actionContext = whileSaving.current ?? latest;
  const form = useMemo(() => afterOtherEntry(typed, actionContext), [typed, actionContext]);
  const [, redraw] = useState({});

  async function saving<T>(save: () => Promise<T>): Promise<T> {
    whileSaving.current = actionContext;
    try {
      return await save();
    } finally {
      whileSaving.current = undefined;
      redraw({});
    }
  }
  return {
    form,
    actor: actionContext.actor,
    setForm,
    saving,
    withEditing: (editing: Editing): FormDraft => ({ ...form, editing }),
  };
}
