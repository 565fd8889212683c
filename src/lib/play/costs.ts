// What an action costs, whether the character can pay it, and the `cost-<counter>` inputs that overrule it once.
import { present } from '../calculator/answer';
import type { Form } from '../calculator/form';
import { type Inputs, optional } from '../calculator/input';
import { type Amount, fractionOf, numberOf, toAmount } from '../journal/amounts';
import { type Effect, hoursOf } from '../journal/effects';
import { valueIn } from '../journal/rules';
import { formatNumber } from '../text/format';
import type { Action, Actor, Plan } from './action';
import { counterInput, toStored } from './inputs';
import { counterOf } from './sheet';
import type { Counter, PlaySystem } from './system';

const HOURS = 'hours';
const TIME: Counter = { label: 'Hours', unit: 'hours' };

export const COST_PREFIX = 'cost-';

/** The system's counters, and the traits that this action spends as if they were counters. */
export function spendables({ counters, traits }: PlaySystem, { spends = [] }: Action): PlaySystem['counters'] {
  const labelled = (name: string, label = traits[name]?.label ?? name) => [name, { label, unit: label }];
  return { ...counters, ...Object.fromEntries(spends.map((name) => labelled(name))) };
}

/** Only an action that follows a rule has a cost to overrule. */
function overrulable(system: PlaySystem, action: Action): [name: string, counter: Counter][] {
  if (!action.plan || !(action.tool || action.rule)) return [];
  return Object.entries({ ...spendables(system, action), [HOURS]: TIME });
}

export function costInputs(system: PlaySystem, action: Action): Inputs {
  const inputs = overrulable(system, action).map(([name, counter]) => [
    COST_PREFIX + name,
    optional({ ...counterInput(counter), lasts: 'attempt', hint: 'For this once', unlinked: true }),
  ]);
  return Object.fromEntries(inputs);
}

const changesIn = (effects: readonly Effect[]) =>
  effects.flatMap((effect) => (effect.do === 'adjust' ? Object.entries(effect.values) : []));

/** The most that the plan can take of one counter, or of time. */
function costOf({ effects, needs = {} }: Plan, name: string): Amount {
  if (name === HOURS) return hoursOf(present(effects));
  const spent = changesIn(present(effects))
    .filter(([counter, change]) => counter === name && numberOf(change) < 0)
    .reduce((sum, [, change]) => sum.sub(fractionOf(change)), fractionOf(0));
  return spent.gt(needs[name] ?? 0) ? toAmount(spent) : (needs[name] ?? 0);
}

function withCost(plan: Plan, name: string, cost: Amount): Plan {
  const effects = present(plan.effects);
  if (name === HOURS) {
    const at = effects.findIndex((effect) => effect.do === 'wait');
    const others: Effect[] = effects.filter((effect) => effect.do !== 'wait');
    return {
      ...plan,
      effects: others.toSpliced(at < 0 ? others.length : at, 0, { do: 'wait', hours: numberOf(cost) }),
    };
  }
  const others = effects.map((effect): Effect => {
    if (effect.do !== 'adjust') return effect;
    const kept = Object.entries(effect.values).filter(([counter, change]) => counter !== name || numberOf(change) > 0);
    return { ...effect, values: Object.fromEntries(kept) };
  });
  const payment =
    numberOf(cost) > 0 && ({ do: 'adjust', values: { [name]: toAmount(fractionOf(cost).neg()) } } as const);
  return { ...plan, effects: [payment, ...others], needs: { ...plan.needs, [name]: 0 } };
}

/** Replaces each cost that the player has typed over, and hides the inputs of costs that the plan does not have. */
export function overrule(plan: Plan | undefined, form: Form, system: PlaySystem, action: Action): Plan | undefined {
  let result = plan;
  for (const [name, counter] of overrulable(system, action)) {
    const input = COST_PREFIX + name;
    const typed = toStored(form.peek(input)) as Amount | null;
    const usual = plan ? counterOf(counter, costOf(plan, name)) : 0;
    form.onlyIf(usual > 0 || typed !== null, input);
    if (usual > 0) form.follow(input, formatNumber(usual, 4).replaceAll(',', ''));
    if (!result || typed === null || numberOf(typed) === usual) continue;
    Object.assign(form.fields[input] ?? {}, { typedOver: true });
    const note = `overruled from ${formatNumber(usual)} ${counter.unit}`;
    result = { ...withCost(result, name, typed), also: [note, ...present(result.also)] };
  }
  return result;
}

/** Says what the character cannot pay, if anything. */
export function shortfall({ system, state, sheet }: Actor, action: Action, plan: Plan): string | undefined {
  const short = Object.entries(spendables(system, action)).flatMap(([name, counter]) => {
    const [cost, held] = [costOf(plan, name), valueIn(system, state.values, name)];
    if (numberOf(cost) === 0 || fractionOf(held).gte(fractionOf(cost))) return [];
    const has = formatNumber(Math.floor(counterOf(counter, held) * 100 + 1e-9) / 100);
    return `${formatNumber(numberOf(cost))} ${counter.unit}, and ${sheet.name} has ${has}`;
  });
  return short.length > 0 ? `This takes ${short.join('. It takes ')}.` : undefined;
}
