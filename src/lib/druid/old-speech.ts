/** The Language Points (LP) at which a druid knows Old Speech, and is fluent in it. */
export const OLD_SPEECH_LP = { know: 20, fluent: 100 } as const;
export const LP_PER_PLUS = 10;

/** Fluency gives the spell's level; each ten LP short of it, or part of ten, gives 1 less, down to 0. */
export function oldSpeechPlus({ level, fluency }: { level: number; fluency: number }): number {
  const short = Math.ceil(Math.max(0, OLD_SPEECH_LP.fluent - fluency) / LP_PER_PLUS);
  return Math.max(0, level - short);
}
