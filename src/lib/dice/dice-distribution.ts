import type { Dice } from './dice';
import { Distribution } from './distribution';
import { keptWays } from './kept-ways';
import { exactly } from './ways';

/** The odds of each total. */
export function diceDistribution({ count, sides, drop }: Dice): Distribution {
  if (!drop || count <= 0) return Distribution.die(sides).repeat(count);
  const keep = { end: drop === 'lowest' ? 'highest' : 'lowest', count: Math.ceil(count) - 1 } as const;
  if (keep.count === 0) return Distribution.die(sides).map(() => 0);
  return new Distribution(
    keep.count,
    exactly((toCount) => keptWays(keep.count + 1, sides, keep, toCount)),
  );
}
