import { formatCount } from '../text/format';
import type { Step, Worked } from '../rules/working';

const CALLING = 'summoning/calling-beasts';
const COMMANDING = 'summoning/commanding-beasts';

/** Taken off the beast's control rating. */
const EASE = { calling: 2, commanding: 1 } as const;
const LEAST_DIFFICULTY = 1;
const WORDS_A_STEP = 2;
export const USUAL_BEAST_INTELLIGENCE = 1;
export const ARRIVAL_MINUTES = { usual: 120, perExtraSuccess: 15, least: 15 } as const;

export type Group = 'one' | 'any' | 'exact';

/** How many beasts are called, and what that adds to the difficulty. */
export const GROUPS: Record<Group, { label: string; adds: number }> = {
  one: { label: 'One', adds: 0 },
  any: { label: 'Any nearby', adds: 1 },
  exact: { label: 'A set number', adds: 2 },
};

const floorNote = (figure: number, least: number) => (figure < least ? `, at least ${least}` : '');

/** The minimum of 1 applies before the group is added. */
export function callingDifficulty({ control, group = 'one' }: { control: number; group?: Group }): {
  difficulty: number;
} & Worked {
  const eased = control - EASE.calling;
  const base = Math.max(LEAST_DIFFICULTY, eased);
  const { label, adds } = GROUPS[group];
  const difficulty = base + adds;
  const text = `To call: control ${control} − ${EASE.calling}${floorNote(eased, LEAST_DIFFICULTY)}`;
  const working: Step[] = [{ text, value: String(base), rule: CALLING }];
  if (adds) working.push({ text: `${label}: ${base} + ${adds}`, value: String(difficulty), rule: CALLING });
  return { difficulty, working };
}

/** How long a called beast takes to come. `extra` counts the successes above the difficulty. */
export function arrivalTime({ extra }: { extra: number }): { minutes: number } & Worked {
  const { usual, perExtraSuccess, least } = ARRIVAL_MINUTES;
  const hastened = usual - perExtraSuccess * extra;
  const minutes = Math.max(least, hastened);
  const text = `Minutes to arrive: ${usual} − ${perExtraSuccess} × ${extra} extra${floorNote(hastened, least)}`;
  return { minutes, working: [{ text, value: String(minutes), rule: CALLING }] };
}

/** How far a call carries. `essence` is the summoner's. */
export function callingRange({ essence }: { essence: number }): { miles: number } & Worked {
  const text = 'Range: 1 mile for each dot of Essence';
  return { miles: essence, working: [{ text, value: formatCount(essence, 'mile'), rule: CALLING }] };
}

/** The beast's Intelligence cancels only what the words add. */
export function commandingDifficulty({
  control,
  words,
  intelligence = USUAL_BEAST_INTELLIGENCE,
}: {
  control: number;
  words: number;
  intelligence?: number;
}): { difficulty: number } & Worked {
  const wordiness = Math.floor((words - 1) / WORDS_A_STEP);
  const penalty = Math.max(0, wordiness - intelligence);
  const sum = control - EASE.commanding + penalty;
  const difficulty = Math.max(LEAST_DIFFICULTY, sum);
  const lines = [
    [`The order: (${formatCount(words, 'word')} − 1) ÷ ${WORDS_A_STEP}, rounded down`, wordiness],
    [`Less Intelligence: ${wordiness} − ${intelligence}${floorNote(wordiness - intelligence, 0)}`, penalty],
    [`To command: control ${control} − ${EASE.commanding} + ${penalty}${floorNote(sum, LEAST_DIFFICULTY)}`, difficulty],
  ] as const;
  return { difficulty, working: lines.map(([text, value]) => ({ text, value: String(value), rule: COMMANDING })) };
}
