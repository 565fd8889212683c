import { RITUALS } from '../rituals';

export type RitualId = keyof typeof RITUALS;
export type PoolTrait = 'charisma' | 'manipulation' | 'intelligence' | 'occult' | 'performance';
export type PoolTraits = Partial<Record<PoolTrait, number>>;

export const traitsRolled = (ritual: RitualId) => RITUALS[ritual].traits.toLowerCase().split(' + ') as PoolTrait[];

/** The size of the ritual's dice pool, or undefined if one of its traits is unknown. */
export function poolFor(traits: PoolTraits, ritual: RitualId): number | undefined {
  const dots = traitsRolled(ritual).map((trait) => traits[trait]);
  return dots.every((each) => each !== undefined) ? dots.reduce((sum, each) => sum + each) : undefined;
}
