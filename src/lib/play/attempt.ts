// An action while a player fills it in: the character's values beneath, and what the player has given on top.
import { present } from '../calculator/answer';
import type { Calculator } from '../calculator/calculator';
import { describeValue } from '../calculator/describe';
import type { Form } from '../calculator/form';
import { isBlank, type Values } from '../calculator/input';
import { isOffDefault } from '../calculator/link';
import type { Action, Actor, Plan } from './action';
import { describeValues, setting } from './actions/values';
import { asTyped, fillsOf, formOf, hasTrait } from './filling';
import { toStored } from './inputs';
import { type Obstacle, planOn, type Proposal, propose, type Request } from './proposal';

export interface Attempt extends Omit<Request, 'id'> {
  fills: Values;
  /** As the form shows them. */
  values: Values;
}

export function attemptOf(action: Action, actor: Actor, given: Values): Attempt {
  const calculator = formOf(action, actor, given);
  const shown = Object.entries(action.shows?.(actor, given) ?? {}).filter(([name]) => calculator.inputs[name]);
  const fills = {
    ...Object.fromEntries(shown.map(([name, value]) => [name, asTyped(value ?? '')])),
    ...fillsOf(action, actor, calculator, given),
  };
  return { action, actor, calculator, given, fills, values: { ...fills, ...given } };
}

function markOwnership(form: Form, { action, actor, calculator, fills, given }: Attempt): void {
  const { name: owner } = actor.sheet;
  for (const [name, fill = ''] of action.byHand ? [] : Object.entries(fills)) {
    const [field, input] = [form.fields[name], calculator.inputs[name]];
    if (!field || !input || !fill) continue;
    if ((given[name] ?? fill) === fill) field.filledBy = owner;
    else {
      field.typedOver = true;
      field.note ??= `${owner}’s: ${describeValue(input, fill)}`;
    }
  }
  // A trait that the sheet lacks is typed over its default.
  for (const name of Object.keys(action.traits ?? {}).filter((each) => !(each in fills))) {
    const [field, input] = [form.fields[name], calculator.inputs[name]];
    if (field && input?.default !== undefined && isOffDefault(input, given[name])) field.typedOver = true;
  }
}

/** The form to draw: it marks what is the character's, and shows what the plan refuses. */
export function playedCalculator(attempt: Attempt): Calculator {
  return {
    ...attempt.calculator,
    answer(form) {
      const { answer, plan } = planOn(form, { ...attempt, id: 'shown' });
      markOwnership(form, attempt);
      const warnings = plan && 'warnings' in plan ? present(plan.warnings) : [];
      const leads = attempt.action.hidesLeads ? [] : answer.leads;
      return { ...answer, leads, warnings: [...warnings, ...present(answer.warnings)] };
    },
  };
}

/** A trait that the sheet lacks is written there when a calculator is given it, so that it is typed once. */
function keepingTraits({ action, actor, given }: Attempt, plan?: Plan): Plan | undefined {
  const inputs = { ...actor.system.traits, ...actor.system.conditions };
  const typed = Object.entries(action.traits ?? {}).flatMap(([input, trait]) => {
    const text = given[input];
    const parsed = hasTrait(actor, trait) || isBlank(text) ? undefined : inputs[trait]?.parse(text);
    return parsed && 'value' in parsed ? [[trait, toStored(parsed.value)] as const] : [];
  });
  if (typed.length === 0 || (action.plan && !plan)) return plan;
  const values = Object.fromEntries(typed);
  const words = describeValues(inputs, values);
  const effect = setting(actor, values);
  return plan
    ? {
        ...plan,
        effects: [effect, ...plan.effects],
        also: [...(plan.also ?? []), ...words.map((each) => `${each} goes on the sheet`)],
      }
    : { verb: 'Put on the sheet', story: 'Set', effects: [effect], also: words };
}

/** `values` are those that were shown, under the table's rulings. The attempt's actor may be newer than they are. */
export function proposeAttempt(attempt: Attempt, values: Values, id: string): Proposal | Obstacle {
  return propose({ ...attempt, id }, values, (plan) => keepingTraits(attempt, plan));
}
