import type { Dice } from '../dice/dice';
import { formatNumber, formatOdds } from '../text/format';
import type { Step, Worked } from '../rules/working';
import { type Exact, exact, formatExact, lesser } from './exact';

export const SHAPECHANGE_DRL = 6;
/** The sizes of animal that a druid can become. */
export const ANIMAL_SIZES = { min: 1, max: 20 } as const;
export const HEALING_DIE: Dice = { count: 1, sides: 6 };

const PERCENT_PER_IP = 4;
const SIZES_PER_SECOND = 5;
const PERCENT_HEALED_PER_PIP = 10;

const rule = 'druid/shapechange';

/** The chance, from 0 to 1, that the change works. The IP are not spent. `roll` is the d100 result, if rolled. */
export function shapechangeOdds({
  ip,
  roll,
}: {
  ip: Exact;
  roll?: number;
}): Worked & { odds: number; success?: boolean } {
  const percent = lesser(exact(ip).mul(PERCENT_PER_IP), 100);
  const odds = percent.div(100).valueOf();
  const certain = percent.equals(100);
  const text = certain
    ? `${100 / PERCENT_PER_IP} IP or more: no roll is needed`
    : `Chance: ${PERCENT_PER_IP}% × ${formatExact(ip)} IP`;
  const success = certain || (roll === undefined ? undefined : percent.gte(roll));
  return { odds, success, working: [{ text, value: formatOdds(odds), rule }] };
}

/** How long the change takes, either way, between two sizes (Sz). */
export function shapechangeTime({ from, to }: { from: number; to: number }): Worked & { seconds: number } {
  const seconds = Math.abs(from - to) / SIZES_PER_SECOND;
  const text = `Time: (Sz ${Math.max(from, to)} − Sz ${Math.min(from, to)}) ÷ ${SIZES_PER_SECOND}`;
  return { seconds, working: [{ text, value: `${formatNumber(seconds)} s`, rule }] };
}

/** The percentage healed for a d6 roll and, if `damage` is given, the points healed. The rules do not round them. */
export function shapechangeHealing({
  roll,
  damage,
}: {
  roll: number;
  damage?: Exact;
}): Worked & { percent: number; healed?: number } {
  const percent = roll * PERCENT_HEALED_PER_PIP;
  const working: Step[] = [{ text: `Damage healed: ${PERCENT_HEALED_PER_PIP}% × ${roll}`, value: `${percent}%`, rule }];
  if (damage === undefined) return { percent, working };
  const healed = exact(damage).mul(percent, 100).valueOf();
  working.push({ text: `${percent}% of ${formatExact(damage)} damage`, value: formatNumber(healed), rule });
  return { percent, healed, working };
}
