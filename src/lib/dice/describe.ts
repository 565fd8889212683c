// Dice in words, so that a reader can check how their notation was understood.
import { formatCount, formatNumber } from '../text/format';
import type { CountedDice } from './counted';
import type { DiceSum, DiceTerm } from './sum';

const describeGroup = ({ count, sides }: Pick<DiceTerm, 'count' | 'sides'>) =>
  `${formatCount(count, 'die', 'dice')} of ${formatCount(sides, 'side')}`;

function describeTerm({ sign, keep, times, ...group }: DiceTerm): string {
  const kept = keep ? `, keeping the ${keep.end} ${keep.count}` : '';
  return `${sign < 0 ? 'minus' : 'plus'} ${describeGroup(group)}${kept}${times ? `, times ${formatNumber(times)}` : ''}`;
}

export function describeSum({ terms, bonus }: DiceSum): string {
  const number =
    bonus !== 0 || terms.length === 0 ? [`${bonus < 0 ? 'minus' : 'plus'} ${formatNumber(Math.abs(bonus))}`] : [];
  return [...terms.map(describeTerm), ...number].join('; ').replace(/^plus /, '');
}

export const describeCounted = (dice: CountedDice) =>
  `${describeGroup(dice)}, counting each that shows ${dice.atLeast} or more`;
