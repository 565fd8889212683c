/**
 * Counts the ways to reach each total, lowest total first.
 *
 * The same code counts in `BigInt`, which is exact, and in `Number`, which is quick enough for 100d1000 on a phone.
 * TypeScript has no type for "either, but never mixed", so a count is typed as a number, and `exactly` converts.
 */
export type Ways = number[] | Float64Array;

/** Converts a whole number to a count. It is `Number`, or `BigInt` within `exactly`. */
export type ToCount = (whole: number | bigint) => number;

/** Runs a count in `BigInt`. */
export const exactly = (count: (toCount: ToCount) => Ways) =>
  count(BigInt as unknown as ToCount) as unknown as readonly bigint[];

export const filled = (length: number, count: number): Ways =>
  (typeof count === 'number' ? new Float64Array(length) : Array<number>(length)).fill(count);

/**
 * Counts the sums of groups of identical dice, in one pass over the totals however many dice there are. `die` holds the
 * ways to roll each face, and its lowest face must be possible.
 *
 * As a polynomial a die is g / (1 − x), where g holds the changes from one face's ways to the next: a fair die has only
 * two. The sum of n dice is P = ∏ g / (1 − x), so P′ = nP / (1 − x) + ∑ g′ P / g, which gives each coefficient of P
 * from the earlier ones.
 */
export function sumWays(groups: readonly { die: Ways; count: number }[], toCount: ToCount): Ways {
  const zero = toCount(0);
  const ways = filled(
    groups.reduce((length, { die, count }) => length + count * (die.length - 1), 1),
    zero,
  );
  ways[0] = groups.reduce((lowest, { die, count }) => lowest * (die[0] as number) ** toCount(count), toCount(1));
  // The upper half of a symmetrical sum is mirrored, because computing it in floating point would lose precision.
  const symmetrical = groups.every(({ die }) => die.every((ways, face) => ways === die[die.length - 1 - face]));
  const dice = toCount(groups.reduce((all, { count }) => all + count, 0));
  const divisions = groups.map(({ die, count }) => divisionBy(die, count, toCount));
  countUp(ways, symmetrical ? (ways.length - 1) >> 1 : ways.length - 1, dice, divisions, toCount);
  for (let low = 0, high = ways.length - 1; symmetrical && low < high;) ways[high--] = ways[low++] as number;
  return ways;
}

/** The state of the long division of P by one die's g. `quotients` is a ring buffer with one slot per face. */
function divisionBy(die: Ways, count: number, toCount: ToCount) {
  const changes = [];
  for (let face = 1; face <= die.length; face++) {
    const change = (face < die.length ? (die[face] as number) : toCount(0)) - (die[face - 1] as number);
    if (change) changes.push({ face, change, slope: change * toCount(face * count) });
  }
  return { first: die[0] as number, changes, quotients: filled(die.length, toCount(0)), place: 0, carry: toCount(0) };
}

type Division = ReturnType<typeof divisionBy>;

/** Fills `ways` up to index `last`, given `ways[0]`. Indexed loops run several times faster here than `for…of`. */
function countUp(ways: Ways, last: number, dice: number, divisions: readonly Division[], toCount: ToCount): void {
  const [zero, one] = [toCount(0), toCount(1)];
  for (let index = 0, total = one, running = zero; index < last; index++, total += one) {
    const latest = ways[index] as number;
    running += latest;
    let derivative = dice * running;
    for (let group = 0; group < divisions.length; group++) {
      const division = divisions[group] as Division;
      const { first, changes, quotients, place } = division;
      quotients[place] = (latest - division.carry) / first;
      let carry = zero;
      for (let each = 0; each < changes.length; each++) {
        const { face, change, slope } = changes[each] as Division['changes'][number];
        const back = place + 1 - face;
        const quotient = quotients[back < 0 ? back + quotients.length : back] as number;
        carry += change * quotient;
        derivative += slope * quotient;
      }
      division.carry = carry;
      division.place = place + 1 < quotients.length ? place + 1 : 0;
    }
    ways[index + 1] = derivative / total;
  }
}
