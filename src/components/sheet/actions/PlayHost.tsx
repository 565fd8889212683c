// The calculator of a rule's or a tool's page, for a reader who has a character of its system.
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

/** What a history entry keeps beside its address, which holds plain values. With no character, it is nobody's. */
interface Entry extends OpenMove {
  played?: { character: string; form?: FormDraft };
}

/** The character that the calculator opens with. A link from outside has none. */
function arrivingCharacter(inPlay: string | undefined, { calculator }: HostProps): string | undefined {
  const character = (history.state as Entry | null)?.played?.character ?? followedLead()?.character;
  if (character || namesAnInput(calculator, readQuery(calculator, location.search))) return character;
  return inPlay;
}

/** What the page is about, such as one ritual. It never stands in for what the character has. */
function subjectOf({ action, actor }: Occasion, { calculator, opensOn = {} }: HostProps): Values {
  const subject = filterValues(opensOn, (name) => calculator.inputs[name]?.control.kind === 'choice');
  const { fills } = attemptOf(action, actor, subject);
  return filterValues(subject, (name) => !(name in fills));
}

/** A reload and Back resume the form. Once the journal has moved on, the values in the address are an old attempt's. */
function firstForm(occasion: Occasion, page: HostProps): FormDraft {
  const { played } = (history.state ?? {}) as Entry;
  if (played) return resumed(occasion, played.form) ?? freshForm(occasion, subjectOf(occasion, page));
  return freshForm(occasion, { ...subjectOf(occasion, page), ...readQuery(page.calculator, location.search) });
}

interface PlayedProps extends HostProps {
  game: Game;
  action: Action;
  head: Head;
}

function Played({ game, action, head, ...page }: PlayedProps) {
  const table = useSavedInputs(page).switches;
  const { form, actor, setForm, saving, withEditing } = useActionForm(game.system, action, head, (occasion) =>
    firstForm(occasion, page),
  );
  const [done, setDone] = useState<Proposal>();

  const write = useRef(() => {});
  write.current = () => {
    const { calculator, values } = shownForm(contextOf({ action, actor }, table), form.editing.values);
    rewriteEntry({
      query: toQuery(calculator, values),
      state: { played: { character: head.id, form } } satisfies Entry,
    });
  };
  useLayoutEffect(() => write.current(), [form, actor, table]);
  useLayoutEffect(() => {
    // A jump to an anchor makes a history entry of its own.
    addEventListener('popstate', () => write.current());
    const { move } = (history.state ?? {}) as Entry;
    if (move?.character === head.id) void makeMove(head, move, true);
  }, []);

  const stands = done && head.moments.some(({ entry, undoneBy }) => entry.id === done.entry.id && !undoneBy);
  const receipt = stands ? (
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
        done={receipt}
        onEditing={(editing) => (setForm(withEditing(editing)), setDone(undefined))}
        onApply={(propose) =>
          saving(async () => {
            const outcome = await apply(head, page.name, propose);
            if ('impossible' in outcome) return outcome;
            const now = occasionOf(game.system, action, outcome.head);
            setForm(afterApplying(form, now, subjectOf(now, page), outcome.keepsTarget));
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

/** Nothing if this device turns out to have no character of the system. */
export async function hostFor(system: string): Promise<FunctionComponent<HostProps> | undefined> {
  const reading = readCharacters(system).catch(() => ({ heads: [] }));
  const [{ heads }, inPlay, game] = await Promise.all([reading, playing(system), loadGame(system), loadStyles(styles)]);
  if (heads.length === 0) return undefined;

  return function PlayHost(props) {
    const action = game.actions[props.name];
    const [opened] = useState(() => heads.find(({ id }) => id === arrivingCharacter(inPlay, props)));
    const head = useHead(opened);
    if (!action) return <AddressHost {...props} />;

    const choose = async (id: string) => {
      const chosen = heads.find((each) => each.id === id);
      const { played } = (history.state ?? {}) as Entry;
      const shown = head ? (played?.form?.editing.values ?? {}) : readQuery(props.calculator, location.search);
      const form = chosen && formForAnother(occasionOf(game.system, action, chosen), props.calculator, shown);
      await setPlaying(system, id);
      rewriteEntry({
        query: chosen ? location.search : '',
        state: { played: chosen && { character: id, form } } satisfies Entry,
      });
      location.reload();
    };
    return (
      <>
        <WhoPlays {...{ game, heads, head }} onChoose={choose} />
        {head ? <Played {...props} {...{ game, action, head }} /> : <AddressHost {...props} />}
      </>
    );
  };
}
