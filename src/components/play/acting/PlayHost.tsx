// The calculator of a rule's or a tool's page, for a reader who has a character of its system.
import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { rewriteAddress } from '../../../browser/address-bar';
import { readHeads } from '../../../browser/play/characters';
import type { Head } from '../../../browser/play/database';
import { loadGame } from '../../../browser/play/games';
import { playing, setPlaying } from '../../../browser/play/playing';
import { loadStyles } from '../../../browser/styles';
import { filterValues, type Values } from '../../../lib/calculator/input';
import { namesAnInput, readQuery, toQuery } from '../../../lib/calculator/link';
import { underRulings } from '../../../lib/calculator/rulings';
import { actorOf, type Game } from '../../../lib/play/acting';
import type { Action } from '../../../lib/play/action';
import { attemptOf, givenNext, withoutFills } from '../../../lib/play/attempt';
import type { Proposal } from '../../../lib/play/proposal';
import { AddressHost, type HostProps } from '../../calculators/AddressHost';
import { useSavedInputs } from '../../calculators/use-saved-inputs';
import { draftOf, setDraft } from '../../frame/drafts';
import { useHead } from '../use-heads';
import { makeMove, type OpenMove } from './action-sheet';
import { ActionForm } from './ActionForm';
import styles from './acting.css?url';
import { apply, undo } from './apply';
import { leadTapped } from './leads';
import { WhoPlays } from './WhoPlays';

/** What a history entry keeps beside its address, which holds plain values. With no character, it is nobody's. */
interface Entry extends OpenMove {
  played?: { character: string; given: Values };
}

/** A lead is an ordinary link. That it is a character's is passed on within the tab, and so never to anyone else. */
const LEAD = 'lead';

function arrival(
  system: string,
  { calculator, opensOn = {} }: HostProps,
): { character?: string; given: Values; isFresh?: true } {
  const lead = draftOf(LEAD);
  setDraft(LEAD);
  const { played } = (history.state ?? {}) as Entry;
  if (played) return played;
  const linked = readQuery(calculator, location.search);
  if (lead?.href === location.href) return { character: lead.character, given: linked };
  if (namesAnInput(calculator, linked)) return { given: {} };
  const subject = filterValues(opensOn, (name) => calculator.inputs[name]?.control.kind === 'choice');
  return { character: playing(system) ?? undefined, given: { ...subject, ...linked }, isFresh: true };
}

interface PlayedProps extends HostProps {
  game: Game;
  action: Action;
  head: Head;
  first: Values;
}

function Played({ game, action, head, first, name, ...recall }: PlayedProps) {
  const saved = useSavedInputs(recall);
  const actor = useMemo(() => actorOf(game.system, head.state), [head]);
  const [given, setGiven] = useState(first);
  const [done, setDone] = useState<Proposal>();
  const attempt = useMemo(() => attemptOf(action, actor, given), [actor, given]);

  const write = useRef(() => {});
  write.current = () => {
    const query = toQuery(attempt.calculator, underRulings(attempt.calculator, attempt.values, saved.switches));
    rewriteAddress(query, { played: { character: head.id, given } } satisfies Entry);
  };
  useLayoutEffect(() => write.current(), [attempt, saved]);
  useLayoutEffect(() => {
    // A jump to an anchor makes a history entry of its own.
    addEventListener('popstate', () => write.current());
    const { move } = (history.state ?? {}) as Entry;
    if (move?.character === head.id) void makeMove(head, move);
  }, []);

  const stands = done && head.recent.some(({ id, undone }) => id === done.entry.id && !undone);
  const receipt = stands ? (
    <div class="apply done" data-once>
      <p role="status">✓ {done.entry.text}</p>
      <button type="button" class="button" onClick={() => undo(head, done.entry.id)}>
        Undo
      </button>
      <button type="button" class="button" onClick={() => setDone(undefined)}>
        Again
      </button>
    </div>
  ) : undefined;

  return (
    <div
      onClick={(event) => {
        const lead = leadTapped(game, event);
        if (lead) setDraft(LEAD, { href: lead.href, character: head.id });
      }}
    >
      <ActionForm
        {...{ attempt, saved }}
        done={receipt}
        onGiven={(typed) => (setGiven(typed), setDone(undefined))}
        onApply={async (propose) => {
          const outcome = await apply(head, name, propose);
          if ('impossible' in outcome) return outcome;
          setGiven(givenNext(attempt));
          setDone(outcome);
          if (outcome.next) void makeMove(outcome.head, outcome.next);
          return outcome;
        }}
        onMove={(move) => makeMove(head, move)}
      />
    </div>
  );
}

/** Nothing if this device turns out to have no character of the system. */
export async function hostFor(system: string): Promise<FunctionComponent<HostProps> | undefined> {
  const [heads, game] = await Promise.all([readHeads(system).catch(() => []), loadGame(system), loadStyles(styles)]);
  if (heads.length === 0) return undefined;

  return function PlayHost(props) {
    const action = game.actions[props.name];
    const [{ opened, first }] = useState(() => {
      const { character, given, isFresh } = arrival(system, props);
      const opened = heads.find(({ id }) => id === character);
      const attempt = opened && action && attemptOf(action, actorOf(game.system, opened.state), given);
      // A page's own example never stands in for what the character has.
      const own =
        attempt && (isFresh ? filterValues(given, (name) => !(name in attempt.fills)) : withoutFills(attempt));
      return { opened, first: own ?? {} };
    });
    const head = useHead(opened);
    if (!action) return <AddressHost {...props} />;

    const choose = (id: string) => {
      const chosen = heads.find((each) => each.id === id);
      const { played } = (history.state ?? {}) as Entry;
      // The task stays, and nothing of whoever's numbers were there: not even a spell or a sprig.
      const task = head
        ? filterValues(played?.given ?? {}, (name) => props.calculator.inputs[name])
        : readQuery(props.calculator, location.search);
      const fills = chosen ? attemptOf(action, actorOf(game.system, chosen.state), {}).fills : {};
      const given = filterValues(task, (name) => !(name in fills) && !(name in (action.traits ?? {})));
      setPlaying(system, id);
      rewriteAddress(chosen ? location.search : '', { played: chosen && { character: id, given } } satisfies Entry);
      location.reload();
    };
    return (
      <>
        <WhoPlays {...{ game, heads, head }} onChoose={choose} />
        {head ? <Played {...props} {...{ game, action, head, first }} /> : <AddressHost {...props} />}
      </>
    );
  };
}
