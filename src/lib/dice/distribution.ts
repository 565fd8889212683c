import { exactly, sumWays } from './ways';

/** The exact odds of a whole-number result, as a count of the ways to reach each outcome. Immutable. */
export class Distribution {
  /** `ways[i]` counts the ways to reach `min + i`, and `total` counts them all. */
  constructor(
    readonly min: number,
    readonly ways: readonly bigint[],
    readonly total: bigint = ways.reduce((sum, count) => sum + count, 0n),
  ) {}

  /** Each listed value is equally likely; list a value twice to double its weight. */
  static of(values: readonly number[]): Distribution {
    return Distribution.tally(values.map((value) => [value, 1n]));
  }

  static die(sides: number): Distribution {
    return new Distribution(1, Array<bigint>(sides).fill(1n));
  }

  private static tally(entries: readonly (readonly [outcome: number, ways: bigint])[]): Distribution {
    const min = entries.reduce((least, [outcome]) => Math.min(least, outcome), Infinity);
    const ways: bigint[] = [];
    for (const [outcome, count] of entries) ways[outcome - min] = (ways[outcome - min] ?? 0n) + count;
    return new Distribution(
      min,
      Array.from(ways, (count) => count ?? 0n),
    );
  }

  get max(): number {
    return this.min + this.ways.length - 1;
  }

  /** The outcomes that can occur, lowest first. */
  outcomes(): number[] {
    return this.entries().map(([outcome]) => outcome);
  }

  /** The probability, from 0 to 1, of an outcome that passes the test. */
  odds(test: (outcome: number) => boolean): number {
    return this.share(this.ways.reduce((sum, count, index) => (test(this.min + index) ? sum + count : sum), 0n));
  }

  /** The probability of an outcome from `low` to `high`, both included. */
  between(low: number, high: number = low): number {
    const counts = this.ways.slice(Math.max(0, low - this.min), Math.max(0, high - this.min + 1));
    return this.share(counts.reduce((sum, count) => sum + count, 0n));
  }

  atLeast(outcome: number): number {
    return this.between(outcome, this.max);
  }

  /** The average of the outcome, or of any figure that follows from it. */
  mean(figure: (outcome: number) => number = (outcome) => outcome): number {
    return this.ways.reduce((sum, count, index) => sum + figure(this.min + index) * this.share(count), 0);
  }

  map(change: (outcome: number) => number): Distribution {
    return Distribution.tally(this.entries().map(([outcome, count]) => [change(outcome), count]));
  }

  /** Joins two independent results. */
  combine(other: Distribution, join: (mine: number, theirs: number) => number): Distribution {
    const theirs = other.entries();
    return Distribution.tally(
      this.entries().flatMap(([a, waysToA]) => theirs.map(([b, waysToB]) => [join(a, b), waysToA * waysToB] as const)),
    );
  }

  /** The sum of `count` independent results, which is not one result multiplied. */
  repeat(count: number): Distribution {
    // Mapping trims any impossible outcomes off the ends.
    const trimmed = this.map((outcome) => outcome);
    return count === 1 ? trimmed : sumOf([trimmed, count]);
  }

  private entries(): (readonly [outcome: number, ways: bigint])[] {
    return this.ways.flatMap((count, index) => (count > 0n ? [[this.min + index, count] as const] : []));
  }

  private share(count: bigint): number {
    return Number(count) / Number(this.total);
  }
}

/** The sum of so many independent results of each kind, whose lowest outcomes must be possible. */
export function sumOf(...parts: readonly (readonly [result: Distribution, count: number])[]): Distribution {
  const groups = parts.flatMap(([{ min, ways }, count]) => (count > 0 ? { min, ways, count: Math.ceil(count) } : []));
  return new Distribution(
    groups.reduce((sum, { min, count }) => sum + min * count, 0),
    exactly((toCount) =>
      sumWays(
        groups.map(({ ways, count }) => ({ die: ways.map(toCount), count })),
        toCount,
      ),
    ),
  );
}
