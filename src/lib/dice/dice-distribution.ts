import { checkWhole } from '../rules/arguments';
import { type Dice, DICE_LIMITS, MOST_OUTCOMES } from './dice';
import { Distribution } from './distribution';
import { keptWays } from './kept-ways';
import { checkLimits } from './limits';
import { exactly } from './ways';

/** The odds of each total. */
export function diceDistribution({ count, sides, drop }: Dice): Distribution {
  if (!drop || count <= 0) return Distribution.die(sides).repeat(count);
  const keep = { end: drop === 'lowest' ? 'highest' : 'lowest', count: Math.ceil(count) - 1 } as const;
  if (keep.count === 0) return Distribution.die(sides).map(() => 0);
  checkWhole('sides', sides, 1, MOST_OUTCOMES);
  const isSmall = sides ** count <= MOST_OUTCOMES && count <= DICE_LIMITS.dice;
  if (!isSmall) checkLimits({ terms: [{ count, sides, sign: 1, keep }], bonus: 0 });
  return new Distribution(
    keep.count,
    exactly((toCount) => keptWays(keep.count + 1, sides, keep, toCount)),
  );
}
