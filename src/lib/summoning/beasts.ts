import { formatCount } from '../text/format';
import type { Step, Worked } from '../rules/working';

const CALLING = 'summoning/calling-beasts';
const COMMANDING = 'summoning/commanding-beasts';

/** Subtracted from the beast's control rating to give the difficulty. */
const CONTROL_REDUCTION = { calling: 2, commanding: 1 } as const;
const LEAST_DIFFICULTY = 1;
const WORDS_PER_PENALTY = 2;
export const USUAL_BEAST_INTELLIGENCE = 1;
const ARRIVAL_MINUTES = { usual: 120, perExtraSuccess: 15, least: 15 } as const;

export type Group = 'one' | 'any' | 'exact';

/** How many beasts are called, and what that adds to the difficulty. */
export const GROUPS: Record<Group, { label: string; adds: number }> = {
  one: { label: 'One', adds: 0 },
  any: { label: 'Any nearby', adds: 1 },
  exact: { label: 'A set number', adds: 2 },
};

const minimumNote = (figure: number, least: number) => (figure < least ? `, at least ${least}` : '');

/** The minimum of 1 applies before the group is added. */
export function callingDifficulty({ control, group = 'one' }: { control: number; group?: Group }): {
  difficulty: number;
} & Worked {
  const reduced = control - CONTROL_REDUCTION.calling;
  const base = Math.max(LEAST_DIFFICULTY, reduced);
  const { label, adds } = GROUPS[group];
  const difficulty = base + adds;
  const text = `To call: control ${control} − ${CONTROL_REDUCTION.calling}${minimumNote(reduced, LEAST_DIFFICULTY)}`;
  const working: Step[] = [{ text, value: String(base), rule: CALLING }];
  if (adds) working.push({ text: `${label}: ${base} + ${adds}`, value: String(difficulty), rule: CALLING });
  return { difficulty, working };
}

/** How long a called beast takes to come. `extra` counts the successes above the difficulty. */
export function arrivalTime({ extra }: { extra: number }): { minutes: number } & Worked {
  const { usual, perExtraSuccess, least } = ARRIVAL_MINUTES;
  const shortened = usual - perExtraSuccess * extra;
  const minutes = Math.max(least, shortened);
  const text = `Minutes to arrive: ${usual} − ${perExtraSuccess} × ${extra} extra${minimumNote(shortened, least)}`;
  return { minutes, working: [{ text, value: String(minutes), rule: CALLING }] };
}

/** The range of a call. `essence` is the summoner's. */
export function callingRange({ essence }: { essence: number }): { miles: number } & Worked {
  const text = 'Range: 1 mile for each dot of Essence';
  return { miles: essence, working: [{ text, value: formatCount(essence, 'mile'), rule: CALLING }] };
}

/** The beast's Intelligence reduces only the penalty for a long order, not the base difficulty. */
export function commandingDifficulty({
  control,
  words,
  intelligence = USUAL_BEAST_INTELLIGENCE,
}: {
  control: number;
  words: number;
  intelligence?: number;
}): { difficulty: number } & Worked {
  const wordiness = Math.floor((words - 1) / WORDS_PER_PENALTY);
  const penalty = Math.max(0, wordiness - intelligence);
  const sum = control - CONTROL_REDUCTION.commanding + penalty;
  const difficulty = Math.max(LEAST_DIFFICULTY, sum);
  const lines = [
    [`The order: (${formatCount(words, 'word')} − 1) ÷ ${WORDS_PER_PENALTY}, rounded down`, wordiness],
    [`Less Intelligence: ${wordiness} − ${intelligence}${minimumNote(wordiness - intelligence, 0)}`, penalty],
    [
      `To command: control ${control} − ${CONTROL_REDUCTION.commanding} + ${penalty}${minimumNote(sum, LEAST_DIFFICULTY)}`,
      difficulty,
    ],
  ] as const;
  return { difficulty, working: lines.map(([text, value]) => ({ text, value: String(value), rule: COMMANDING })) };
}
