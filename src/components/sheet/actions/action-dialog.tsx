import { useLayoutEffect, useRef } from 'preact/hooks';
import { rewriteEntry } from '../../../browser/address/history';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import type { Game } from '../../../lib/play/acting';
import { type Action, actorOf } from '../../../lib/play/action';
import { afterApplying, type FormDraft, openForm, resumed } from '../../../lib/play/action-form';
import { formOf } from '../../../lib/play/filling';
import type { Move } from '../../../lib/play/system';
import { recallSaved } from '../../calculator/use-saved-inputs';
import { loadOnDemand } from '../../../browser/loading/on-demand';
import { withControls } from '../../calculator/inputs/on-demand';
import { draftOf, setDraft } from '../../../browser/store/drafts';
import { openDialog } from '../../dialog/open-dialog';
import { retitleDialog } from '../../dialog/dialog';
import type { SavedInputs } from '../../calculator/saved-inputs';
import { CounterLine } from '../../characters/CounterLine';
import { useJournal } from '../../characters/use-journals';
import { ActionForm } from './ActionForm';
import { apply } from './apply';
import { moveForClickedLead } from './leads';
import { followUp, makeMove, type OpenMove } from './moves';
import { actionContextOf, useActionForm } from './use-action-form';
import { Opponents } from './Opponents';
import { KEEP } from '../view';

const draftName = ({ id }: LoadedJournal, move: Move) => `${id} ${move.action} ${JSON.stringify(move.values ?? {})}`;

interface Props {
  game: Game;
  opened: LoadedJournal;
  action: Action;
  move: Move;
  /** True if the dialog is being reopened after a page reload. */
  isReloaded?: boolean;
  saved: SavedInputs;
  close(): void;
}

function ActionDialog({ game, opened, action, move, isReloaded, saved, close }: Props) {
  const journal = useJournal(opened) ?? opened;
  const [opening, draft] = [move.values ?? {}, draftName(journal, move)];
  const { form, actor, setForm, saving, withEditing } = useActionForm(game.system, action, journal, (actionContext) => {
    const savedDraft = draftOf<FormDraft>(draft);
    return (isReloaded && resumed(actionContext, savedDraft)) || openForm(actionContext, opening, savedDraft);
  });
  const given = form.editing.values;
  const frame = useRef<HTMLDivElement>(null);
  const { title } = formOf(action, actor, given);
  useLayoutEffect(() => retitleDialog(frame.current, title), [title]);
  useLayoutEffect(() => {
    const remember = (open?: Move) => {
      rewriteEntry({ state: { move: open && { ...open, character: journal.id } } satisfies OpenMove });
    };
    remember(move);
    return () => (history.state as OpenMove | null)?.move?.action === move.action && remember();
  }, []);

  const hint = move.action === 'recount' && game.system.counters[given.counter ?? '']?.hint;
  const switchToMove = (next: Move) => (close(), makeMove(journal, next));
  return (
    <div
      ref={frame}
      class="calculator-frame"
      data-system={game.id}
      onClick={(event) => {
        const lead = moveForClickedLead(game, event);
        if (lead) void (event.preventDefault(), switchToMove({ action: lead.action, values: lead.values }));
      }}
    >
      <CounterLine {...actor} isNamed />
      {hint && <p class="hint explained">{hint}</p>}
      <ActionForm
        {...{ action, actor, opening }}
        editing={form.editing}
        saved={saved}
        source={{ system: game.id, action: move.action }}
        offers={(onChange) => <Opponents {...{ game, journal, onChange }} action={move.action} />}
        onEditing={(editing) => {
          setForm(withEditing(editing));
          setDraft(draft, withEditing(editing));
        }}
        onApply={(propose) =>
          saving(async () => {
            const outcome = await apply(journal, move.action, propose);
            if ('impossible' in outcome) return outcome;
            const now = actionContextOf(game.system, action, outcome.journal);
            setDraft(draft, afterApplying(form, now, opening, outcome.keepsTarget));
            close();
            followUp(outcome);
            return outcome;
          })
        }
        onMove={switchToMove}
      />
      {move.action === 'edit' && (
        <div class="buttons">
          <button class="button quiet" onClick={() => switchToMove({ ...move, action: 'remove' })}>
            Remove it
          </button>
          <button class="button quiet" onClick={() => switchToMove({ ...move, action: KEEP })}>
            Keep as a card
          </button>
        </div>
      )}
    </div>
  );
}

export async function openActionDialog(props: Omit<Props, 'saved' | 'close'>): Promise<void> {
  const { game, opened, action, move } = props;
  const calculator = formOf(action, actorOf(game.system, opened.state), move.values ?? {});
  const [saved] = await Promise.all([
    recallSaved(),
    loadOnDemand('part of the calculator', () => withControls(calculator)),
  ]);
  await openDialog(calculator.title, (close) => <ActionDialog {...props} {...{ saved, close }} />);
}
