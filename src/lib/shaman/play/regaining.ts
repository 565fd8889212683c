// How the shaman and the fetch regain magic points over time.
import { fractionOf, numberOf, toAmount } from '../../journal/amounts';
import { HOURS_A_DAY, itemsOf, type State } from '../../journal/state';
import { SOURCES } from './sheet';

/** The pools that are regaining MP. Each spell that a pool keeps up takes its points off the daily recovery. */
function lowPools(state: State) {
  const { values } = state;
  const pools = Object.entries(SOURCES).map(([source, { counter, trait }]) => {
    const upkeep = itemsOf(state, 'extended')
      .filter(({ from }) => (from ?? 'fetch') === source)
      .reduce((all, { points }) => all + numberOf(points), 0);
    const pow = fractionOf(values[trait]);
    return { counter, mp: fractionOf(values[counter] ?? values[trait]), pow, daily: pow.sub(upkeep) };
  });
  return pools.filter(({ mp, pow, daily }) => daily.gt(0) && mp.lt(pow));
}

/** The counters after this many hours in the body. A pool above its POW is left unchanged. */
export function regained(state: State, hours: number) {
  const pools = lowPools(state).map(({ counter, mp, pow, daily }) => {
    const after = mp.add(daily.mul(hours).div(HOURS_A_DAY));
    return [counter, toAmount(after.lt(pow) ? after : pow)];
  });
  return Object.fromEntries(pools);
}

export const hoursToFull = (state: State) =>
  Math.max(0, ...lowPools(state).map(({ mp, pow, daily }) => pow.sub(mp).mul(HOURS_A_DAY).div(daily).ceil().valueOf()));
