import type { Worked } from '../rules/working';
import { formatRange } from '../text/format';

/** A POW this far from the shaman's, or further, looks different. */
const VISIBLE_GAP = 5;

export const SIGHTS = { weaker: 'Weaker', similar: 'Similar', stronger: 'Stronger' } as const;
export type Sight = keyof typeof SIGHTS;

/** The POW values that look weaker, similar and stronger. A shaman of POW 4 or less sees nobody as weaker. */
export const sightBands = (pow: number): Record<Sight, string> => ({
  weaker: pow >= VISIBLE_GAP ? `${pow - VISIBLE_GAP} or less` : 'none',
  similar: formatRange(Math.max(0, pow - VISIBLE_GAP + 1), pow + VISIBLE_GAP - 1),
  stronger: `${pow + VISIBLE_GAP} or more`,
});

export function secondSight({ pow, target }: { pow: number; target: number }): Worked & { sight: Sight } {
  const sight = Math.abs(target - pow) < VISIBLE_GAP ? 'similar' : target < pow ? 'weaker' : 'stronger';
  const text = `To POW ${pow}, ${target} is in the band ${sightBands(pow)[sight]}`;
  return { sight, working: [{ text, value: SIGHTS[sight], rule: 'shaman/second-sight' }] };
}

/** The enhanced ability's band for a POW or MP figure. The shaman's POW is a band of its own, and the rest count from it. */
export function enhancedBand({
  pow,
  target,
  width,
  least = 1,
}: Record<'pow' | 'target' | 'width', number> & { least?: number }): string {
  const bands = Math.ceil(Math.abs(target - pow) / width);
  if (bands === 0) return String(pow);
  const [near, far] = [(bands - 1) * width + 1, bands * width];
  return target > pow
    ? formatRange(pow + near, pow + far)
    : formatRange(Math.max(Math.min(least, target), pow - far), pow - near);
}
