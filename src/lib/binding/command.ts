import { Distribution } from '../dice/distribution';
import { formatRange } from '../text/format';
import { rowFor } from '../rules/table';
import type { Worked } from '../rules/working';

const rule = 'binding/commanding-spirits';

// RuneQuest II's skill roll.
export const D100 = 100;
const ALWAYS_SUCCEEDS_TO = 5;
const ALWAYS_FAILS_FROM = 96;
const CRITICAL_DIVISOR = 10;
const FUMBLE_FROM = 99;
/** From this skill up, only 00 fumbles. */
const MASTERY = 100;

export const COMMAND_MP = 1;

export type CommandResult = 'critical' | 'success' | 'failure' | 'fumble';

export interface CommandBand {
  result: CommandResult;
  roll: readonly [low: number, high: number];
  odds: number;
}

/** The d100 range for each result at this Spirit Binding skill, best first. Empty ranges are omitted. */
export function commandOdds({ skill }: { skill: number }): { odds: number; bands: CommandBand[] } & Worked {
  const success = Math.min(Math.max(skill, ALWAYS_SUCCEEDS_TO), ALWAYS_FAILS_FROM - 1);
  const critical = Math.min(Math.ceil(skill / CRITICAL_DIVISOR), success);
  const fumble = skill < MASTERY ? FUMBLE_FROM : D100;
  const ranges = [
    { result: 'critical', roll: [1, critical] },
    { result: 'success', roll: [critical + 1, success] },
    { result: 'failure', roll: [success + 1, fumble - 1] },
    { result: 'fumble', roll: [fumble, D100] },
  ] as const;

  const d100 = Distribution.die(D100);
  const limit = skill < success ? `01–0${ALWAYS_SUCCEEDS_TO} always succeeds` : `${ALWAYS_FAILS_FROM}–00 always fails`;
  return {
    odds: d100.between(1, success),
    bands: ranges
      .filter(({ roll: [low, high] }) => low <= high)
      .map(({ result, roll }) => ({ result, roll, odds: d100.between(roll[0], roll[1]) })),
    working: [
      {
        text: `Success at skill ${skill}%${skill === success ? '' : ` (${limit})`}`,
        value: formatRange(1, success),
        rule,
      },
      {
        text: `Critical: ${skill} ÷ ${CRITICAL_DIVISOR}, rounded up`,
        value: critical > 0 ? formatRange(1, critical) : 'none',
        rule,
      },
      {
        text: `Fumble, at a skill ${skill < MASTERY ? `under ${MASTERY}` : `of ${MASTERY} or more`}`,
        value: formatRange(fumble, D100),
        rule,
      },
    ],
  };
}

/** One attempt to command a released spirit. The Magic Point is spent even on a failure, but not on a critical. */
export function commandSpirit({ skill, roll }: { skill: number; roll: number }): {
  result: CommandResult;
  controlled: boolean;
  mp: number;
} & Worked {
  const { result } = rowFor(commandOdds({ skill }).bands, roll);
  const controlled = result === 'critical' || result === 'success';
  const mp = result === 'critical' ? 0 : COMMAND_MP;
  const loose =
    'The spirit is loose: it may act by itself, and cannot be sent back. Try again on your next Combat Action.';
  return {
    result,
    controlled,
    mp,
    working: [
      { text: `A roll of ${roll}`, value: result, rule },
      { text: mp ? 'Magic Points, win or lose' : 'Magic Points: a critical is free', value: String(mp), rule },
    ],
    warnings: controlled
      ? []
      : [{ text: result === 'fumble' ? `${loose} Anything worse is up to the GM.` : loose, rule }],
  };
}

/** How far an uncontrolled spirit can go from its fetish. `pow` is the spirit's, not its owner's. */
export function roamingRange({ pow }: { pow: number }): { metres: number } & Worked {
  return {
    metres: pow,
    working: [{ text: 'Loose, it roams 1 metre for each point of its POW', value: `${pow} m`, rule }],
  };
}
