import { formatCount, formatNumber, formatOdds } from '../text/format';
import type { Warning, Worked } from '../rules/working';
import {
  bandOf,
  D100,
  formatBand,
  formatRoll,
  type Grade,
  gradeLimits,
  type GradeLimits,
  GRADES,
  clampChance,
} from './skill-roll';

const CRITICAL_WORSHIP_POW = 95;
const NOTICED_PER_POW = 3;
const RULE = 'shaman/worship-ceremonies';

/** Worship succeeds on a roll at or under the number of worshippers, with no automatic success or failure. */
export function worshipLimits(worshippers: number): GradeLimits {
  return gradeLimits(worshippers, Math.min(worshippers, D100.sides));
}

/** The probability that a ceremony succeeds. */
export function worshipOdds({ worshippers }: { worshippers: number }): Worked & { odds: number } {
  const odds = worshipLimits(worshippers).success / D100.sides;
  const text = `1d100 at or under ${formatCount(worshippers, 'worshipper')}`;
  const criticalWarning: Warning = {
    text: `With over ${CRITICAL_WORSHIP_POW} worshippers a critical gives less POW than a special. It stands as printed.`,
    rule: RULE,
  };
  return {
    odds,
    working: [{ text, value: formatOdds(odds), rule: RULE }],
    warnings: worshippers > CRITICAL_WORSHIP_POW ? [criticalWarning] : [],
  };
}

/** Where the spirit's POW comes from, on each result. */
export const WORSHIP_POW: Readonly<Record<Grade, string>> = {
  critical: `Always ${CRITICAL_WORSHIP_POW}`,
  special: 'The number of worshippers',
  success: 'The number rolled',
  failure: 'None: the spirit does not stay',
  fumble: 'None, and the GM plots something nasty',
};

/** The result of a ceremony, and the POW that the spirit shows itself with: 0 on a failure or fumble. */
export function worship({
  worshippers,
  roll,
}: {
  worshippers: number;
  roll: number;
}): Worked & { grade: Grade; pow: number } {
  const band = bandOf(worshipLimits(worshippers), roll);
  const { grade } = band;
  const pow = { critical: CRITICAL_WORSHIP_POW, special: worshippers, success: roll, failure: 0, fumble: 0 }[grade];
  return {
    grade,
    pow,
    working: [
      {
        text: `Rolled ${formatRoll(roll)}; a ${grade} is ${formatBand(band)}`,
        value: GRADES[grade],
        rule: 'shaman/skill-rolls',
      },
      { text: `The spirit’s POW: ${WORSHIP_POW[grade]}`, value: formatNumber(pow), rule: RULE },
    ],
  };
}

/** The probability that a successful ceremony reveals an outsider, rolled against the outsider's POW × 3. */
export function outsiderOdds({ pow }: { pow: number }): Worked & { odds: number } {
  const chance = pow * NOTICED_PER_POW;
  const clamped = clampChance(chance);
  const text = `Outsider noticed: POW ${pow} × ${NOTICED_PER_POW}${clamped === chance ? '' : `, held to ${clamped}`}`;
  return { odds: clamped / D100.sides, working: [{ text, value: `${clamped}%`, rule: 'shaman/outsiders' }] };
}
