import type { DiceSum } from '../dice/sum';
import type { Rarity } from './rarity';

/** One row of the rarity list. */
export interface ListedSpirit {
  label: string;
  group?: string;
  rarity: Rarity;
  /** The difficulty that the list prints, or its fixed part. */
  listed: number;
  /** What the list adds for each unit of the spirit's size. */
  per?: { adds: number; unit: 'd6 of POW' | 'point' | 'SIZ' };
  /** What the list adds for a kind of nymph. The auloniad's is not given. */
  modifier?: number | 'unknown';
  /** Its dice, where the rules give them. */
  dice?: DiceSum;
  /** The label shown before the dice, such as "Average POW". */
  diceAre?: string;
  /** Why no weaker form can be sought. */
  neverWeaker?: string;
  /** A sentence about where the spirit can or cannot be found. */
  absent?: string;
  note?: string;
}

const d6 = (count: number, bonus = 0): DiceSum => ({ terms: [{ count, sides: 6, sign: 1 }], bonus });
const perDie = (adds: number) => ({ listed: 0, per: { adds, unit: 'd6 of POW' } }) as const;
const spell = (label: string, rarity: Rarity, adds: number, note: string): ListedSpirit => ({
  label: `Spell spirit, ${label}`,
  group: 'Spells',
  rarity,
  ...perDie(adds),
  note,
});
const nymph = (label: string, modifier: number | 'unknown'): ListedSpirit => ({
  label,
  group: 'Nymphs',
  rarity: 'rare',
  listed: 24,
  modifier,
});

const LIST = {
  elemental: { label: 'Elemental', rarity: 'common', ...perDie(3) },
  ghost: { label: 'Ghost', rarity: 'common', listed: 12, dice: d6(4), diceAre: 'Usually POW' },
  intellect: { label: 'Intellect spirit', rarity: 'common', listed: 6 },
  magic: { label: 'Magic spirit', rarity: 'common', listed: 12 },
  power: { label: 'Power spirit', rarity: 'common', listed: 9 },
  'spell-common': spell('common', 'common', 3, 'Usually has 1d6 POW for each point of its spell.'),
  'spell-uncommon': spell('uncommon', 'uncommon', 6, 'Rituals, Control spells and unusual Detects.'),
  'spell-rare': spell(
    'rare',
    'rare',
    12,
    'Unusual rituals, cult specialties, and variants like Toothsharp or Frostblade.',
  ),
  'spell-very-rare': spell(
    'very rare',
    'very-rare',
    24,
    'Specialties of uncommon cults, and big variants like a ranged Heal or a variable Fireblade.',
  ),
  disease: { label: 'Disease spirit', rarity: 'uncommon', listed: 24 },
  healing: { label: 'Healing spirit', rarity: 'uncommon', listed: 24 },
  passion: { label: 'Passion spirit', rarity: 'uncommon', listed: 24 },
  wraith: { label: 'Wraith', rarity: 'uncommon', listed: 24 },
  chonchon: { label: 'Chonchon', rarity: 'rare', listed: 42 },
  ghoul: { label: 'Ghoul', rarity: 'rare', listed: 30 },
  hellion: { label: 'Hellion', rarity: 'rare', listed: 42, dice: d6(3, 6), diceAre: 'MP' },
  auloniad: nymph('Auloniad', 'unknown'),
  dryad: nymph('Dryad', 16),
  hag: nymph('Hag', 20),
  limoniad: nymph('Limoniad', 20),
  naiad: nymph('Naiad', 18),
  oread: nymph('Oread', 16),
  'rune-common': {
    label: 'Rune spell, common',
    group: 'Spells',
    rarity: 'rare',
    listed: 36,
    per: { adds: 12, unit: 'point' },
    note: 'Common divine magic.',
  },
  'rune-special': {
    label: 'Rune spell, specialty',
    group: 'Spells',
    rarity: 'very-rare',
    listed: 72,
    per: { adds: 24, unit: 'point' },
    note: 'A cult’s own divine magic.',
    absent: 'Found only where its god has a presence.',
  },
  'bad-man': {
    label: 'Bad Man',
    rarity: 'very-rare',
    listed: 240,
    dice: d6(10),
    diceAre: 'Always POW',
    neverWeaker: 'The Bad Man has no weaker form: his POW never varies from 10d6.',
  },
  dreamwraith: { label: 'Dreamwraith', rarity: 'very-rare', ...perDie(24), absent: 'Found only in the East Isles.' },
  hollri: {
    label: 'Hollri',
    rarity: 'very-rare',
    listed: 144,
    dice: d6(6),
    diceAre: 'Average POW',
    absent: 'Not found far from glaciers.',
  },
  krarshtide: {
    label: 'Krarshtide',
    rarity: 'very-rare',
    listed: 60,
    dice: d6(2, 12),
    diceAre: 'MP at least',
    neverWeaker: 'A Krarshtide has no weaker form: none has under 2d6+12 MP.',
  },
  spectre: { label: 'Spectre', rarity: 'very-rare', listed: 0, per: { adds: 24, unit: 'SIZ' } },
  sorcery: {
    label: 'Sorcery spell',
    group: 'Spells',
    rarity: 'very-rare',
    listed: 72,
    per: { adds: 1, unit: 'point' },
    absent: 'Found only in lands that use sorcery.',
  },
} satisfies Record<string, ListedSpirit>;

export type SpiritId = keyof typeof LIST;

/** The rarity list, in its printed order. */
export const SPIRITS: Readonly<Record<SpiritId, ListedSpirit>> = LIST;
