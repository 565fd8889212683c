// An action while a player fills it in: the character's values beneath, and what the player has given on top.
import { present } from '../calculator/answer';
import type { Calculator } from '../calculator/calculator';
import type { Form } from '../calculator/form';
import { filterValues, isBlank, type Values } from '../calculator/input';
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

/** What the player has given once the form holds these values. A new choice of spell or spirit brings all its own. */
export function givenAfter({ action, actor, given, fills, values }: Attempt, changed: Values): Values {
  const edits = filterValues(changed, (name, text) => (text ?? '') !== (values[name] ?? ''));
  const next = filterValues({ ...given, ...edits }, (name, text) => !(name in edits) || text !== (fills[name] ?? ''));
  const refills = attemptOf(action, actor, next).fills;
  return filterValues(next, (name, text) =>
    refills[name] === undefined ? text !== '' : name in edits || refills[name] === fills[name],
  );
}

/** What was given, less what the character fills in the same way, as a lead's values often do. */
export const withoutFills = ({ given, fills }: Attempt) =>
  filterValues(given, (name, text) => text !== (fills[name] ?? ''));

/** What stays for the next attempt. */
export const givenNext = ({ action, given }: Attempt) => filterValues(given, (name) => action.keeps?.includes(name));

function markOwnership(form: Form, { action, actor, fills, given }: Attempt): void {
  const { name: owner } = actor.sheet;
  for (const [name, fill = ''] of action.byHand ? [] : Object.entries(fills)) {
    const field = form.fields[name];
    if (!field || !fill) continue;
    if (!(name in given)) field.filledBy = owner;
    else form.note(name, 'For this roll only', { label: `Use ${owner}’s`, values: { [name]: fill } });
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
