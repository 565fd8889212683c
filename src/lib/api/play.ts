// The site's characters, for programs. A character is plain JSON, and nothing here changes one in place.
import { calculate, type Calculation } from './calculate';
import { type Given, queryOf } from '../calculator/query';
import { formatList } from '../text/format';
import { tidy } from '../text/typing';
import type { Impossible } from '../rules/working';
import {
  chainedAfter,
  type Journal as Character,
  latestOf,
  LIMITS,
  type NewEntry,
  TOO_MANY_ENTRIES,
} from '../journal/entries';
import { replay } from '../journal/replay';
import { checkExcerpt, LACKS_EARLIER, merge as mergeCopies } from '../journal/schema';
import type { State } from '../journal/state';
import { undoEntryFor } from '../journal/undo';
import { createCharacter, exampleCharacter, type Game, proposeMove, proposeQuery } from '../play/acting';
import { actorOf } from '../play/action';
import { GAMES, SWITCHES } from '../systems';
import { type JournalLine, journalLine } from '../play/journal';
import { entriesOf } from '../play/proposal';
import { type Sheet, sheetOf } from '../play/sheet';
import { filterValues } from '../calculator/input';

export type { Character };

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
  /** The ids of the entries that a new one follows. */
  latest: string[];
}

/** Caches the state of each character that `act` returns, so that the next move need not validate and replay it all. */
const stateCache = new WeakMap<object, Opened & { count: number }>();

/** A program may pass all of its table's switches to every action. */
const ignored = Object.keys(SWITCHES);

const idOf = (name: unknown) => tidy(typeof name === 'string' ? name : '').replaceAll(' ', '-');
const NO_SYSTEM = { impossible: `There is no such system. Use ${formatList([...GAMES.keys()], 'or')}.` };

function open(given: Character): Opened | Impossible {
  const known = stateCache.get(given);
  if (known && known.count === given.entries.length) return known;
  const character = checkExcerpt(given, [...GAMES.keys()]);
  if ('impossible' in character) return character;
  if (character.follows) return { ...LACKS_EARLIER };
  const [game, { entries }] = [GAMES.get(character.system), character];
  return game ? { character, game, state: replay(game.system, entries).state, latest: latestOf(entries) } : NO_SYSTEM;
}

function withEntries({ character, latest }: Opened, added: readonly NewEntry[]): Character | Impossible {
  const { entries } = character;
  if (entries.length + added.length > LIMITS.entries) return { ...TOO_MANY_ENTRIES };
  return { ...character, entries: [...entries, ...chainedAfter(entries, added, latest)] };
}

const withOpened = <T>(given: Character, use: (opened: Opened) => T) => {
  const opened = open(given);
  return 'impossible' in opened ? opened : use(opened);
};

function create(system: string, values: Given = {}): Character | Impossible {
  const game = GAMES.get(idOf(system));
  return game ? createCharacter(game, queryOf(values), { ignored }) : { ...NO_SYSTEM };
}

function example(system: string): Character | Impossible {
  const game = GAMES.get(idOf(system));
  return game ? exampleCharacter(game) : { ...NO_SYSTEM };
}

function act(given: Character, actionName: string, values: Given = {}): Acted | Impossible {
  return withOpened(given, (opened) => {
    const { character, game, state } = opened;
    const [name, actor] = [idOf(actionName), actorOf(game.system, state)];
    const action = Object.hasOwn(game.actions, name) ? game.actions[name] : undefined;
    const proposal = action
      ? proposeQuery(action, actor, queryOf(values), ignored)
      : proposeMove(game, actor, { action: name });
    if ('impossible' in proposal) return { impossible: proposal.impossible };

    const after = withEntries(opened, entriesOf(proposal, name));
    if ('impossible' in after) return after;
    const { id } = proposal.entry;
    const now = replay(game.system, after.entries.slice(character.entries.length), state).state;
    stateCache.set(after, { character: after, game, state: now, latest: [id], count: after.entries.length });
    const answer =
      action?.tool &&
      calculate(
        action.tool[0],
        filterValues(proposal.values, (input) => action.tool?.[1].inputs[input]),
      );
    return { character: after, entry: id, ...(answer && { answer }) };
  });
}

const sheet = (given: Character): Sheet | Impossible =>
  withOpened(given, ({ game, state }) => JSON.parse(JSON.stringify(sheetOf(game.system, state))));

const undo = (given: Character, id: string) =>
  withOpened(given, (opened) => {
    const { character, game } = opened;
    const entry = undoEntryFor(character.entries, replay(game.system, character.entries).moments, id);
    return !entry ? character : 'impossible' in entry ? entry : withEntries(opened, [entry]);
  });

const merge = (mine: Character, theirs: Character) =>
  withOpened(mine, (first) => withOpened(theirs, (second) => mergeCopies(first.character, second.character)));

const journal = (given: Character): JournalLine[] | Impossible =>
  withOpened(given, ({ character, game: { system } }) =>
    replay(system, character.entries).moments.map((moment) => journalLine(system, moment)),
  );

export const play = { create, example, act, sheet, undo, merge, journal };
