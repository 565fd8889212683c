// Hosts the calculator on a rule or tool page when the reader has a character of that system.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rewriteEntry } from '../../../browser/address/history';
import type { Head } from '../../../browser/store/heads';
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
  freshForm,
  type Occasion,
  resumed,
} from '../../../lib/play/action-form';
import { attemptOf } from '../../../lib/play/attempt';
import type { Proposal } from '../../../lib/play/proposal';
import { AddressHost, type HostProps } from '../../calculator/AddressHost';
import { followedLead, noteLeadsCharacter } from '../../calculator/leads';
import { useSavedInputs } from '../../calculator/use-saved-inputs';
import { useHead } from '../../characters/use-heads';
import { ActionForm } from './ActionForm';
import styles from './acting.css?url';
import { apply } from './apply';
import { leadTapped } from './leads';
import { makeMove, type OpenMove } from './moves';
import { occasionOf, useActionForm } from './use-action-form';
import { WhoPlays } from './WhoPlays';
import { readCharacters } from '../../../browser/play/characters';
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
function pagePresets({ action, actor }: Occasion, { calculator, opensOn = {} }: HostProps): Values {
  const presets = filterValues(opensOn, (name) => calculator.inputs[name]?.control.kind === 'choice');
  const { fills } = attemptOf(action, actor, presets);
  return filterValues(presets, (name) => !(name in fills));
}

/** Resumes the form after a reload or Back. If the journal has changed since, the URL's values are ignored. */
function initialForm(occasion: Occasion, page: HostProps): FormDraft {
  const { played } = (history.state ?? {}) as HistoryState;
  if (played) return resumed(occasion, played.form) ?? freshForm(occasion, pagePresets(occasion, page));
  return freshForm(occasion, { ...pagePresets(occasion, page), ...readQuery(page.calculator, location.search) });
}

interface CharacterCalculatorProps extends HostProps {
  game: Game;
  action: Action;
  head: Head;
}

function CharacterCalculator({ game, action, head, ...page }: CharacterCalculatorProps) {
  const table = useSavedInputs(page).switches;
  const { form, actor, setForm, saving, withEditing } = useActionForm(game.system, action, head, (occasion) =>
    initialForm(occasion, page),
  );
  const [done, setDone] = useState<Proposal>();

  const writeHistory = useRef(() => {});
  writeHistory.current = () => {
    const { calculator, values } = shownForm(contextOf({ action, actor }, table), form.editing.values);
    rewriteEntry({
      query: toQuery(calculator, values),
      state: { played: { character: head.id, form } } satisfies HistoryState,
    });
  };
  useLayoutEffect(() => writeHistory.current(), [form, actor, table]);
  useLayoutEffect(() => {
    // Following an anchor link creates a new history entry, which needs the state too.
    addEventListener('popstate', () => writeHistory.current());
    const { move } = (history.state ?? {}) as HistoryState;
    if (move?.character === head.id) void makeMove(head, move, true);
  }, []);

  const isInEffect = done && head.moments.some(({ entry, undoneBy }) => entry.id === done.entry.id && !undoneBy);
  const confirmation = isInEffect ? (
    <div class="apply done" data-once>
      <p role="status">✓ {done.entry.text}</p>
      <button type="button" class="button" onClick={() => undoOne({ head, entry: done.entry.id })}>
        Undo
      </button>
      <button type="button" class="button" onClick={() => setDone(undefined)}>
        Again
      </button>
    </div>
  ) : undefined;

  return (
    <div onClick={(event) => leadTapped(game, event) && noteLeadsCharacter(head.id)}>
      <ActionForm
        {...{ action, actor, table }}
        editing={form.editing}
        done={confirmation}
        onEditing={(editing) => (setForm(withEditing(editing)), setDone(undefined))}
        onApply={(propose) =>
          saving(async () => {
            const outcome = await apply(head, page.name, propose);
            if ('impossible' in outcome) return outcome;
            const now = occasionOf(game.system, action, outcome.head);
            setForm(afterApplying(form, now, pagePresets(now, page), outcome.keepsTarget));
            setDone(outcome);
            if (outcome.next) void makeMove(outcome.head, outcome.next);
            return outcome;
          })
        }
        onMove={(move) => makeMove(head, move)}
      />
    </div>
  );
}

/** Resolves to undefined if this device has no character of the system. */
export async function hostFor(system: string): Promise<FunctionComponent<HostProps> | undefined> {
  const reading = readCharacters(system).catch(() => ({ heads: [] }));
  const [{ heads }, inPlay, game] = await Promise.all([reading, playing(system), loadGame(system), loadStyles(styles)]);
  if (heads.length === 0) return undefined;

  return function PlayHost(props) {
    const action = game.actions[props.name];
    const [opened] = useState(() => heads.find(({ id }) => id === initialCharacterId(inPlay, props)));
    const head = useHead(opened);
    if (!action) return <AddressHost {...props} />;

    const choose = async (id: string) => {
      const chosen = heads.find((each) => each.id === id);
      const { played } = (history.state ?? {}) as HistoryState;
      const shown = head ? (played?.form?.editing.values ?? {}) : readQuery(props.calculator, location.search);
      const form = chosen && formForAnother(occasionOf(game.system, action, chosen), props.calculator, shown);
      await setPlaying(system, id);
      rewriteEntry({
        query: chosen ? location.search : '',
        state: { played: chosen && { character: id, form } } satisfies HistoryState,
      });
      location.reload();
    };
    return (
      <>
        <WhoPlays {...{ game, heads, head }} onChoose={choose} />
        {head ? <CharacterCalculator {...props} {...{ game, action, head }} /> : <AddressHost {...props} />}
      </>
    );
  };
}
