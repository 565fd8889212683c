import { checkSize, checkWhole } from '../rules/arguments';
import { MOST_DIGITS, MOST_OUTCOMES } from './dice';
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
    if (values.length === 0) throw new RangeError('values must list 1 outcome or more.');
    return Distribution.tally(values.map((value) => [value, 1n]));
  }

  static die(sides: number): Distribution {
    checkWhole('sides', sides, 0, MOST_OUTCOMES);
    return new Distribution(1, Array<bigint>(sides).fill(1n));
  }

  private static tally(entries: readonly (readonly [outcome: number, ways: bigint])[]): Distribution {
    const min = entries.reduce((least, [outcome]) => Math.min(least, outcome), Infinity);
    const max = entries.reduce((most, [outcome]) => Math.max(most, outcome), -Infinity);
    checkSize('The span of the outcomes', max - min, MOST_OUTCOMES);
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

  /** The expected value of the outcome, or of a function of it. */
  mean(figure: (outcome: number) => number = (outcome) => outcome): number {
    return this.ways.reduce((sum, count, index) => sum + figure(this.min + index) * this.share(count), 0);
  }

  map(change: (outcome: number) => number): Distribution {
    return Distribution.tally(this.entries().map(([outcome, count]) => [change(outcome), count]));
  }

  /** Joins two independent results. */
  combine(other: Distribution, join: (mine: number, theirs: number) => number): Distribution {
    const [mine, theirs] = [this.entries(), other.entries()];
    checkSize('The pairs of outcomes', mine.length * theirs.length, MOST_OUTCOMES);
    return Distribution.tally(
      mine.flatMap(([a, waysToA]) => theirs.map(([b, waysToB]) => [join(a, b), waysToA * waysToB] as const)),
    );
  }

  /** The sum of `count` independent results, which is not one result multiplied. */
  repeat(count: number): Distribution {
    const totals = count * this.ways.length;
    const changes = this.ways.filter((ways, index) => ways !== this.ways[index - 1]).length;
    const digits = Math.max(30, count * Math.log10(Number(this.total)));
    checkSize('count × the span of the outcomes', totals, MOST_OUTCOMES);
    if (count > 1) checkSize('The work for this count', totals * changes * digits, 2 * MOST_DIGITS);
    // Mapping trims any impossible outcomes off the ends.
    const trimmed = this.map((outcome) => outcome);
    return count === 1 ? trimmed : sumOf([trimmed, count]);
  }

  private entries(): (readonly [outcome: number, ways: bigint])[] {
    return this.ways.flatMap((count, index) => (count > 0n ? [[this.min + index, count] as const] : []));
  }

  private share(count: bigint): number {
    const total = Number(this.total);
    if (!(total > 0 && total < Infinity)) throw new RangeError('total must be from 1 to about 10³⁰⁸ ways.');
    return Number(count) / total;
  }
}

/** The sum of `count` independent results of each distribution. Each one's `min` must be a possible outcome. */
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
