import type { OptionOf } from '../rules/switch';
import type { Worked } from '../rules/working';
import type { ANCESTOR_PICKS } from './switches';

const rule = 'binding/ancestor-spirits';

export const LEAST_ANCESTOR_INTENSITY = 2;
/** An ancestor's skills are this percentage plus its POW. */
export const ANCESTOR_SKILL_BASE = 90;
/** The skills that are a multiple of POW. */
export const POW_MULTIPLES = { persistence: 4, combat: 5, discorporate: 5 } as const;
const PICKS_AT_A_TIME = 2;

/** What an ancestor may pick, in the order that a d6 picks them at random. */
export const PICKS = {
  skill: 'Another skill',
  discorporate: 'Discorporate',
  heroic: 'Heroic ability',
  spell: 'Common Magic spell',
  fetch: 'Fetch',
  ally: 'Allied spirit',
} as const;

export type AncestorPick = keyof typeof PICKS;

export interface AncestorSkills extends Worked {
  /** Its people's Lore and Culture, and every other skill that it is given or picks. */
  lore: number;
  persistence: number;
  /** Spectral Combat. */
  combat: number;
  /** Only if it picks Discorporate. */
  discorporate: number;
}

export function ancestorSkills({ pow }: { pow: number }): AncestorSkills {
  const lore = ANCESTOR_SKILL_BASE + pow;
  const persistence = pow * POW_MULTIPLES.persistence;
  const combat = pow * POW_MULTIPLES.combat;
  return {
    lore,
    persistence,
    combat,
    discorporate: pow * POW_MULTIPLES.discorporate,
    working: [
      { text: `Lore and Culture: ${ANCESTOR_SKILL_BASE} + ${pow}`, value: `${lore}%`, rule },
      { text: `Persistence: ${pow} × ${POW_MULTIPLES.persistence}`, value: `${persistence}%`, rule },
      { text: `Spectral Combat: ${pow} × ${POW_MULTIPLES.combat}`, value: `${combat}%`, rule },
    ],
  };
}

/** How many picks from the list an ancestor has, and the extra skills that it knows besides. */
export function ancestorAllowance({
  intensity,
  ruling = 'per-intensity',
}: {
  intensity: number;
  ruling?: OptionOf<typeof ANCESTOR_PICKS>;
}): { picks: number; extraSkills: number } & Worked {
  const picks = ruling === 'two' ? PICKS_AT_A_TIME : PICKS_AT_A_TIME * intensity;
  const text =
    ruling === 'two' ? 'Picks, whatever the Intensity' : `Picks: ${PICKS_AT_A_TIME} × Intensity ${intensity}`;
  return {
    picks,
    extraSkills: intensity,
    working: [
      { text: 'Extra skills: 1 for each Intensity', value: String(intensity), rule },
      { text, value: String(picks), rule },
    ],
  };
}
