// A move from a button: done at once if it needs nothing more, and otherwise filled in on a sheet.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { rewriteAddress } from '../../../browser/address-bar';
import type { Applied } from '../../../browser/play/characters';
import type { Head } from '../../../browser/play/database';
import { loadLate } from '../../../browser/late';
import { loadGame } from '../../../browser/play/games';
import { showToast } from '../../../browser/toast';
import { filterValues, type Values } from '../../../lib/calculator/input';
import { lasting } from '../../../lib/calculator/opening';
import { actorOf, type Game, proposeMove } from '../../../lib/play/acting';
import type { Action } from '../../../lib/play/action';
import { attemptOf, givenNext, withoutFills } from '../../../lib/play/attempt';
import type { Move } from '../../../lib/play/system';
import { loadControlsOf } from '../../calculators/kit/late-controls';
import { recallSaved } from '../../calculators/use-saved-inputs';
import { draftOf, setDraft } from '../../frame/drafts';
import { openSheet } from '../../frame/sheet';
import type { SavedInputs } from '../../saved/saved-inputs';
import { CounterLine } from '../CounterLine';
import { useHead } from '../use-heads';
import { ActionForm } from './ActionForm';
import { apply, offerUndo, undo } from './apply';
import { leadTapped } from './leads';

/** What a history entry keeps, so that a reload opens the same sheet again. */
export interface OpenMove {
  move?: Move & { character: string };
}

/** A draft's own field: the turn on which it was typed. */
const TURN = ':turn';

const draftName = ({ id }: Head, move: Move) => `${id} ${move.action} ${JSON.stringify(move.values ?? {})}`;

/** Closing a sheet loses nothing. Its dice are stale, though, once the character has done something else. */
function resumed(game: Game, head: Head, action: Action, move: Move): Values {
  const { [TURN]: turn, ...draft } = draftOf(draftName(head, move)) ?? {};
  const opened = attemptOf(action, actorOf(game.system, head.state), move.values ?? {});
  if (turn === String(head.turn)) return draft;
  return { ...withoutFills(opened), ...lasting(opened.calculator, draft) };
}

function followUp({ head, entry, next }: Applied): unknown {
  return next ? makeMove(head, next) : offerUndo(entry.text, () => undo(head, entry.id));
}

interface Props {
  game: Game;
  opened: Head;
  action: Action;
  move: Move;
  saved: SavedInputs;
  close(): void;
}

function ActionSheet({ game, opened, action, move, saved, close }: Props) {
  const head = useHead(opened) ?? opened;
  const [given, setGiven] = useState(() => resumed(game, head, action, move));
  const actor = useMemo(() => actorOf(game.system, head.state), [head]);
  const attempt = useMemo(() => attemptOf(action, actor, given), [actor, given]);
  useLayoutEffect(() => {
    const remember = (open?: Move) => {
      rewriteAddress(location.search, { move: open && { ...open, character: head.id } } satisfies OpenMove);
    };
    remember(move);
    return () => (history.state as OpenMove | null)?.move?.action === move.action && remember();
  }, []);

  const hint = move.action === 'recount' && game.system.counters[given.counter ?? '']?.hint;
  const moveOn = (next: Move) => (close(), makeMove(head, next));
  return (
    <div
      class="calculator-frame"
      data-system={game.id}
      onClick={(event) => {
        const lead = leadTapped(game, event);
        if (lead) void (event.preventDefault(), moveOn({ action: lead.action, values: lead.values }));
      }}
    >
      <CounterLine {...actor} />
      {hint && <p class="hint explained">{hint}</p>}
      <ActionForm
        {...{ attempt, saved }}
        folded={Object.keys(move.values ?? {}).filter((name) => name in given && given[name] === move.values?.[name])}
        onGiven={(typed) => {
          setGiven(typed);
          setDraft(draftName(head, move), { ...typed, [TURN]: String(head.turn) });
        }}
        onApply={async (propose) => {
          const outcome = await apply(head, move.action, propose);
          if ('impossible' in outcome) return outcome;
          const kept = filterValues(givenNext(attempt), (name) => !(name in (move.values ?? {})));
          setDraft(draftName(head, move), kept);
          close();
          followUp(outcome);
          return outcome;
        }}
        onMove={moveOn}
      />
      {move.action === 'edit' && (
        <button class="button quiet" onClick={() => moveOn({ ...move, action: 'remove' })}>
          Remove it
        </button>
      )}
    </div>
  );
}

export async function makeMove(head: Head, move: Move): Promise<unknown> {
  const game = await loadGame(head.system, move.action);
  const action = game.actions[move.action];
  if (!action) return undefined;
  const actor = actorOf(game.system, head.state);
  if (!action.tool && !('impossible' in proposeMove(game, actor, move))) {
    const outcome = await apply(head, move.action, (latest) => proposeMove(game, latest, move));
    return 'impossible' in outcome ? showToast(outcome.impossible) : followUp(outcome);
  }
  const { calculator } = attemptOf(action, actor, move.values ?? {});
  const [saved] = await Promise.all([
    recallSaved(),
    loadLate('part of the calculator', () => loadControlsOf(calculator)),
  ]);
  return openSheet(calculator.title, (close) => (
    <ActionSheet opened={head} {...{ game, action, move, saved, close }} />
  ));
}
