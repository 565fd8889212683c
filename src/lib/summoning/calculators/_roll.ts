import {
  faces,
  figure,
  type Form,
  type Listing,
  type Maybe,
  odds,
  optional,
  type Result,
  spreadChart,
  whole,
  textResult,
} from '../../calculator';
import type { InputBasics, Inputs, Labelled } from '../../calculator/input';
import type { Distribution } from '../../dice/distribution';
import { fixedDice } from '../../dice/rolling';
import { formatCount } from '../../text/format';
import { botchOdds, MAX_SUCCESSES_PER_DIE, poolDice, type PoolRoll, readPool, type Verdict } from '../pool';
import type { Ritual } from '../rituals';
import type { Warning, Worked } from '../../rules/working';

const rule = 'summoning/dice-pools';
const RESULTS = { success: 'Success', failure: 'Failure', botch: 'Botch' };

export const poolInput = (basics: Partial<InputBasics>) =>
  whole({ label: 'Dice pool', lasts: 'character', ...basics, min: 1, max: 50 });
/** A trait that is never below one dot. */
export const dotsInput = (basics: InputBasics) => whole({ ...basics, min: 1, max: 20 });
export const countInput = (basics: Labelled) =>
  optional(whole({ hint: 'In place of the faces', ...basics, min: 0, max: 200, lasts: 'attempt' }));

/** The summoner's roll, as faces or as a count. */
export const ROLL_INPUTS = {
  faces: faces({ label: 'Faces rolled', standIn: 'successes' }),
  successes: countInput({ label: 'Successes' }),
};

const dieRoles = (thrown: number[]) => thrown.map((face) => ({ successes: readPool({ faces: [face] }).successes }));

/** Accepts a count too large for the pool, with a warning, because the results do not depend on the pool size. */
function rollFromCount(successes: number, pool: number | undefined): PoolRoll & Worked {
  const warnings: Warning[] = [];
  if (successes === 0) warnings.push({ text: 'With no success, any die that shows a 1 makes it a botch.', rule });
  if (pool !== undefined && successes > pool * MAX_SUCCESSES_PER_DIE) {
    warnings.push({
      text: `That is more successes than ${formatCount(pool, 'die', 'dice')} can give. It is used as typed.`,
      rule,
    });
  }
  return { successes, working: [], warnings };
}

/** Reads a roll from its faces or its count. Returns undefined if it is incomplete or the two disagree. */
export function readRoll<I extends Inputs>(
  form: Form<I>,
  pool: number | undefined,
  facesName: keyof I & string = 'faces',
  countName: keyof I & string = 'successes',
): (PoolRoll & Worked) | undefined {
  const thrown = form.dice(facesName, pool === undefined ? undefined : fixedDice(poolDice(pool)), dieRoles);
  const [facesField, countField] = [form.fields[facesName], form.fields[countName]];
  if (facesField.error || countField.error) return undefined;
  const count = countField.value as number | undefined;
  if (count === undefined) return thrown && readPool({ faces: thrown });

  const soFar = facesField.rolled?.map(({ face }) => face) ?? [];
  if (pool !== undefined && soFar.length > 0) {
    const shown = readPool({ faces: soFar }).successes;
    if (count < shown || count > shown + (pool - soFar.length) * MAX_SUCCESSES_PER_DIE) {
      const given = formatCount(shown, 'success', 'successes');
      form.refuse(countName, `The faces give ${given}, not ${count}. Use the faces or the count.`, {
        label: `Use ${count}`,
        values: { [facesName]: '' },
      });
      return undefined;
    }
  }
  facesField.awaited = false;
  return thrown ? readPool({ faces: thrown }) : rollFromCount(count, pool);
}

/** The main result after a roll: success, failure or botch. */
export function verdictResult(verdict: Verdict | undefined, label = 'Result'): Maybe<Result> {
  const tone = verdict?.result === 'success' ? 'good' : 'bad';
  return verdict && textResult('result', label, RESULTS[verdict.result], { main: true, tone });
}

export function successesResult(roll: PoolRoll, main = false): Result {
  return figure('successes', 'Successes', roll.successes, {
    main,
    ...(roll.botch && { note: 'a botch', tone: 'bad' }),
  });
}

export function botchResult(pool: number | undefined, main = false): Result {
  return odds('botch', 'Odds of botch', pool === undefined ? undefined : botchOdds({ pool }), { main });
}

/** Highlights the successes rolled or, before the roll, every count that meets the difficulty. */
export function successChart(spread: Distribution, difficulty: number | undefined, roll: PoolRoll | undefined) {
  const marked = roll ? [roll.successes] : [difficulty, Infinity];
  return spreadChart('Odds of each number of successes', spread, marked);
}

export function ritualListing(...rituals: Ritual[]): Listing {
  return {
    title: 'Traits and cost',
    reference: true,
    items: rituals.map(({ name, traits, cost }) => ({
      term: name,
      text: `rolls ${traits}. It costs ${cost}.`,
    })),
  };
}
