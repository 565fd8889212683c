// Builds an example of play by applying a series of moves to the example character.
import type { CalculatedResult } from '../api/calculate';
import { GAMES } from '../systems';
import { type Character, play } from '../api/play';
import type { JournalLine } from './journal';
import { visibleCounters, type Sheet } from './sheet';
import type { Move, PlaySystem } from './system';

export interface StoryStep extends Move {
  /** The names of the calculator's results to show. */
  shows: readonly string[];
  /** Shows the lines of the working that start with this text. */
  working?: string;
}

export interface SheetSnapshot {
  sheet: Sheet;
  counters: ReturnType<typeof visibleCounters>;
}

export interface Scene extends SheetSnapshot {
  results: CalculatedResult[];
  line: JournalLine;
  /** The lines of the working selected by `working`, or else the entry's dice. */
  rolled: string[];
}

function orThrow<T extends object>(outcome: T | { impossible: string } | undefined, where: string) {
  const fault = outcome ? (outcome as { impossible?: string }).impossible : 'There is none.';
  if (fault) throw new Error(`${where}: ${fault}`);
  return outcome as Exclude<T, { impossible: string }>;
}

function summaryOf(system: PlaySystem, character: Character): SheetSnapshot {
  const sheet = orThrow<Sheet>(play.sheet(character), 'The sheet');
  return { sheet, counters: visibleCounters(system, sheet) };
}

/** Throws if the rules refuse a step, or if a step's `shows` names a missing result. */
export function playStory(systemId: string, steps: readonly StoryStep[]): { start: SheetSnapshot; scenes: Scene[] } {
  const { system } = orThrow(GAMES.get(systemId), `The game of ${systemId}`);
  let character = orThrow(play.example(systemId), 'The example');
  const start = summaryOf(system, character);
  const scenes = steps.map(({ action, values, shows, working }, index) => {
    const where = `Step ${index + 1} of the ${systemId} example of play`;
    const acted = orThrow(play.act(character, action, values), where);
    character = acted.character;
    const line = orThrow(orThrow(play.journal(character), where).at(-1), where);
    const worked = acted.answer?.working.map(({ text }) => text).filter((text) => working && text.startsWith(working));
    return {
      ...summaryOf(system, character),
      results: shows.map((name) => orThrow(acted.answer?.results[name], `${where}, result "${name}"`)),
      line,
      rolled: worked?.length ? worked : line.dice ? [line.dice] : [],
    };
  });
  return { start, scenes };
}
