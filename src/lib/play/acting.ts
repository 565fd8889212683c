// Acting on a character with values as a program gives them.
import { filterValues, isBlank, type Values } from '../calculator/input';
import { readQuery } from '../calculator/link';
import { formatQuery } from '../calculator/query';
import { formatList } from '../format';
import { parametersOf } from '../pasted';
import { SWITCHES } from '../switches';
import type { Impossible } from '../working';
import type { Action, Actions, Actor } from './action';
import { create } from './actions/values';
import { type Character, type Entry, newId } from '../journal/entries';
import { fillsOf, formOf } from './filling';
import { type Obstacle, type Proposal, propose } from './proposal';
import { advance } from '../journal/replay';
import { sheetOf } from './sheet';
import { NEW_STATE, type State } from '../journal/state';
import type { Move, System } from './system';

/** A system with all that its characters can do. */
export interface Game {
  /** The system's permanent id. */
  id: string;
  system: System;
  actions: Actions;
}

export const actorOf = (system: System, state: State): Actor => ({ system, state, sheet: sheetOf(system, state) });

/** What the action would do. The character fills whatever the query leaves out, and `values` holds both. */
export function proposeQuery(action: Action, actor: Actor, query: string): (Proposal & { values: Values }) | Obstacle {
  const named = Object.fromEntries(parametersOf(query));
  const calculator = formOf(action, actor, named);
  const known = Object.keys(calculator.inputs);
  const stranger = Object.keys(named).find((name) => !known.includes(name) && !Object.hasOwn(SWITCHES, name));
  const given = filterValues(readQuery(calculator, query), (_, text) => action.byHand || !isBlank(text));
  const values = { ...fillsOf(action, actor, calculator, given), ...given };
  const proposal = propose({ action, actor, calculator, given, id: newId() }, values);
  if (action.byHand && stranger !== undefined && !('impossible' in proposal && !proposal.waiting)) {
    return { impossible: `There is no “${stranger.slice(0, 40)}” here. Use ${formatList(known, 'or')}.` };
  }
  return 'impossible' in proposal ? proposal : { ...proposal, values };
}

export function proposeMove({ actions }: Game, actor: Actor, { action, values = {} }: Move) {
  const declared = Object.hasOwn(actions, action) ? actions[action] : undefined;
  if (declared) return proposeQuery(declared, actor, formatQuery(values));
  return { impossible: `A ${actor.system.role} has no such action. Use one of: ${Object.keys(actions).join(', ')}.` };
}

/** A new character, which has then made these moves. */
export function createCharacter(game: Game, query: string, moves: readonly Move[] = []): Character | Impossible {
  const entries: Entry[] = [];
  let state = NEW_STATE;
  for (const move of [undefined, ...moves]) {
    const actor = actorOf(game.system, state);
    const proposal = move ? proposeMove(game, actor, move) : proposeQuery(create, actor, query);
    if ('impossible' in proposal) return { impossible: proposal.impossible };
    entries.push({ ...proposal.entry, turn: entries.length + 1, action: move?.action ?? 'create' });
    state = advance(game.system, state, proposal.entry);
  }
  return { id: newId(), system: game.id, entries };
}

/** The system's ready-made character, after any further moves. Its first entry marks it as the site's example. */
export function exampleCharacter(game: Game, further: readonly Move[] = []): Character {
  const { values, moves } = game.system.example;
  const character = createCharacter(game, formatQuery(values), [...moves, ...further]);
  if ('impossible' in character) throw new Error(`The ${game.id} example cannot be made: ${character.impossible}`);
  character.entries[0]?.effects.push({ do: 'set', values: { example: true } });
  return character;
}
