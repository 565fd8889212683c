import { fixedDice, type RollDie, rollOut } from '../../lib/dice/rolling';
import { type DiceSum, formatSum, sumTotal } from '../../lib/dice/sum';
import { formatNumber } from '../../lib/text/format';
import { rollAndLog } from './roll';

/** Rolls and logs a dice sum such as 2d6+1. `source` is the title of the rule that it appears in. */
export function rollSum(sum: DiceSum, source?: string) {
  const written = formatSum(sum);
  const roll = (rollDie: RollDie) => {
    const dice = rollOut(fixedDice(...sum.terms), rollDie);
    const faces = dice.map(({ face }) => face);
    return { dice, result: formatNumber(sumTotal(sum, faces)), values: { dice: written, faces: faces.join(',') } };
  };
  return rollAndLog(roll, (rolled) => ({ ...rolled, tool: 'dice', title: source ? `${source}: ${written}` : written }));
}
