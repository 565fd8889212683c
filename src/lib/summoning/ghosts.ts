import { formatCount, formatRange } from '../text/format';
import type { Worked } from '../rules/working';

const rule = 'summoning/ghosts';

/** Dice added to Charisma + Occult. Only the better sacrifice counts. */
export const GHOST_DICE = { rites: 1, animal: 1, human: 2, kin: 1 } as const;
/** `shadowland` also applies anywhere during Calibration. */
export const GHOST_DIFFICULTY = { creation: 2, shadowland: 1, century: 1 } as const;
/** Each dot of Occult below this adds 1 to the difficulty. */
export const OCCULT_FOR_GHOSTS = 3;
/** The number of ghosts drawn to the blood for each success that the roll falls short by. */
const UNINVITED_GHOSTS = { min: 3, max: 5 } as const;
const YEARS_A_CENTURY = 100;

export type Sacrifice = 'none' | 'animal' | 'human';

export interface GhostRitual {
  charisma: number;
  occult: number;
  /** The funeral chants are those of the ghost's own society. */
  rites?: boolean;
  /** The blood is fresh from a relative. */
  kin?: boolean;
  sacrifice?: Sacrifice;
}

/** Returns the sum and its working, which omits terms that are zero. */
function sumWithWorking(title: string, terms: readonly (readonly [size: number, words: string])[]): [number, Worked] {
  const counted = terms.filter(([size]) => size > 0);
  const sum = counted.reduce((all, [size]) => all + size, 0);
  const text = `${title}: ${counted.map(([size, words]) => `${size} ${words}`).join(' + ')}`;
  return [sum, { working: [{ text, value: String(sum), rule }] }];
}

export function ghostPool({
  charisma,
  occult,
  rites,
  kin,
  sacrifice = 'none',
}: GhostRitual): { pool: number } & Worked {
  const [pool, worked] = sumWithWorking('Dice', [
    [charisma, 'Charisma'],
    [occult, 'Occult'],
    [rites ? GHOST_DICE.rites : 0, 'for its own rites'],
    [sacrifice === 'none' ? 0 : GHOST_DICE[sacrifice], `for the ${sacrifice} sacrifice`],
    [kin ? GHOST_DICE.kin : 0, 'for a relative’s blood'],
  ]);
  const text = 'If the person sacrificed is its relative, the ghost is unlikely to be friendly.';
  return { pool, ...worked, warnings: kin && sacrifice === 'human' ? [{ text, rule }] : [] };
}

export const occultPenalty = (occult: number) => Math.max(0, OCCULT_FOR_GHOSTS - occult);

/** Only whole centuries count. When the ghost's age is unknown, give its `essence` in place of `years`. */
export function ghostDifficulty({
  occult,
  shadowland = false,
  years = 0,
  essence,
}: {
  occult: number;
  shadowland?: boolean;
  years?: number;
  essence?: number;
}): { difficulty: number } & Worked {
  const centuries = Math.floor(years / YEARS_A_CENTURY);
  const [difficulty, worked] = sumWithWorking('Difficulty', [
    shadowland
      ? [GHOST_DIFFICULTY.shadowland, 'in a shadowland or Calibration']
      : [GHOST_DIFFICULTY.creation, 'in Creation'],
    essence === undefined
      ? [centuries * GHOST_DIFFICULTY.century, `for ${formatCount(centuries, 'century', 'centuries')} dead`]
      : [essence, 'for its Essence'],
    [occultPenalty(occult), `for Occult ${occult}`],
  ]);
  return { difficulty, ...worked };
}

/** The uninvited ghosts drawn by a roll that is `short` successes short, in a shadowland or during Calibration. */
export function uninvitedGhosts({ short, shadowland = false }: { short: number; shadowland?: boolean }): {
  min: number;
  max: number;
} & Worked {
  if (!shadowland || short === 0) return { min: 0, max: 0, working: [] };
  const [min, max] = [short * UNINVITED_GHOSTS.min, short * UNINVITED_GHOSTS.max];
  const text = `Uninvited ghosts: ${short} short × ${formatRange(UNINVITED_GHOSTS.min, UNINVITED_GHOSTS.max)}`;
  const warning =
    'You get the wrong ghost, or yours with company. The Storyteller decides their mood and what they want.';
  return { min, max, working: [{ text, value: formatRange(min, max), rule }], warnings: [{ text: warning, rule }] };
}
