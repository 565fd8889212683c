import * as core from '../dice';
import { DICE_LIMITS, Distribution } from '../dice';
import { pastLimits } from '../dice/notation';
import { guard, guardAll, type Limits, optional, over, whole } from './guard';

const MOST_OUTCOMES = 10_000_000;
const MOST_ROLLED = 5_000_000;
/** Totals × the digits of each count, which is what exact counts take in memory. */
const MOST_DIGITS = 3_100_000_000;

const DICE_RULES = { count: optional(whole(1, DICE_LIMITS.dice)), sides: optional(whole(1, DICE_LIMITS.sides)) };
const SUM: Limits = { takes: ['sum', 'faces'], rules: DICE_RULES };
const HANDFUL: Limits = { takes: ['dice', 'faces'], rules: DICE_RULES };

const isPlain = ({ terms }: core.DiceSum) => terms.every(({ keep, times }) => !keep && times === undefined);

/** Kept and multiplied dice are held to what `parseDice` can give. */
export function unparsable(sum: core.DiceSum): string | undefined {
  const fits = ({ count, sides, keep, times = 1 }: core.DiceTerm) =>
    [count, sides].every(Number.isInteger) &&
    whole(1, DICE_LIMITS.bonus).fits(times) &&
    (!keep || (whole(1, count).fits(keep.count) && ['highest', 'lowest'].includes(keep.end)));
  if (isPlain(sum)) return undefined;
  if (sum.terms.every(fits)) return pastLimits(sum)?.replace(/\.$/, '');
  return 'keep must be the highest or lowest 1 to count dice, and times a whole number from 1 to 100,000';
}

function tooManyTotals(sum: core.DiceSum) {
  const totals = sum.terms.reduce((all, { count, sides }) => all + Math.abs(count * (sides - 1)), 1);
  const digits = sum.terms.reduce((all, { count, sides }) => all + count * Math.log10(sides), 0);
  return (
    over(MOST_OUTCOMES, Math.max(totals, ...sum.terms.map(({ sides }) => sides)), 'the number of totals') ||
    over(MOST_DIGITS, totals * sum.terms.length * digits, 'totals × groups × the digits of a count')
  );
}

/** Odds are a count over the total, both as floats. */
const ODDS: Limits<unknown[], Distribution> = {
  refuses() {
    const total = Number(this.total);
    return !(total > 0 && total < Infinity) && 'total must be from 1 to about 10³⁰⁸ ways, as for 308d10 or 396d6';
  },
};

const METHODS = {
  odds: ODDS,
  mean: ODDS,
  between: { ...ODDS, takes: ['low', 'high'] },
  atLeast: { ...ODDS, takes: ['outcome'] },
  outcomes: {},
  combine: {
    refuses(this: Distribution, other: Distribution) {
      return over(MOST_OUTCOMES, this.outcomes().length * other.outcomes().length, 'the pairs of outcomes');
    },
  },
  repeat: {
    takes: ['count'],
    refuses(this: Distribution, count: number) {
      if (Number.isNaN(count)) return 'count must be a number';
      if (count <= 1) return false;
      const changes = this.ways.filter((ways, index) => ways !== this.ways[index - 1]).length;
      const totals = count * this.ways.length;
      return (
        over(MOST_OUTCOMES, totals, 'count × the span of outcomes') ||
        over(
          MOST_DIGITS * 2,
          totals * changes * Math.max(30, count * Math.log10(Number(this.total))),
          'totals × changes in the ways × the digits of a count',
        )
      );
    },
  },
};

const STATICS = {
  die: {
    takes: ['sides'],
    rules: { sides: whole(1, MOST_OUTCOMES) },
    refuses: (sides: number) => over(MOST_OUTCOMES, sides, 'sides'),
  },
  of: { takes: ['values'], refuses: (values: number[]) => values.length === 0 && 'values must list 1 outcome or more' },
  // Behind `of`, `map` and `combine`, whose outcomes are known only here.
  tally: {
    takes: [],
    refuses(entries: [outcome: number][]) {
      let [min, max] = [Infinity, -Infinity];
      for (const [outcome] of entries) [min, max] = [Math.min(min, outcome), Math.max(max, outcome)];
      return (
        entries.length > 0 &&
        !(max - min <= MOST_OUTCOMES) &&
        'outcomes must be numbers within 10,000,000 of each other'
      );
    },
  },
};

// Rule functions return distributions too, so the class itself is guarded, and not a copy of it.
for (const [owner, methods] of [
  [Distribution.prototype, METHODS],
  [Distribution, STATICS],
] as const) {
  for (const [name, limits] of Object.entries(methods)) {
    const label = name === 'tally' ? 'Distribution' : `Distribution.${name}`;
    Reflect.set(owner, name, guard(label, Reflect.get(owner, name), limits as Limits));
  }
}

/** A procedure may never settle, as a node does not when every die shows 8. */
const rollOut: typeof core.rollOut = (next, rollDie, rolled) =>
  core.rollOut(
    (faces) => {
      if (faces.length <= MOST_ROLLED) return next(faces);
      throw new RangeError('dice.rollOut: next must settle within 5,000,000 dice.');
    },
    rollDie,
    rolled,
  );

const functions = guardAll(
  'dice',
  { ...core, rollOut },
  {
    diceDistribution: {
      ...HANDFUL,
      refuses({ count, sides, drop }) {
        if (!Number.isInteger(sides) || sides < 0) return 'sides must be a whole number';
        if (!drop) {
          const small = (count <= DICE_LIMITS.dice && sides <= DICE_LIMITS.sides) || count <= 1;
          return !small && over(10_000, count * sides, 'count × sides');
        }
        const kept = {
          terms: [{ count, sides, sign: 1, keep: { end: 'highest', count: count - 1 } }],
          bonus: 0,
        } as const;
        if (count <= 1 || (sides ** count <= MOST_OUTCOMES && count <= DICE_LIMITS.dice)) return false;
        return pastLimits(kept)?.replace(/\.$/, '');
      },
    },
    diceTotal: HANDFUL,
    droppedIndex: HANDFUL,
    formatDice: HANDFUL,
    fixedDice: {
      takes: ['dice'],
      rules: DICE_RULES,
      refuses: (...handfuls) =>
        over(
          MOST_ROLLED,
          handfuls.reduce((all, { count }) => all + Math.abs(count || 0), 0),
          'the count of dice',
        ),
    },
    rollOut: { takes: ['next', 'rollDie', 'rolled'] },
    formatSum: SUM,
    sumDistribution: { ...SUM, refuses: (sum) => (isPlain(sum) ? tooManyTotals(sum) : unparsable(sum)) },
    sumRange: { ...SUM, refuses: unparsable },
    sumTotal: {
      ...SUM,
      refuses: (sum) =>
        sum.terms.every(({ count }) => whole(0, MOST_ROLLED).fits(count))
          ? unparsable(sum)
          : 'count must be a whole number',
    },
  },
);

export const dice = Object.freeze({ ...functions, Distribution });
