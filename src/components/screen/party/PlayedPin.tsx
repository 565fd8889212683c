// A pinned calculator that one of the table's characters fills and pays for.
import { useEffect, useState } from 'preact/hooks';
import { loadStyles } from '../../../browser/loading/styles';
import { loadGame } from '../../../browser/play/games';
import { draftOf, setDraft } from '../../../browser/store/drafts';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import type { Action } from '../../../lib/play/action';
import { afterApplying, type FormDraft, openForm } from '../../../lib/play/action-form';
import type { PlaySystem } from '../../../lib/play/system';
import type { SavedInputs } from '../../calculator/saved-inputs';
import styles from '../../sheet/actions/acting.css?url';
import { ActionForm } from '../../sheet/actions/ActionForm';
import { apply } from '../../sheet/actions/apply';
import { followUp, makeMove } from '../../sheet/actions/moves';
import { actionContextOf, useActionForm } from '../../sheet/actions/use-action-form';

interface Props {
  /** Unique on the page. */
  id: string;
  name: string;
  journal: LoadedJournal;
  saved: SavedInputs;
}

function PinForm({ id, name, journal, saved, system, action }: Props & { system: PlaySystem; action: Action }) {
  const draft = `${id} ${journal.id}`;
  const { form, actor, setForm, saving, withEditing } = useActionForm(system, action, journal, (now) =>
    openForm(now, {}, draftOf<FormDraft>(draft)),
  );
  const keep = (next: FormDraft) => (setForm(next), setDraft(draft, next));
  return (
    <ActionForm
      {...{ id, action, actor, saved }}
      source={{ system: journal.system, action: name }}
      opening={{}}
      editing={form.editing}
      onEditing={(editing) => keep(withEditing(editing))}
      onApply={(propose) =>
        saving(async () => {
          const outcome = await apply(journal, name, propose);
          if ('impossible' in outcome) return outcome;
          keep(afterApplying(form, actionContextOf(system, action, outcome.journal), {}, outcome.keepsTarget));
          followUp(outcome);
          return outcome;
        })
      }
      onMove={(move) => makeMove(journal, move)}
    />
  );
}

export function PlayedPin(props: Props) {
  const [game, setGame] = useState<Awaited<ReturnType<typeof loadGame>>>();
  useEffect(
    () => void Promise.all([loadGame(props.journal.system), loadStyles(styles)]).then(([loaded]) => setGame(loaded)),
    [],
  );
  const action = game?.actions[props.name];
  if (!game) return null;
  return action ? (
    <PinForm {...props} system={game.system} action={action} />
  ) : (
    <p class="hint">This calculator uses no character’s numbers.</p>
  );
}
