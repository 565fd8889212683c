import { Distribution } from './distribution';

/** Dice and numbers added and subtracted, as in `1d6−1d6+20`. */
export interface DiceSum {
  terms: readonly { count: number; sides: number; sign: 1 | -1 }[];
  bonus: number;
}

export function formatSum({ terms, bonus }: DiceSum): string {
  const dice = terms.map(({ count, sides, sign }) => `${sign < 0 ? '−' : '+'}${count}d${sides}`).join('');
  const number = bonus === 0 && dice ? '' : `${bonus < 0 ? '−' : '+'}${Math.abs(bonus)}`;
  return (dice + number).replace(/^\+/, '');
}

export function sumRange({ terms, bonus }: DiceSum): { min: number; max: number; mean: number } {
  const min = terms.reduce((sum, { count, sides, sign }) => sum + count * (sign > 0 ? 1 : -sides), bonus);
  const max = terms.reduce((sum, { count, sides }) => sum + count * (sides - 1), min);
  return { min, max, mean: (min + max) / 2 };
}

/** The faces stand in the order that the dice are written. */
export function sumTotal({ terms, bonus }: DiceSum, faces: readonly number[]): number {
  const signs = terms.flatMap(({ count, sign }) => Array<number>(count).fill(sign));
  return faces.reduce((sum, face, index) => sum + face * (signs[index] ?? 0), bonus);
}

/**
 * The exact odds of each total, in one pass over the totals instead of one pass for each die.
 *
 * Added or subtracted, a die of s sides spreads the total alike, so the ways are the coefficients of
 * P = ∏ (1 − xˢ) / (1 − x). For n dice P′ = nP / (1 − x) − ∑ s xˢ⁻¹ P / (1 − xˢ), which gives each coefficient
 * from running sums of the earlier ones. The spread is symmetrical, so half of it is enough.
 */
export function sumDistribution(sum: DiceSum): Distribution {
  const { min, max } = sumRange(sum);
  const span = max - min;
  const diceCount = BigInt(sum.terms.reduce((all, { count }) => all + count, 0));
  const groups = sum.terms.map(({ count, sides }) => ({
    sides,
    weight: BigInt(count * sides),
    /** The sums of every sides-th coefficient so far, by where they start. */
    strided: Array<bigint>(sides).fill(0n),
  }));

  const ways = Array<bigint>(span + 1).fill(0n);
  let running = 0n;
  let latest = 1n;
  for (let index = 0; index * 2 <= span; index++) {
    ways[index] = ways[span - index] = latest;
    running += latest;
    let derivative = diceCount * running;
    for (const { sides, weight, strided } of groups) {
      strided[index % sides] = (strided[index % sides] ?? 0n) + latest;
      derivative -= weight * (strided[(index + 1) % sides] ?? 0n);
    }
    latest = derivative / BigInt(index + 1);
  }
  const total = sum.terms.reduce((all, { count, sides }) => all * BigInt(sides) ** BigInt(count), 1n);
  return new Distribution(min, ways, total);
}
