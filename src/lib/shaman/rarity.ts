import type { Step, Worked } from '../rules/working';

/** The four levels of rarity, commonest first. */
export const RARITIES = {
  common: { label: 'Common', multiplier: 1 },
  uncommon: { label: 'Uncommon', multiplier: 2 },
  rare: { label: 'Rare', multiplier: 4 },
  'very-rare': { label: 'Very Rare', multiplier: 8 },
} as const;
export type Rarity = keyof typeof RARITIES;

const LEVELS = Object.keys(RARITIES) as Rarity[];
const AFFINITY_DISCOUNT = 1;
const MODIFIERS_RULE = 'shaman/rarity-modifiers';

/** Spirit Affinity counts once, whatever its level. */
export function rarityMultiplier(rarity: Rarity, affinity = false): number {
  return RARITIES[rarity].multiplier - (affinity ? AFFINITY_DISCOUNT : 0);
}

export interface RarityModifiers {
  /** The spirit has some strange feature: one level rarer. */
  strange?: boolean;
  /** A weaker form than usual is sought: one level rarer. */
  weaker?: boolean;
  /** Levels of rarity that the place adds, from −1 to 2. */
  vicinity?: number;
  /** The shaman has Spirit Affinity for this kind of spirit. */
  affinity?: boolean;
}

/** Sums the shifts and clamps the result between Common and Very Rare. Affinity then reduces the multiplier. */
export function modifiedRarity({
  rarity: usual,
  strange = false,
  weaker = false,
  vicinity = 0,
  affinity = false,
}: RarityModifiers & { rarity: Rarity }): Worked & { rarity: Rarity; multiplier: number } {
  const shifts = Object.entries({ 'strange feature': Number(strange), 'weaker form': Number(weaker), vicinity });
  const level = shifts.reduce((sum, [, shift]) => sum + shift, LEVELS.indexOf(usual));
  const rarity = LEVELS[level] ?? (level < 0 ? 'common' : 'very-rare');
  const { label, multiplier: baseMultiplier } = RARITIES[rarity];
  const multiplier = rarityMultiplier(rarity, affinity);

  const working: Step[] = [];
  const reasons = shifts.flatMap(([why, by]) => (by ? [`${by < 0 ? '−' : '+'}${Math.abs(by)} for the ${why}`] : []));
  if (reasons.length > 0) {
    working.push({ text: [RARITIES[usual].label, ...reasons].join(', '), value: label, rule: MODIFIERS_RULE });
  }
  working.push({ text: `Multiplier for ${label}`, value: `×${baseMultiplier}`, rule: 'shaman/spirit-difficulty' });
  if (affinity) {
    const text = `Spirit Affinity: ${baseMultiplier} − ${AFFINITY_DISCOUNT}`;
    working.push({ text, value: `×${multiplier}`, rule: 'shaman/spirit-affinity' });
  }
  const clampWarning = {
    text: `Rarity stops at ${label}: the shift past it does not count.`,
    rule: MODIFIERS_RULE,
  } as const;
  return { rarity, multiplier, working, warnings: LEVELS[level] ? [] : [clampWarning] };
}
