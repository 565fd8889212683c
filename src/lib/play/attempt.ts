// An action being filled in: the character's values, overridden by those that the player has entered.
import { present } from '../calculator/answer';
import type { Calculator } from '../calculator/calculator';
import { describeValue } from '../calculator/describe';
import type { Form } from '../calculator/form';
import { isBlank, type Values } from '../calculator/input';
import { isOffDefault } from '../calculator/link';
import { withTableRulings } from '../calculator/rulings';
import { chainedAfter } from '../journal/entries';
import { replay } from '../journal/replay';
import type { StoredValues } from '../journal/state';
import { type Action, type Actor, actorOf } from './action';
import { describeValues } from './actions/values';
import { asTyped, fillsOf, formOf, hasTrait } from './filling';
import { toStored } from './inputs';
import { type Obstacle, planOn, type Proposal, propose, type Request } from './proposal';

export interface Attempt extends Omit<Request, 'id'> {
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

function markFilledInputs(form: Form, { action, actor, calculator, fills, given }: Attempt): void {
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
  // If the sheet lacks a trait, a value other than the default counts as an override.
  for (const name of Object.keys(action.traits ?? {}).filter((each) => !(each in fills))) {
    const [field, input] = [form.fields[name], calculator.inputs[name]];
    if (field && input?.default !== undefined && isOffDefault(input, given[name])) field.typedOver = true;
  }
}

/** The calculator to render. It marks the inputs filled from the character and shows the plan's errors. */
export function playedCalculator(attempt: Attempt): Calculator {
  return {
    ...attempt.calculator,
    answer(form) {
      const { answer, plan } = planOn(form, { ...attempt, id: 'shown' });
      markFilledInputs(form, attempt);
      const warnings = plan && 'warnings' in plan ? present(plan.warnings) : [];
      const leads = attempt.action.hidesLeads ? [] : answer.leads;
      return { ...answer, leads, warnings: [...warnings, ...present(answer.warnings)] };
    },
  };
}

/** Returns entered traits that the sheet lacks. They are saved to it, so that each is typed only once. */
function newTraits({ action, actor, given }: Attempt): StoredValues {
  const typed = Object.entries(action.traits ?? {}).flatMap(([input, trait]) => {
    const text = given[input];
    const parsed = hasTrait(actor, trait) || isBlank(text) ? undefined : actor.system.traits[trait]?.parse(text);
    return parsed && 'value' in parsed ? [[trait, toStored(parsed.value)] as const] : [];
  });
  return Object.fromEntries(typed);
}

/** Returns what the attempt would do under the table's rulings. `id` is the id of the new entry. */
export function proposeAttempt(attempt: Attempt, id: string, table?: Values): Proposal | Obstacle {
  const { action, actor, given } = attempt;
  const proposeOn = (request: Attempt) =>
    propose({ ...request, id }, withTableRulings(request.calculator, request.values, table));
  const values = newTraits(attempt);
  const words = describeValues(actor.system.traits, values);
  if (words.length === 0) return proposeOn(attempt);

  const traits = {
    id: `${id}-traits`,
    action: 'set',
    text: `Set: ${words.join(', ')}`,
    effects: [{ do: 'set', values } as const],
  };
  const { state } = replay(actor.system, chainedAfter([], [traits]), actor.state);
  const outcome = proposeOn(attemptOf(action, actorOf(actor.system, state), given));
  if (!action.plan && 'impossible' in outcome && outcome.waiting) {
    return { label: `Put on the sheet: ${words.join(', ')}`, entry: { ...traits, id } };
  }
  const label = outcome.label && [outcome.label, ...words.map((each) => `${each} goes on the sheet`)].join(', ');
  return 'impossible' in outcome ? { ...outcome, label } : { ...outcome, label: label ?? '', traits };
}
