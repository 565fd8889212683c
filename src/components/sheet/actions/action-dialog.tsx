import { useLayoutEffect, useRef } from 'preact/hooks';
import { rewriteEntry } from '../../../browser/address/history';
import type { Head } from '../../../browser/store/heads';
import type { Game } from '../../../lib/play/acting';
import { type Action, actorOf } from '../../../lib/play/action';
import { afterApplying, type FormDraft, openForm, resumed } from '../../../lib/play/action-form';
import { formOf } from '../../../lib/play/filling';
import type { Move } from '../../../lib/play/system';
import { recallSaved } from '../../calculator/use-saved-inputs';
import { loadLate } from '../../../browser/loading/on-demand';
import { withControls } from '../../calculator/inputs/on-demand';
import { draftOf, setDraft } from '../../../browser/store/drafts';
import { openDialog } from '../../dialog/open-dialog';
import { retitleDialog } from '../../dialog/dialog';
import type { SavedInputs } from '../../calculator/saved-inputs';
import { CounterLine } from '../../characters/CounterLine';
import { useHead } from '../../characters/use-heads';
import { ActionForm } from './ActionForm';
import { apply } from './apply';
import { leadTapped } from './leads';
import { followUp, makeMove, type OpenMove } from './moves';
import { occasionOf, useActionForm } from './use-action-form';

const draftName = ({ id }: Head, move: Move) => `${id} ${move.action} ${JSON.stringify(move.values ?? {})}`;

interface Props {
  game: Game;
  opened: Head;
  action: Action;
  move: Move;
  /** True if the dialog is being reopened after a page reload. */
  isReloaded?: boolean;
  saved: SavedInputs;
  close(): void;
}

function ActionDialog({ game, opened, action, move, isReloaded, saved, close }: Props) {
  const head = useHead(opened) ?? opened;
  const [opening, draft] = [move.values ?? {}, draftName(head, move)];
  const { form, actor, setForm, saving, withEditing } = useActionForm(game.system, action, head, (occasion) => {
    const savedDraft = draftOf<FormDraft>(draft);
    return (isReloaded && resumed(occasion, savedDraft)) || openForm(occasion, opening, savedDraft);
  });
  const given = form.editing.values;
  const frame = useRef<HTMLDivElement>(null);
  const { title } = formOf(action, actor, given);
  useLayoutEffect(() => retitleDialog(frame.current, title), [title]);
  useLayoutEffect(() => {
    const remember = (open?: Move) => {
      rewriteEntry({ state: { move: open && { ...open, character: head.id } } satisfies OpenMove });
    };
    remember(move);
    return () => (history.state as OpenMove | null)?.move?.action === move.action && remember();
  }, []);

  const hint = move.action === 'recount' && game.system.counters[given.counter ?? '']?.hint;
  const switchToMove = (next: Move) => (close(), makeMove(head, next));
  return (
    <div
      ref={frame}
      class="calculator-frame"
      data-system={game.id}
      onClick={(event) => {
        const lead = leadTapped(game, event);
        if (lead) void (event.preventDefault(), switchToMove({ action: lead.action, values: lead.values }));
      }}
    >
      <CounterLine {...actor} />
      {hint && <p class="hint explained">{hint}</p>}
      <ActionForm
        {...{ action, actor, opening }}
        editing={form.editing}
        table={saved.switches}
        onEditing={(editing) => {
          setForm(withEditing(editing));
          setDraft(draft, withEditing(editing));
        }}
        onApply={(propose) =>
          saving(async () => {
            const outcome = await apply(head, move.action, propose);
            if ('impossible' in outcome) return outcome;
            const now = occasionOf(game.system, action, outcome.head);
            setDraft(draft, afterApplying(form, now, opening, outcome.keepsTarget));
            close();
            followUp(outcome);
            return outcome;
          })
        }
        onMove={switchToMove}
      />
      {move.action === 'edit' && (
        <button class="button quiet" onClick={() => switchToMove({ ...move, action: 'remove' })}>
          Remove it
        </button>
      )}
    </div>
  );
}

export async function openActionDialog(props: Omit<Props, 'saved' | 'close'>): Promise<void> {
  const { game, opened, action, move } = props;
  const calculator = formOf(action, actorOf(game.system, opened.state), move.values ?? {});
  const [saved] = await Promise.all([
    recallSaved(),
    loadLate('part of the calculator', () => withControls(calculator)),
  ]);
  await openDialog(calculator.title, (close) => <ActionDialog {...props} {...{ saved, close }} />);
}
