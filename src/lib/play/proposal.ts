// What an action would do with these values, or why it cannot be done.
import { type Answer, present } from '../calculator/answer';
import type { Calculator } from '../calculator/calculator';
import { Form, type Offer } from '../calculator/form';
import type { Values } from '../calculator/input';
import { formatList } from '../text/format';
import type { Action, Actor, OwnRoll, Plan, Refusal } from './action';
import { overrule, shortfall, spendables } from './costs';
import type { NewEntry } from '../journal/entries';
import { recordOf } from './recording';
import type { Move } from './system';
import { describeEffects } from './wording';

export interface Proposal {
  /** The button's label, such as "Cast: −4 SP, −20 IP, the holly withers". */
  label: string;
  entry: Omit<NewEntry, 'action'>;
  /** An entry that saves the traits first entered in this action. It is written just before `entry`. */
  traits?: NewEntry;
  /** The entry for another character's journal. */
  other?: { character: string; entry: Omit<NewEntry, 'action'> };
  otherwise?: Offer;
  next?: Move;
  keepsTarget?: boolean;
}

export interface Obstacle extends Refusal {
  /** True if the only problem is a missing input. */
  waiting?: boolean;
  /** The button's label, as far as it is known. */
  label?: string;
  rolls?: OwnRoll;
}

/** One attempt at an action. */
export interface Request {
  action: Action;
  actor: Actor;
  /** From `formOf`. */
  calculator: Calculator;
  /** The values that the player entered. */
  given: Values;
  /** The values filled from the character. */
  fills: Values;
  id: string;
}

/** Runs the calculator and then the action's plan. Either may mark inputs as invalid, hidden or awaited. */
export function planOn(form: Form, { action, actor, calculator, given, id }: Request) {
  const answer: Answer = calculator.answer(form);
  const results = present(answer.results);
  const planned = action.plan?.({
    ...actor,
    form,
    given,
    id,
    input: <T>(name: string) => form.peek(name) as T | undefined,
    result: (name) => results.find((result) => result.name === name && result.text),
  });
  const refusal = planned && 'impossible' in planned ? planned : undefined;
  const plan = overrule(refusal ? undefined : (planned as Plan | undefined), form, actor.system, action) ?? refusal;
  for (const name of action.hides ?? []) {
    const field = form.fields[name];
    if (field && !field.error) field.hidden = true;
  }
  return { answer, plan };
}

function waitingFor({ inputs }: Calculator, form: Form): string {
  const awaited = Object.keys(inputs).filter((name) => form.fields[name]?.awaited && !form.fields[name].hidden);
  const labels = awaited.map((name) => inputs[name]?.label ?? name);
  return labels.length > 0 ? `Waiting for: ${formatList(labels, 'and')}.` : 'That changes nothing on the sheet.';
}

function firstInputError({ inputs }: Calculator, form: Form): string | undefined {
  const [name, field] = Object.entries(form.fields).find(([, { error }]) => error) ?? [];
  return name && `${inputs[name]?.label}: ${field?.error}`;
}

const joined = (start: string, parts: readonly string[]) =>
  parts.length > 0 ? `${start}: ${parts.join(', ')}` : start;

/** `values` holds the character's values, overridden by the player's. */
export function propose(request: Request, values: Values): Proposal | Obstacle {
  const { action, actor, calculator, id } = request;
  const form = new Form(calculator.inputs, values);
  const { answer, plan } = planOn(form, request);
  if (plan && 'impossible' in plan) return plan;
  const impossible = firstInputError(calculator, form) ?? answer.impossible;
  if (impossible) return { impossible };
  if (!plan) return { impossible: waitingFor(calculator, form), waiting: true };

  const effects = present(plan.effects);
  const short = shortfall(actor, action, plan);
  if (short) return { impossible: short, remedy: plan.cheaper };
  const parts = [...describeEffects(spendables(actor.system, action), effects), ...present(plan.also)];
  const label = joined(plan.verb, parts);
  if (plan.unfinished) return { impossible: waitingFor(calculator, form), waiting: true, label, rolls: plan.rolls };
  // JSON drops what is undefined, as storing the entry would.
  const entry = JSON.parse(
    JSON.stringify({ id, text: joined(plan.story, parts), ...recordOf(request, form, effects), effects }),
  );
  const other = plan.other && {
    character: plan.other.character,
    entry: JSON.parse(
      JSON.stringify({
        id,
        text: joined(plan.other.text, describeEffects(actor.system.counters, plan.other.effects)),
        effects: plan.other.effects,
      }),
    ),
  };
  return { label, entry, other, otherwise: plan.otherwise, next: plan.next, keepsTarget: plan.keepsTarget };
}

export const entriesOf = ({ traits, entry }: Proposal, action: string): NewEntry[] =>
  present([traits, { ...entry, action }]);
