// Builds an action's form, and fills its inputs from the character.
import type { Calculator } from '../calculator/calculator';
import { Form } from '../calculator/form';
import type { Inputs, Values } from '../calculator/input';
import type { Action, Actor } from './action';
import { costInputs } from './costs';

/** Combines the action's inputs with its calculator's. The answer comes from the calculator alone. */
export function formOf(action: Action, actor: Actor, given: Values): Calculator {
  const [, calculator] = action.tool ?? [];
  const own = action.inputs?.(actor, given) ?? {};
  const further = Object.entries(own).flatMap(([name, input]) =>
    calculator?.inputs[name] ? [] : [[name, { ...input, unlinked: true }]],
  );
  const overrides = Object.entries(own).filter(([name]) => calculator?.inputs[name]);
  const costs = costInputs(actor.system, action);
  const inputs: Inputs = {
    ...Object.fromEntries(further),
    ...calculator?.inputs,
    ...Object.fromEntries(overrides),
    ...costs,
  };
  const leading = (action.order ?? []).flatMap((name) => (inputs[name] ? [[name, inputs[name]]] : []));
  return {
    title: typeof action.title === 'string' ? action.title : action.title(actor, given),
    summary: calculator?.summary ?? '',
    aliases: [],
    rule: action.rule ?? calculator?.rule,
    inputs: { ...Object.fromEntries(leading), ...inputs },
    folds: [
      ...(action.folds?.(actor) ?? []),
      ...(calculator?.folds ?? []),
      { title: 'Overrule the cost', inputs: Object.keys(costs) },
    ],
    target: action.target ?? calculator?.target,
    results: calculator?.results ?? [],
    example: {},
    answer: (form) => calculator?.answer(form) ?? { results: [] },
  };
}

/** Formats a value as input text. Rounding to twelve places removes floating-point error. */
export const asTyped = (value: unknown) =>
  typeof value === 'number' ? String(Number(value.toFixed(12))) : String(value);

/** False if the trait is blank or only has its default. */
export const hasTrait = ({ state }: Actor, trait: string) => (state.values[trait] ?? null) !== null;

/** Returns the character's value for each input, even where the player has overridden it. */
export function fillsOf(action: Action, actor: Actor, { inputs }: Calculator, given: Values): Values {
  const traits = Object.entries(action.traits ?? {}).flatMap(([input, trait]) =>
    hasTrait(actor, trait) ? [[input, actor.sheet[trait]] as const] : [],
  );
  const others = Object.entries(action.fills?.(actor, new Form(inputs, given), given) ?? {});
  const fills = [...traits, ...others].filter(([, value]) => value !== undefined && value !== false);
  return Object.fromEntries(fills.map(([name, value]) => [name, asTyped(value)]));
}
