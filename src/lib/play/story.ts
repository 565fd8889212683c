// An example of play: the ready-made character, taken through some moves.
import type { CalculatedResult } from '../api/calculate';
import { GAMES } from '../systems';
import { type Character, play } from '../api/play';
import type { JournalLine } from './journal';
import { countersInSight, type Sheet } from './sheet';
import type { Move, System } from './system';

export interface StoryStep extends Move {
  /** The names of the calculator's results to show. */
  shows: readonly string[];
  /** How the lines of the working to show begin. */
  working?: string;
}

export interface Standing {
  sheet: Sheet;
  counters: ReturnType<typeof countersInSight>;
}

export interface Scene extends Standing {
  results: CalculatedResult[];
  line: JournalLine;
  /** The dice, bare or in words. */
  rolled: string[];
}

function sure<T extends object>(outcome: T | { impossible: string } | undefined, where: string) {
  const fault = outcome ? (outcome as { impossible?: string }).impossible : 'There is none.';
  if (fault) throw new Error(`${where}: ${fault}`);
  return outcome as Exclude<T, { impossible: string }>;
}

function standingOf(system: System, character: Character): Standing {
  const sheet = sure<Sheet>(play.sheet(character), 'The sheet');
  return { sheet, counters: countersInSight(system, sheet) };
}

/** Throws at a step that the rules refuse, or that shows a result which it lacks. */
export function playStory(systemId: string, steps: readonly StoryStep[]): { start: Standing; scenes: Scene[] } {
  const { system } = sure(GAMES.get(systemId), `The game of ${systemId}`);
  let character = sure(play.example(systemId), 'The example');
  const start = standingOf(system, character);
  const scenes = steps.map(({ action, values, shows, working }, index) => {
    const where = `Step ${index + 1} of the ${systemId} example of play`;
    const acted = sure(play.act(character, action, values), where);
    character = acted.character;
    const line = sure(sure(play.journal(character), where).at(-1), where);
    const worked = acted.answer?.working.map(({ text }) => text).filter((text) => working && text.startsWith(working));
    return {
      ...standingOf(system, character),
      results: shows.map((name) => sure(acted.answer?.results[name], `${where}, result "${name}"`)),
      line,
      rolled: worked?.length ? worked : line.dice ? [line.dice] : [],
    };
  });
  return { start, scenes };
}
