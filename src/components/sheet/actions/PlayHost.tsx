// Hosts the calculator on a rule or tool page when the reader has a character of that system.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rewriteEntry } from '../../../browser/address/history';
import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import { loadGame } from '../../../browser/play/games';
import { playing, setPlaying } from '../../../browser/play/playing';
import { loadStyles } from '../../../browser/loading/styles';
import { shownForm } from '../../../lib/calculator/editing';
import { filterValues, type Values } from '../../../lib/calculator/input';
import { namesAnInput, readQuery, toQuery } from '../../../lib/calculator/link';
import type { Game } from '../../../lib/play/acting';
import type { Action } from '../../../lib/play/action';
import {
  afterApplying,
  contextOf,
  type FormDraft,
  formForAnother,
  firstForm,
  type ActionContext,
  resumed,
} from '../../../lib/play/action-form';
import { attemptOf } from '../../../lib/play/attempt';
import type { Proposal } from '../../../lib/play/proposal';
import { AddressHost, type HostProps } from '../../calculator/AddressHost';
import { followedLead, saveLeadCharacter } from '../../calculator/leads';
import { useSavedInputs } from '../../calculator/use-saved-inputs';
import { useJournal } from '../../characters/use-journals';
import { ActionForm } from './ActionForm';
import styles from './acting.css?url';
import { apply } from './apply';
import { moveForClickedLead } from './leads';
import { makeMove, type OpenMove } from './moves';
import { actionContextOf, useActionForm } from './use-action-form';
import { CharacterPicker } from './CharacterPicker';
import { readParty } from '../../../browser/play/characters';
import { undoOne } from '../../../browser/store/undo-offer';

/** This page's `history.state`. The URL holds only input values, so the character is recorded here. */
interface HistoryState extends OpenMove {
  played?: { character: string; form?: FormDraft };
}

/** Returns the id of the character to open with. An outside link that sets inputs opens with no character. */
function initialCharacterId(inPlay: string | undefined, { calculator }: HostProps): string | undefined {
  const character = (history.state as HistoryState | null)?.played?.character ?? followedLead()?.character;
  if (character || namesAnInput(calculator, readQuery(calculator, location.search))) return character;
  return inPlay;
}

/** Returns the choices that the page presets, such as one ritual, except those that the character fills. */
function pagePresets({ action, actor }: ActionContext, { calculator, opensOn = {} }: HostProps): Values {
  const presets = filterValues(opensOn, (name) => calculator.inputs[name]?.control.kind === 'choice');
  const { fills } = attemptOf(action, actor, presets);
  return filterValues(presets, (name) => !(name in fills));
}

/** Resumes the form after a reload or Back. If the journal has changed since, the URL's values are ignored. */
function initialForm(actionContext: ActionContext, page: HostProps): FormDraft {
  const { played } = (history.state ?? {}) as HistoryState;
  if (played) return resumed(actionContext, played.form) ?? firstForm(actionContext, pagePresets(actionContext, page));
  return firstForm(actionContext, {
    ...pagePresets(actionContext, page),
    ...readQuery(page.calculator, location.search),
  });
}

interface CharacterCalculatorProps extends HostProps {
  game: Game;
  action: Action;
  journal: LoadedJournal;
}

function CharacterCalculator({ game, action, journal, ...page }: CharacterCalculatorProps) {
  const saved = useSavedInputs(page);
  const table = saved.switches;
  const { form, actor, setForm, saving, withEditing } = useActionForm(game.system, action, journal, (actionContext) =>
    initialForm(actionContext, page),
  );
  const [done, setDone] = useState<Proposal>();

  const writeHistory = useRef(() => {});
  writeHistory.current = () => {
    const { calculator, values } = shownForm(contextOf({ action, actor }, table), form.editing.values);
    rewriteEntry({
      query: toQuery(calculator, values),
      state: { played: { character: journal.id, form } } satisfies HistoryState,
    });
  };
  useLayoutEffect(() => writeHistory.current(), [form, actor, table]);
  useLayoutEffect(() => {
    // Following an anchor link creates a new history entry, which needs the state too.
    addEventListener('popstate', () => writeHistory.current());
    const { move } = (history.state ?? {}) as HistoryState;
    if (move?.character === journal.id) void makeMove(journal, move, true);
  }, []);

  const isInEffect = done && journal.moments.some(({ entry, undoneBy }) => entry.id === done.entry.id && !undoneBy);
  const confirmation = isInEffect ? (
    <div class="apply done" data-once>
      <p role="status">✓ {done.entry.text}</p>
      <button type="button" class="button" onClick={() => undoOne({ journal, entry: done.entry.id })}>
        Undo
      </button>
      <button type="button" class="button" onClick={() => setDone(undefined)}>
        Again
      </button>
    </div>
  ) : undefined;

  return (
    <div onClick={(event) => moveForClickedLead(game, event) && saveLeadCharacter(journal.id)}>
      <ActionForm
        {...{ action, actor, saved }}
        source={{ system: game.id, action: page.name }}
        editing={form.editing}
        done={confirmation}
        onEditing={(editing) => (setForm(withEditing(editing)), setDone(undefined))}
        onApply={(propose) =>
          saving(async () => {
            const outcome = await apply(journal, page.name, propose);
            if ('impossible' in outcome) return outcome;
            const now = actionContextOf(game.system, action, outcome.journal);
            setForm(afterApplying(form, now, pagePresets(now, page), outcome.keepsTarget));
            setDone(outcome);
            if (outcome.next) void makeMove(outcome.journal, outcome.next);
            return outcome;
          })
        }
        onMove={(move) => makeMove(journal, move)}
      />
    </div>
  );
}

/** Resolves to undefined if this device has no character of the system. */
export async function loadPlayHost(system: string): Promise<FunctionComponent<HostProps> | undefined> {
  const reading = readParty(system).catch(() => ({ journals: [] }));
  const [{ journals }, inPlay, game] = await Promise.all([
    reading,
    playing(system),
    loadGame(system),
    loadStyles(styles),
  ]);
  if (journals.length === 0) return undefined;
  const players = journals.filter(({ state }) => !state.values.npc);
  // An NPC is never the default. If the character in play is one, or is at another table, the first player's is.
  const byDefault = inPlay && (players.find(({ id }) => id === inPlay) ?? players[0])?.id;

  return function PlayHost(props) {
    const action = game.actions[props.name];
    const [opened] = useState(() => journals.find(({ id }) => id === initialCharacterId(byDefault, props)));
    const journal = useJournal(opened);
    if (!action) return <AddressHost {...props} />;

    const choose = async (id: string) => {
      const chosen = journals.find((each) => each.id === id);
      const { played } = (history.state ?? {}) as HistoryState;
      const shown = journal ? (played?.form?.editing.values ?? {}) : readQuery(props.calculator, location.search);
      const form = chosen && formForAnother(actionContextOf(game.system, action, chosen), props.calculator, shown);
      if (!chosen?.state.values.npc) await setPlaying(system, id);
      rewriteEntry({
        query: chosen ? location.search : '',
        state: { played: chosen && { character: id, form } } satisfies HistoryState,
      });
      location.reload();
    };
    return (
      <>
        <CharacterPicker {...{ game, journals, journal }} onChoose={choose} />
        {journal ? <CharacterCalculator {...props} {...{ game, action, journal }} /> : <AddressHost {...props} />}
      </>
    );
  };
}
