// The site's characters, for programs. A character is plain JSON, and nothing here changes one in place.
import { calculate, type Calculation } from '../calculate';
import { type Given, queryOf } from '../calculator/query';
import { formatList } from '../format';
import { tidy } from '../typing';
import type { Impossible } from '../working';
import { actorOf, createCharacter, exampleCharacter, type Game, proposeMove, proposeQuery } from './acting';
import { type Character, merge as mergeCopies, nextTurn, withEntry } from '../journal/entries';
import { checkCharacter } from '../journal/schema';
import { GAMES } from './games';
import { type JournalLine, journalLine } from './journal';
import { advance, replay } from '../journal/replay';
import { type Sheet, sheetOf } from './sheet';
import type { State } from '../journal/state';
import { undo as undoEntry } from '../journal/undo';

export interface Acted {
  character: Character;
  /** The new entry's id. */
  entry: string;
  /** What `calculate` gives for the filled inputs, if the action has a calculator. */
  answer?: Calculation;
  impossible?: undefined;
}

interface Opened {
  character: Character;
  game: Game;
  state: State;
}

/** What `act` has made, so that a long game is not checked and replayed from its start at every move. */
const made = new WeakMap<object, Opened & { count: number }>();

const idOf = (name: unknown) => tidy(String(name)).replaceAll(' ', '-');
const NO_SYSTEM = { impossible: `There is no such system. Use ${formatList([...GAMES.keys()], 'or')}.` };

function open(given: Character): Opened | Impossible {
  const known = made.get(given);
  if (known && known.count === given.entries.length) return known;
  const character = checkCharacter(given, [...GAMES.keys()]);
  if ('impossible' in character) return character;
  const game = GAMES.get(character.system);
  return game ? { character, game, state: replay(game.system, character.entries).state } : NO_SYSTEM;
}

const using = <T>(given: Character, use: (opened: Opened) => T) => {
  const opened = open(given);
  return 'impossible' in opened ? opened : use(opened);
};

function create(system: string, values: Given = {}): Character | Impossible {
  const game = GAMES.get(idOf(system));
  return game ? createCharacter(game, queryOf(values)) : { ...NO_SYSTEM };
}

function example(system: string): Character | Impossible {
  const game = GAMES.get(idOf(system));
  return game ? exampleCharacter(game) : { ...NO_SYSTEM };
}

function act(given: Character, actionName: string, values: Given = {}): Acted | Impossible {
  return using(given, ({ character, game, state }) => {
    const [name, actor] = [idOf(actionName), actorOf(game.system, state)];
    const action = Object.hasOwn(game.actions, name) ? game.actions[name] : undefined;
    const proposal = action ? proposeQuery(action, actor, queryOf(values)) : proposeMove(game, actor, { action: name });
    if ('impossible' in proposal) return { impossible: proposal.impossible };

    const entry = { ...proposal.entry, turn: nextTurn(character), action: name };
    const after = withEntry(character, entry);
    if ('impossible' in after) return { ...after };
    made.set(after, { character: after, game, state: advance(game.system, state, entry), count: after.entries.length });
    const answer = action?.tool && calculate(action.tool[0], proposal.values);
    return { character: after, entry: entry.id, ...(answer && { answer }) };
  });
}

const sheet = (given: Character): Sheet | Impossible =>
  using(given, ({ game, state }) => JSON.parse(JSON.stringify(sheetOf(game.system, state))));

const undo = (given: Character, entry: string) => using(given, ({ character }) => undoEntry(character, entry));

const merge = (mine: Character, theirs: Character) =>
  using(mine, (first) => using(theirs, (second) => mergeCopies(first.character, second.character)));

const journal = (given: Character): JournalLine[] | Impossible =>
  using(given, ({ character, game: { system } }) =>
    replay(system, character.entries).moments.map((moment) => journalLine(system, moment)),
  );

export const play = { create, example, act, sheet, undo, merge, journal };
