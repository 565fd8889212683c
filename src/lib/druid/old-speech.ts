/** The Language Points (LP) at which a druid knows Old Speech, and is fluent in it. */
export const OLD_SPEECH_LP = { know: 20, fluent: 100 } as const;
export const LP_PER_PLUS = 10;

/** At Fluency the plus equals the spell's level. It drops by 1 for each 10 LP short, or part of 10, down to 0. */
export function oldSpeechPlus({ level, fluency }: { level: number; fluency: number }): number {
  const short = Math.ceil(Math.max(0, OLD_SPEECH_LP.fluent - fluency) / LP_PER_PLUS);
  return Math.max(0, level - short);
}
