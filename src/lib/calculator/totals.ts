// A roll of which only the sum matters, given as its faces or as its total.
import { type Dice, diceTotal, droppedIndex } from '../dice/dice';
import { type DieRole, fixedDice, type NextDie } from '../dice/rolling';
import { formatNumber } from '../text/format';
import type { Form } from './form';
import { type InputBasics, type Inputs, optional } from './input';
import { describeLimits, type Limits, whole } from './inputs/whole';

export interface SummedDice extends Limits {
  next: NextDie;
  total(faces: readonly number[]): number;
  roles?(faces: readonly number[]): DieRole[];
  /** Needed only when some totals within the limits cannot be rolled. */
  canGive?(total: number): boolean;
}

export function summed(dice: Dice, bonus = 0): SummedDice {
  const kept = dice.count - (dice.drop ? 1 : 0);
  return {
    next: fixedDice(dice),
    min: kept + bonus,
    max: kept * dice.sides + bonus,
    total: (faces) => diceTotal(dice, faces) + bonus,
    roles(faces) {
      const dropped = faces.length === dice.count ? droppedIndex(dice, faces) : undefined;
      return faces.map((_, index) => ({ dropped: index === dropped }));
    },
  };
}

/** An input for a total instead of faces. Give it the widest limits, as `readTotal` checks the actual dice. */
export const totalInput = (options: Partial<InputBasics> & Limits) =>
  optional(whole({ label: 'Total', hint: 'In place of the faces', lasts: 'attempt', ...options }));

/** Reads a roll from its two inputs. Returns undefined until it is complete, or if the total and faces conflict. */
export function readTotal<I extends Inputs>(
  form: Form<I>,
  dice: SummedDice | undefined,
  facesName: keyof I & string = 'faces',
  totalName: keyof I & string = 'total',
): { total: number; faces?: number[] } | undefined {
  const faces = form.dice(facesName, dice?.next, dice?.roles);
  if (!dice || form.fields[facesName].error || form.fields[totalName].error) return undefined;
  const thrown = faces && { faces, total: dice.total(faces) };
  const total = form.peek(totalName) as number | undefined;
  if (total === undefined || total === thrown?.total) return thrown;

  if (total < dice.min || total > dice.max || dice.canGive?.(total) === false) {
    form.refuse(totalName, `Use a total that these dice can give, ${describeLimits(dice)}.`);
  } else if (thrown) {
    const offer = { label: `Use ${formatNumber(total)}`, values: { [facesName]: '' } };
    form.refuse(totalName, `The faces give ${formatNumber(thrown.total)}. Use the faces or the total.`, offer);
  } else {
    form.fields[facesName].awaited = false;
    form.setAside('the total', facesName);
    return { total };
  }
  return undefined;
}
