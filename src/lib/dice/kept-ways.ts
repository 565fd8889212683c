import { filled, sumWays, type ToCount, type Ways } from './ways';

/** Adds `weight` × `ways` to `all` in place, from index `start`. */
export function addWays(all: Ways, ways: Ways, start: number, weight: number): void {
  for (let index = 0; index < ways.length; index++) {
    all[start + index] = (all[start + index] as number) + weight * (ways[index] as number);
  }
}

/** The dice of a group that count, such as the highest 3. */
export interface Keep {
  end: 'highest' | 'lowest';
  count: number;
}

/**
 * Counts the ways to reach each sum of the kept dice. It groups throws by the lowest kept face (`least`) and the number
 * of dice `above` it, which add up like plain dice with `least` fewer sides.
 */
export function keptWays(count: number, sides: number, keep: Keep, toCount: ToCount): Ways {
  const [zero, one] = [toCount(0), toCount(1)];
  const ways = filled(keep.count * (sides - 1) + 1, zero);
  for (let least = 1; least <= sides; least++) {
    const die = filled(keep.count > 1 ? sides - least : 0, one);
    for (let above = 0, choices = one; above < (die.length ? keep.count : 1); above++) {
      // The other dice show `least`, except that the dropped ones may be lower.
      let others = zero;
      for (let below = 0, throws = choices; below <= count - keep.count; below++) {
        others += throws;
        throws = (throws * toCount((count - above - below) * (least - 1))) / toCount(below + 1);
      }
      const higher = sumWays(above ? [{ die, count: above }] : [], toCount);
      addWays(ways, higher, keep.count * (least - 1) + above, others);
      choices = (choices * toCount(count - above)) / toCount(above + 1);
    }
  }
  return keep.end === 'highest' ? ways : ways.reverse();
}
