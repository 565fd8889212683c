import type { Worked } from '../working';
import { type Exact, exact, formatExact, lesser } from './exact';
import { modifier, signedStep } from './modifiers';

export function mediumModifier(bonus: number, drl: Exact) {
  const text = exact(drl).lt(bonus) ? `Medium: +${bonus}, capped at DrL ${formatExact(drl)}` : 'Medium';
  return modifier(lesser(bonus, drl), text, 'druid/using-media');
}

/** The plus that a medium gives this caster: its bonus, up to the exact DrL. */
export function usableMedium({ bonus, drl }: { bonus: number; drl: Exact }): Worked & { usable: number } {
  const capped = mediumModifier(bonus, drl);
  const text = `Usable: the lesser of ${bonus} and DrL ${formatExact(drl)}`;
  return { usable: capped.amount.valueOf(), working: [signedStep({ ...capped, text })] };
}
