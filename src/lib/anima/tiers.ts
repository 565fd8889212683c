import type { Dice } from '../dice/dice';
import { formatCount } from '../text/format';
import { countWords } from '../text/count-words';
import type { Worked } from '../rules/working';

/** Simple, minor and basic spirits are one tier. */
export type Tier = 'minor' | 'greater' | 'demon';

/** Each rank of spirit, and the dice that its debts are rolled on. */
export const TIERS: Record<Tier, { label: string; dice: Dice }> = {
  minor: { label: 'Minor', dice: { count: 1, sides: 6 } },
  greater: { label: 'Greater', dice: { count: 2, sides: 6 } },
  demon: { label: 'Demon', dice: { count: 3, sides: 6 } },
};

/** The longest request that a minor spirit takes. The other tiers have no limit. */
export const WORD_LIMIT = 6;

/** Counts the words in a request and, if the spirit's tier is given, checks them against its limit. */
export function checkRequest({ request, tier }: { request: string; tier?: Tier }): {
  words: number;
  tooLong: boolean;
} & Worked {
  const rule = 'anima/supplication';
  const words = countWords(request);
  const limited = tier === 'minor';
  const tooLong = limited && words > WORD_LIMIT;
  const warning = `A minor spirit takes ${WORD_LIMIT} words at most: cut ${formatCount(words - WORD_LIMIT, 'word')}.`;
  const text = `Words in the request${limited ? `, of ${WORD_LIMIT} allowed` : ''}`;
  return {
    words,
    tooLong,
    working: [{ text, value: String(words), rule }],
    warnings: tooLong ? [{ text: warning, rule }] : [],
  };
}
