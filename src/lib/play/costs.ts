// What an action costs, whether the character can pay it, and the `cost-<counter>` inputs that overrule it once.
import { present } from '../calculator/answer';
import type { Form } from '../calculator/form';
import { type Inputs, optional } from '../calculator/input';
import { type Amount, fractionOf, numberOf, toAmount } from '../journal/amounts';
import { type Effect, hoursOf } from '../journal/effects';
import { valueIn } from '../journal/rules';
import { formatCount, formatNumber } from '../text/format';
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

/** What the player has typed in place of a cost, for an action that also keeps a total of its costs. */
export function overruledCost(form: Form, name: string): number | undefined {
  const typed = toStored(form.peek(COST_PREFIX + name)) as Amount | null;
  return typed === null ? undefined : numberOf(typed);
}

const changesIn = (effects: readonly Effect[]) =>
  effects.flatMap((effect) => (effect.do === 'adjust' ? Object.entries(effect.values) : []));

/** What the plan's effects take of one counter, or of time. */
function spentOn({ effects }: Plan, name: string): Amount {
  if (name === HOURS) return hoursOf(present(effects));
  const spent = changesIn(present(effects))
    .filter(([counter, change]) => counter === name && numberOf(change) < 0)
    .reduce((sum, [, change]) => sum.sub(fractionOf(change)), fractionOf(0));
  return toAmount(spent);
}

/** What the character must have in hand, which is more than is spent if the roll made the action cheaper. */
function costOf(plan: Plan, name: string): Amount {
  const [spent, needed] = [spentOn(plan, name), plan.needs?.[name] ?? 0];
  return fractionOf(spent).gt(needed) ? spent : needed;
}

function withCost({ counters }: PlaySystem, plan: Plan, name: string, cost: Amount): Plan {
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
  // A counter follows its total until it is first changed, so a change of 0 keeps it from falling with that trait.
  const followers = Object.keys(counters).filter((counter) => counters[counter]?.full === name);
  const values = {
    ...Object.fromEntries(followers.map((counter) => [counter, 0])),
    [name]: toAmount(fractionOf(cost).neg()),
  };
  const payment = numberOf(cost) > 0 && ({ do: 'adjust', values } as const);
  return { ...plan, effects: [payment, ...others], needs: { ...plan.needs, [name]: 0 } };
}

/** Replaces each cost that the player has typed over, and hides the inputs of costs that the plan does not have. */
export function overrule(plan: Plan | undefined, form: Form, system: PlaySystem, action: Action): Plan | undefined {
  let result = plan;
  for (const [name, counter] of overrulable(system, action)) {
    const input = COST_PREFIX + name;
    const typed = toStored(form.peek(input)) as Amount | null;
    const [spent, inHand] = plan
      ? [counterOf(counter, spentOn(plan, name)), counterOf(counter, costOf(plan, name))]
      : [0, 0];
    const expected = plan?.unfinished ? inHand : spent;
    form.onlyIf(inHand > 0 || typed !== null, input);
    if (inHand > 0) form.follow(input, formatNumber(expected, 4).replaceAll(',', ''));
    if (!result || typed === null) continue;
    // Typing what the roll costs anyway still waives the rest of what must be in hand.
    const usual = [expected, inHand].find((cost) => cost !== numberOf(typed));
    if (usual === undefined) continue;
    Object.assign(form.fields[input] ?? {}, { typedOver: true });
    const note = `overruled from ${name === HOURS ? formatCount(usual, 'hour') : `${formatNumber(usual)} ${counter.unit}`}`;
    result = { ...withCost(system, result, name, typed), also: [note, ...present(result.also)] };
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
