import { type Exact, exact, formatExact, formatSeconds, greater, triangular } from './exact';
import { type Modifier, modifier } from './modifiers';
import { baseCost } from './spell-cost';

/** Hurrying down to this many seconds costs only a minus. A shorter time also applies a ratio. */
const QUICKEST_WITHOUT_RATIO = 1;

/** The speed bands, slowest first. The first band excludes its limit in seconds; the others include theirs. */
export const CASTING_SPEEDS = [
  { id: 'fingers', name: 'Fingers only', seconds: QUICKEST_WITHOUT_RATIO },
  { id: 'no-actions', name: 'No Actions', seconds: 1 / 2 },
  { id: 'thought', name: 'Thought', seconds: 1 / 4 },
  { id: 'reflex', name: 'Reflex', seconds: 1 / 10 },
] as const;

export type CastingSpeed = (typeof CASTING_SPEEDS)[number];

/** The fastest band that a casting time falls in, or undefined for a second or more. */
export function castingSpeed(seconds: Exact): CastingSpeed | undefined {
  if (exact(seconds).gte(QUICKEST_WITHOUT_RATIO)) return undefined;
  return CASTING_SPEEDS.findLast((speed) => exact(seconds).lte(exact(speed.seconds)));
}

/** At half a second or less, Actions and all but essential Materials may be left out. */
export function needsActions(seconds: Exact): boolean {
  const speed = castingSpeed(seconds);
  return !speed || speed.id === 'fingers';
}

/** The minus for casting slower or faster than the base time. By ruling, fractions of a second are not rounded. */
export function timeModifier(level: number, seconds: Exact): Modifier {
  const rule = 'druid/casting-time';
  const base = baseCost(level).seconds;
  const extra = greater(seconds, QUICKEST_WITHOUT_RATIO).sub(base);
  if (extra.lte(0)) return modifier(extra, `Hurried: ${formatSeconds(extra.neg())} off the base ${base} s`, rule);
  const arithmetic = `${formatExact(extra)} × ${formatExact(extra.add(1))} ÷ 2`;
  return modifier(triangular(extra).neg(), `${formatSeconds(extra)} over the base ${base} s: ${arithmetic}`, rule);
}
