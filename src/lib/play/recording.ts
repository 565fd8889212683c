// What an entry records of the form that made it, besides its effects.
import Fraction from 'fraction.js';
import type { Field, Form } from '../calculator/form';
import { type Input, isBlank } from '../calculator/input';
import { isRoll } from '../calculator/lifetimes';
import { toQuery } from '../calculator/link';
import { numberOf } from '../journal/amounts';
import type { Effect } from '../journal/effects';
import type { Entry } from '../journal/entries';
import { valueIn } from '../journal/rules';
import { itemsOf, nameKey, sameName } from '../journal/state';
import { tidy } from '../text/typing';
import type { Actor } from './action';
import type { Request } from './proposal';

/** Lists the rolls that were entered, each with its label. */
function diceIn({ calculator }: Request, form: Form): string | undefined {
  const rolls = Object.entries(calculator.inputs).flatMap(([name, input]) => {
    const { value, hidden } = form.fields[name] ?? {};
    return isRoll(input) && !hidden && !isBlank(String(value ?? ''))
      ? `${input.label}: ${[value].flat().join(', ')}`
      : [];
  });
  return rolls.join(' · ') || undefined;
}

function standardForm(input: Input, value: unknown): string {
  const isSimple = typeof value !== 'object' || value instanceof Fraction || Array.isArray(value);
  return tidy(input.standardForm?.(value) ?? (isSimple ? String(value ?? '') : JSON.stringify(value)));
}

function parsesTo(input: Input, { value }: Field, text: string | undefined): boolean {
  const parsed = isBlank(text) ? { value: undefined } : input.parse(text);
  return 'value' in parsed && standardForm(input, parsed.value) === standardForm(input, value);
}

/** Returns the original name of a renamed item in a `unique` list, since every copy knows that name. */
function firstName({ system, state }: Actor, name: string): string {
  const items = Object.keys(system.lists).flatMap((list) => (system.lists[list]?.unique ? itemsOf(state, list) : []));
  return nameKey(items.find((item) => item['first-name'] && sameName(item.name, name))?.['first-name'] ?? name);
}

/**
 * Normalises the inputs so that two copies recording one event get the same string. It omits values filled from the
 * character or a chosen item, since one copy may be out of date. Other target inputs are included even if filled.
 */
function inputsIn({ action, actor, calculator, fills }: Request, form: Form): string {
  const target = action.target?.input ?? '';
  const isOnItem = Object.values(actor.state.lists).some((items) => items?.has(String(form.fields[target]?.value)));
  const pairs = Object.entries(calculator.inputs).flatMap(([name, input]) => {
    const field = form.fields[name] ?? {};
    const mayBeStale =
      input.lasts !== 'target' || (isOnItem && name !== target) || action.runningTotals?.includes(name);
    const isFromSheet = mayBeStale && name in fills && parsesTo(input, field, fills[name]);
    const text = standardForm(input, field.value);
    if (input.ruling || isFromSheet || !text || parsesTo(input, field, field.fallback)) return [];
    return `${name}=${name === target ? firstName(actor, text) : text}`;
  });
  return pairs.toSorted().join('&');
}

function exceedsTotal({ system, state }: Actor, effects: readonly Effect[]): boolean {
  const changes = effects.flatMap((effect) => (effect.do === 'adjust' ? Object.entries(effect.values) : []));
  return changes.some(([name, change]) => {
    const total = state.values[system.counters[name]?.full ?? ''] ?? null;
    return (
      total !== null &&
      numberOf(change) > 0 &&
      numberOf(valueIn(system, state.values, name)) + numberOf(change) > numberOf(total)
    );
  });
}

export function recordOf(
  request: Request,
  form: Form,
  effects: readonly Effect[],
): Pick<Entry, 'dice' | 'inputs' | 'working' | 'exceeds'> {
  const { tool, rule } = request.action;
  return {
    dice: diceIn(request, form),
    // An action with no rule, such as a manual edit, is fully described by its effects.
    inputs: tool || rule ? inputsIn(request, form) : undefined,
    working: tool && `${tool[0]}/${toQuery(tool[1], form.values)}`,
    exceeds: exceedsTotal(request.actor, effects) || undefined,
  };
}
