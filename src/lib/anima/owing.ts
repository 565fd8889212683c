import { formatDice } from '../dice/dice';
import { diceDistribution } from '../dice/dice-distribution';
import type { OptionOf } from '../rules/switch';
import { rowFor } from '../rules/table';
import type { Worked } from '../rules/working';
import { BODY_PARTS, type BodyPart, type Debt, DEBTS } from './debts';
import { type Tier, TIERS } from './tiers';
import type { RENEGING } from './switches';

const rule = 'anima/spiritual-debt';

export interface RolledDebt extends Worked {
  total: number;
  debt: Debt;
  /** A further d6 says which part of the body is owed: see `bodyPart`. */
  needsPart: boolean;
  /** The same dice are rolled again after a month. */
  rollsAgain: boolean;
}

/** The debt for a total. `faces` is used only to show the dice in the working. */
export function debtForTotal({
  tier,
  total,
  faces,
}: {
  tier: Tier;
  total: number;
  faces?: readonly number[];
}): RolledDebt {
  const { label, dice } = TIERS[tier];
  const debt = rowFor(DEBTS, total);
  return {
    total,
    debt,
    needsPart: debt.id === 'body-part',
    rollsAgain: debt.id === 'later-request',
    working: [
      {
        text: `${label} tier, ${formatDice(dice)}${faces ? `: ${faces.join(' + ')}` : ''}`,
        value: String(total),
        rule,
      },
      { text: `Debt ${total}`, value: debt.name, rule },
    ],
  };
}

/** The body part that debt 10 takes, given its d6 roll. */
export function bodyPart({ roll }: { roll: number }): { part: BodyPart } & Worked {
  const { part } = rowFor(BODY_PARTS, roll);
  return { part, working: [{ text: `The part, on a d6 of ${roll}`, value: part, rule }] };
}

/** Each debt that this tier can ask for, with its odds. */
export function debtOdds({ tier }: { tier: Tier }): { total: number; debt: Debt; odds: number }[] {
  const spread = diceDistribution(TIERS[tier].dice);
  return spread.outcomes().map((total) => ({ total, debt: rowFor(DEBTS, total), odds: spread.between(total) }));
}

/** The price of lifting a broken debt's curse: that debt paid `repayments` times, plus one newly rolled debt. */
export function liftCurse({ reneging = 'one-more' }: { reneging?: OptionOf<typeof RENEGING> } = {}): {
  repayments: number;
  debts: number;
} & Worked {
  const repayments = reneging === 'two-more' ? 2 : 1;
  const debts = repayments + 1;
  const text = `To lift the curse: the broken debt${repayments > 1 ? ' twice' : ''}, and a new one`;
  return { repayments, debts, working: [{ text, value: String(debts), rule: 'anima/unpaid-debts' }] };
}
