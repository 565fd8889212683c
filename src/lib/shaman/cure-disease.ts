import type { Dice } from '../dice/dice';
import type { Distribution } from '../dice/distribution';
import { sumDistribution } from '../dice/spread';
import { formatOdds } from '../text/format';
import type { Worked } from '../rules/working';
import { resistanceChance, resistanceStep } from './resistance';
import { D100, formatRoll } from './skill-roll';

const RULE = 'shaman/cure-disease';

/** One d6 for each MP spent. */
export const cureDice = (mp: number): Dice => ({ count: mp, sides: 6 });

/** The odds of each total. */
export function cureTotals(mp: number): Distribution {
  return sumDistribution({ terms: [{ ...cureDice(mp), sign: 1 }], bonus: 0 });
}

/** The probability of drawing the spirit out, before any dice are rolled. */
export function cureOdds({ mp, pow }: { mp: number; pow: number }): Worked & { odds: number } {
  const odds = cureTotals(mp).mean((total) => resistanceChance(total, pow)) / D100.sides;
  const text = `Resistance roll of ${mp}d6 against POW ${pow}, over every total`;
  return { odds, working: [{ text, value: formatOdds(odds), rule: RULE }] };
}

/** The percentage chance of the resistance roll, once the d6s are rolled. */
export function cureChance({ total, pow }: { total: number; pow: number }): Worked & { chance: number } {
  return { chance: resistanceChance(total, pow), working: [resistanceStep('Total against POW', total, pow)] };
}

/** Whether the d100 draws the spirit out. */
export function cureResult({ chance, roll }: { chance: number; roll: number }): Worked & { cured: boolean } {
  const cured = roll <= chance;
  const text = `Rolled ${formatRoll(roll)}, ${cured ? 'within' : 'over'} ${chance}`;
  return { cured, working: [{ text, value: cured ? 'Success' : 'Failure', rule: RULE }] };
}

/** With no disease spirit present, the total adds to the patient's next chance to resist the disease. */
export function cureBonus({ total }: { total: number }): Worked & { bonus: number } {
  const text = 'No spirit: the total adds to the patient’s next roll against the disease';
  return { bonus: total, working: [{ text, value: `+${total}%`, rule: RULE }] };
}
