// Runs actions from query strings or plain values, without a form on screen.
import { filterValues, isBlank, type Values } from '../calculator/input';
import { readQuery } from '../calculator/link';
import { formatQuery } from '../calculator/query';
import { formatList } from '../text/format';
import { chainedAfter, type Journal, newId } from '../journal/entries';
import { replay } from '../journal/replay';
import { NEW_STATE } from '../journal/state';
import { parametersOf } from '../share/pasted-query';
import type { Impossible } from '../rules/working';
import { type Action, type Actions, type Actor, actorOf } from './action';
import { create } from './actions/values';
import { attemptOf, proposeAttempt } from './attempt';
import { COST_PREFIX } from './costs';
import { formOf } from './filling';
import { entriesOf, type Obstacle, type Proposal } from './proposal';
import type { Move, PlaySystem } from './system';
import { likelyName } from '../calculator/misspelt';
import { tidy } from '../text/typing';

/** A system together with its actions. */
export interface Game {
  /** The system's permanent id. */
  id: string;
  system: PlaySystem;
  actions: Actions;
}

function refuseName(name: string, known: readonly string[]): Obstacle {
  const likely = likelyName(name, known);
  const listed = known.filter((each) => each.startsWith(COST_PREFIX) === name.startsWith(COST_PREFIX));
  const advice = likely
    ? `Did you mean “${likely}”?`
    : listed.length > 0
      ? `Use ${formatList(listed, 'or')}.`
      : 'It takes no inputs.';
  return { impossible: `There is no “${name.slice(0, 40)}” here. ${advice}` };
}

/**
 * Returns what the action would do. The character fills inputs that the query omits, and `values` holds both. An
 * unknown parameter is refused unless it is listed in `ignored`.
 */
export function proposeQuery(
  action: Action,
  actor: Actor,
  query: string,
  ignored: readonly string[] = [],
): (Proposal & { values: Values }) | Obstacle {
  const named = Object.fromEntries(parametersOf(query));
  const calculator = formOf(action, actor, named);
  // An action drops a trait's input once the sheet has that trait, but the parameter is still accepted.
  const known = [...new Set([...Object.keys(calculator.inputs), ...Object.keys(action.traits ?? {})])];
  const unknownName = Object.keys(named).find((name) => !known.includes(name) && !ignored.includes(name));
  const given = filterValues(readQuery(calculator, query), (_, text) => action.byHand || !isBlank(text));
  const attempt = attemptOf({ ...action, shows: undefined }, actor, given);
  const proposal = proposeAttempt(attempt, newId());
  // The valid fields depend on the list, so an invalid list is reported first.
  const isBadList = known.includes('list') && !Object.hasOwn(actor.system.lists, tidy(named.list ?? ''));
  if (unknownName !== undefined && !isBadList) return refuseName(unknownName, known);
  return 'impossible' in proposal ? proposal : { ...proposal, values: attempt.values };
}

export function proposeMove({ actions }: Game, actor: Actor, { action, values = {} }: Move) {
  const declared = Object.hasOwn(actions, action) ? actions[action] : undefined;
  if (declared) return proposeQuery(declared, actor, formatQuery(values));
  return { impossible: `A ${actor.system.role} has no such action. Use one of: ${Object.keys(actions).join(', ')}.` };
}

/** Creates a character and applies `moves` to it. */
export function createCharacter(
  game: Game,
  query: string,
  { moves = [], ignored }: { moves?: readonly Move[]; ignored?: readonly string[] } = {},
): Journal | Impossible {
  const character: Journal = { id: newId(), system: game.id, entries: [] };
  let state = NEW_STATE;
  for (const move of [undefined, ...moves]) {
    const actor = actorOf(game.system, state);
    const proposal = move ? proposeMove(game, actor, move) : proposeQuery(create, actor, query, ignored);
    if ('impossible' in proposal) return { impossible: proposal.impossible };
    const added = chainedAfter(character.entries, entriesOf(proposal, move?.action ?? 'create'));
    character.entries.push(...added);
    state = replay(game.system, added, state).state;
  }
  return character;
}

/** Creates the system's example character and applies any further moves. Its first entry sets `example`. */
export function exampleCharacter(game: Game, further: readonly Move[] = []): Journal {
  const { values, moves } = game.system.example;
  const character = createCharacter(game, formatQuery(values), { moves: [...moves, ...further] });
  if ('impossible' in character) throw new Error(`The ${game.id} example cannot be made: ${character.impossible}`);
  character.entries[0]?.effects.push({ do: 'set', values: { example: true } });
  return character;
}
