// Actions that edit lists by hand, at no cost.
import type { Form } from '../../calculator/form';
import type { Inputs, Values } from '../../calculator/input';
import { choice } from '../../calculator/inputs/choice';
import { tidy } from '../../text/typing';
import { type Actor, actionsFor } from '../action';
import { itemInput, toStored, withId, withName } from '../inputs';
import { type Item, listOf, titleOf } from '../sheet';
import type { List } from '../system';
import { allOptional, describeValues, givenValues } from './values';

const action = actionsFor();

const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

function listIn({ system }: Actor, { list = '' }: Values): [name: string, list?: List] {
  const name = tidy(list);
  return [name, Object.hasOwn(system.lists, name) ? system.lists[name] : undefined];
}

const listInput = ({ system }: Actor) =>
  choice({
    label: 'List',
    lasts: 'target',
    options: Object.fromEntries(Object.keys(system.lists).map((name) => [name, name])),
  });

function itemInputs(actor: Actor, given: Values): Inputs {
  const [name, list] = listIn(actor, given);
  return { list: listInput(actor), ...(list && { item: itemInput(actor, name, { label: 'Which', lasts: 'target' }) }) };
}

/** Returns the selected list and item, or undefined until both are given. */
function chosen(actor: Actor, form: Form, given: Values) {
  const [name, list] = listIn(actor, given);
  const id = form.need('list') && list && (form.need('item')?.item as string | undefined);
  const item = id && withId(listOf(actor.sheet, name), id);
  return list && item ? { name, list, item } : undefined;
}

function refuseDuplicate(list: List, others: readonly Item[], form: Form): void {
  const duplicate = list.unique && withName(others, form.peek('name') as string | undefined);
  if (duplicate)
    form.refuse(
      'name',
      `There is already ${withArticle(list.noun)} called ${titleOf(list, duplicate)}. Change that one, or use another name.`,
    );
}

const required = ({ fields }: List) =>
  Object.keys(fields).filter((name) => !fields[name]?.optional && fields[name]?.default === undefined);

export const add = action({
  title: (actor, given) => `Add ${withArticle(listIn(actor, given)[1]?.noun ?? 'item')} by hand`,
  byHand: true,
  inputs: (actor, given): Inputs => ({ list: listInput(actor), ...listIn(actor, given)[1]?.fields }),
  hides: ['list'],
  plan({ form, given, id, ...actor }) {
    const [name, list] = listIn(actor, given);
    if (!form.need('list') || !list) return undefined;
    refuseDuplicate(list, listOf(actor.sheet, name), form);
    if (!form.need(...required(list))) return undefined;
    const read = Object.keys(list.fields).flatMap((field) => {
      const value = form.peek(field);
      return value === undefined ? [] : [[field, value] as const];
    });
    // Defaults are stored too: a later entry may add to one, and a switch must keep its current ruling.
    const values = Object.fromEntries(read.map(([field, value]) => [field, toStored(value)]));
    const item = { id, ...Object.fromEntries(read) };
    const also = [titleOf(list, item)];
    return {
      verb: 'Add',
      story: 'Added by hand',
      effects: [
        ...(list.prerequisites?.(values, actor.sheet, id) ?? []),
        { do: 'add', list: name, id, values: { ...values, ...list.implied?.(values, actor.sheet) } },
      ],
      also,
    };
  },
});

export const edit = action({
  title(actor, given) {
    const [name, list] = listIn(actor, given);
    const item = list && withId(listOf(actor.sheet, name), given.item);
    return item ? titleOf(list, item) : 'Change by hand';
  },
  byHand: true,
  inputs: (actor, given) => ({ ...itemInputs(actor, given), ...allOptional(listIn(actor, given)[1]?.fields ?? {}) }),
  hides: ['list', 'item'],
  shows(actor, given) {
    const [name, list] = listIn(actor, given);
    return (list && withId(listOf(actor.sheet, name), given.item)) ?? {};
  },
  plan({ form, given, id, ...actor }) {
    const { name, list, item } = chosen(actor, form, given) ?? {};
    if (!name || !list || !item) return undefined;
    const values = givenValues(list.fields, form, given);
    const others = listOf(actor.sheet, name).filter((other) => other !== item);
    refuseDuplicate(list, others, form);
    for (const field of required(list).filter((field) => values[field] === null && !form.fields[field]?.error)) {
      form.refuse(field, `Use ${list.fields[field]?.allowed}.`);
    }
    if (Object.keys(values).length === 0) return undefined;
    return {
      verb: 'Change',
      story: `Changed ${titleOf(list, item)}`,
      effects: [
        ...(list.prerequisites?.(values, actor.sheet, id) ?? []),
        { do: 'edit', list: name, id: item.id, values: { ...values, ...list.implied?.(values, actor.sheet, item) } },
      ],
      also: describeValues(list.fields, values),
    };
  },
});

export const remove = action({
  title: 'Remove',
  inputs: itemInputs,
  plan({ form, given, ...actor }) {
    const { name, list, item } = chosen(actor, form, given) ?? {};
    if (!name || !list || !item) return undefined;
    const effects = [{ do: 'remove', list: name, id: item.id } as const];
    return { verb: 'Remove', story: 'Removed', effects, also: [titleOf(list, item)] };
  },
});
