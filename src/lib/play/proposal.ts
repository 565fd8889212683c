// What an action would do with these values, or why it cannot be done.
import { type Answer, present } from '../calculator/answer';
import type { Calculator } from '../calculator/calculator';
import { Form, type Offer } from '../calculator/form';
import { isBlank, type Values } from '../calculator/input';
import { isRoll } from '../calculator/lifetimes';
import { formatList, formatNumber } from '../format';
import type { Action, Actor, OwnRoll, Plan, Refusal } from './action';
import { fractionOf, numberOf } from '../journal/amounts';
import type { Entry } from '../journal/entries';
import type { Effect } from '../journal/effects';
import { counterOf } from './sheet';
import type { Move } from './system';
import { describeEffects } from './wording';

export interface Proposal {
  /** Says exactly what it will do: "Cast: −4 SP, −20 IP, the holly withers". */
  label: string;
  entry: Omit<Entry, 'turn' | 'action'>;
  otherwise?: Offer;
  next?: Move;
  keepsTarget?: boolean;
}

export interface Obstacle extends Refusal {
  /** Nothing is wrong but a missing input. */
  waiting?: boolean;
  /** What it will do, as far as that is known. */
  label?: string;
  rolls?: OwnRoll;
}

/** One go at an action. */
export interface Request {
  action: Action;
  actor: Actor;
  /** From `formOf`. */
  calculator: Calculator;
  /** What the player gave. */
  given: Values;
  id: string;
}

/** Answers the form and plans the action, which may refuse, hide or ask for inputs as a calculator does. */
export function planOn(form: Form, { action, actor, calculator, given, id }: Request) {
  const answer: Answer = calculator.answer(form);
  const results = present(answer.results);
  const plan = action.plan?.({
    ...actor,
    form,
    given,
    id,
    input: <T>(name: string) => form.peek(name) as T | undefined,
    result: (name) => results.find((result) => result.name === name && result.text),
  });
  for (const name of action.hides ?? []) {
    const field = form.fields[name];
    if (field && !field.error) field.hidden = true;
  }
  return { answer, plan };
}

function shortfall({ system, state, sheet }: Actor, effects: readonly Effect[]): string | undefined {
  const changes = effects.flatMap((effect) => (effect.do === 'adjust' ? Object.entries(effect.values) : []));
  const short = changes.flatMap(([name, change]) => {
    const [counter, held] = [system.counters[name], state.values[name]];
    if (!counter || numberOf(change) >= 0 || fractionOf(held).add(fractionOf(change)).gte(0)) return [];
    const has = formatNumber(Math.floor(counterOf(counter, held) * 100 + 1e-9) / 100);
    return `${formatNumber(-numberOf(change))} ${counter.unit}, and ${sheet.name} has ${has}`;
  });
  return short.length > 0 ? `This takes ${short.join('. It takes ')}.` : undefined;
}

/** Each roll that was given, under its label. */
function diceIn({ inputs }: Calculator, form: Form): string | undefined {
  const rolls = Object.entries(inputs).flatMap(([name, input]) => {
    const { value, hidden } = form.fields[name] ?? {};
    return isRoll(input) && !hidden && !isBlank(String(value ?? ''))
      ? `${input.label}: ${[value].flat().join(', ')}`
      : [];
  });
  return rolls.join(' · ') || undefined;
}

function waitingFor({ inputs }: Calculator, form: Form): string {
  const awaited = Object.keys(inputs).filter((name) => form.fields[name]?.awaited && !form.fields[name].hidden);
  const labels = awaited.map((name) => inputs[name]?.label ?? name);
  return labels.length > 0 ? `Waiting for: ${formatList(labels, 'and')}.` : 'That changes nothing on the sheet.';
}

function refusedIn({ inputs }: Calculator, form: Form): string | undefined {
  const [name, field] = Object.entries(form.fields).find(([, { error }]) => error) ?? [];
  return name && `${inputs[name]?.label}: ${field?.error}`;
}

const joined = (start: string, parts: readonly string[]) =>
  parts.length > 0 ? `${start}: ${parts.join(', ')}` : start;

/** `values` are the given ones over the character's. `amend` may add to the plan. */
export function propose(request: Request, values: Values, amend = (plan?: Plan) => plan): Proposal | Obstacle {
  const { actor, calculator, id } = request;
  const form = new Form(calculator.inputs, values);
  const { answer, plan: planned } = planOn(form, request);
  if (planned && 'impossible' in planned) return planned;
  const impossible = refusedIn(calculator, form) ?? answer.impossible;
  if (impossible) return { impossible };
  const plan = amend(planned);
  if (!plan) return { impossible: waitingFor(calculator, form), waiting: true };

  const effects = present(plan.effects);
  const short = shortfall(actor, effects);
  if (short) return { impossible: short, remedy: plan.cheaper };
  const parts = [...describeEffects(actor.system, effects), ...present(plan.also)];
  const label = joined(plan.verb, parts);
  if (plan.unfinished) return { impossible: waitingFor(calculator, form), waiting: true, label, rolls: plan.rolls };
  // JSON drops what is undefined, as storing the entry would.
  const entry = JSON.parse(
    JSON.stringify({ id, text: joined(plan.story, parts), dice: diceIn(calculator, form), effects }),
  );
  return { label, entry, otherwise: plan.otherwise, next: plan.next, keepsTarget: plan.keepsTarget };
}
