// Builds an example of play by applying a series of moves to the example character.
import type { CalculatedResult } from '../api/calculate';
import { GAMES } from '../systems';
import { type Character, play } from '../api/play';
import { present } from '../calculator/answer';
import { formatNumber } from '../text/format';
import type { Explainer, Figure } from './explainer';
import type { JournalLine } from './journal';
import { visibleCounters, type Sheet } from './sheet';
import type { Move } from './system';

export interface StoryStep extends Move {
  /** The names of the calculator's results to show. */
  shows: readonly string[];
  /** Shows, in this order, the dice and lines of working that contain each text. The default is the dice alone. */
  working?: string | readonly string[];
}

export interface Scene {
  before: Sheet;
  sheet: Sheet;
  /** The counters that the step changed. */
  changes: { unit: string; from: number; to: number }[];
  results: CalculatedResult[];
  line: JournalLine;
  working: Figure[];
}

export interface Story {
  start: Sheet;
  /** The character's numbers before the first step, and the counters after the last. */
  stats: Figure[];
  closing: Figure[];
  scenes: Scene[];
}

function orThrow<T extends object>(outcome: T | { impossible: string } | undefined, where: string) {
  const fault = outcome ? (outcome as { impossible?: string }).impossible : 'There is none.';
  if (fault) throw new Error(`${where}: ${fault}`);
  return outcome as Exclude<T, { impossible: string }>;
}

const sheetOf = (character: Character) => orThrow<Sheet>(play.sheet(character), 'The sheet');

const diceOf = ({ dice }: JournalLine): Figure[] =>
  (dice?.split(' · ') ?? []).map((roll) => {
    const [text = '', value] = roll.split(': ');
    return { text, value };
  });

function select(figures: readonly Figure[], texts: readonly string[], where: string): Figure[] {
  const selected = texts.flatMap((wanted) => {
    const found = figures.filter(({ text, group }) => (group ?? text).includes(wanted));
    if (found.length > 0) return found;
    throw new Error(`${where}: no working has "${wanted}". There is: ${figures.map(({ text }) => text).join(' | ')}`);
  });
  return [...new Set(selected)];
}

/** Throws if the rules refuse a step, or if a step's `shows` or `working` names something that it does not have. */
export function playStory(systemId: string, steps: readonly StoryStep[], explainer?: Explainer): Story {
  const { system } = orThrow(GAMES.get(systemId), `The game of ${systemId}`);
  const countersOf = (sheet: Sheet) =>
    visibleCounters(system, sheet).map(({ label, value }) => ({ text: label, value: formatNumber(value) }));
  let character = orThrow(play.example(systemId), 'The example');
  const start = sheetOf(character);

  const scenes = steps.map(({ action, values = {}, shows, working }, index): Scene => {
    const where = `Step ${index + 1} of the ${systemId} example of play`;
    const before = sheetOf(character);
    const acted = orThrow(play.act(character, action, values), where);
    character = acted.character;
    const [sheet, results] = [sheetOf(character), acted.answer?.results ?? {}];
    const line = orThrow(orThrow(play.journal(character), where).at(-1), where);
    const sums = present(explainer?.sums[action]?.({ before, after: sheet, values, results }));
    const figures = [...diceOf(line), ...(acted.answer?.working ?? []), ...sums];
    return {
      before,
      sheet,
      changes: Object.entries(system.counters)
        .map(([name, { unit }]) => ({ unit, from: before[name] as number, to: sheet[name] as number }))
        .filter(({ from, to }) => from !== to),
      results: shows.map((name) => orThrow(results[name], `${where}, result "${name}"`)),
      line,
      working: working ? select(figures, [working].flat(), where) : diceOf(line),
    };
  });
  const stats = [...countersOf(start), ...(explainer?.stats(start) ?? [])];
  return { start, stats, closing: countersOf(sheetOf(character)), scenes };
}
