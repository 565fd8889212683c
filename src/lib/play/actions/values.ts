// Traits and counters, changed by hand.
import type { Form } from '../../calculator/form';
import { type Inputs, isBlank, optional, type Values } from '../../calculator/input';
import { whole } from '../../calculator/inputs/whole';
import { formatNumber } from '../../text/format';
import { actionsFor } from '../action';
import type { Amount } from '../../journal/amounts';
import { counterInput, DAY, nameInput, toStored } from '../inputs';
import { HOURS_A_DAY, type StoredValues } from '../../journal/state';
import type { PlaySystem } from '../system';
import { formatValue } from '../wording';
import { flag } from '../../calculator/inputs/choice';

const action = actionsFor();

export const allOptional = (inputs: Inputs): Inputs =>
  Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, optional(input)]));

const counterInputs = ({ counters }: PlaySystem, signed = false): Inputs =>
  Object.fromEntries(Object.entries(counters).map(([name, counter]) => [name, counterInput(counter, signed)]));

const settable = (system: PlaySystem): Inputs => ({
  name: nameInput({ label: 'Name', lasts: 'character' }),
  ...system.traits,
  ...counterInputs(system),
  ...system.conditions,
  npc: flag({ label: 'An NPC', lasts: 'character', hint: 'Never fills a calculator unasked' }),
  day: whole({ label: 'Day', lasts: 'character', hint: 'No time passes', ...DAY }),
  hour: whole({ label: 'Hour', lasts: 'character', min: 0, max: HOURS_A_DAY - 1 }),
});

const allBut = (system: PlaySystem, shown: readonly string[]) =>
  Object.keys(settable(system)).filter((name) => name !== 'name' && !shown.includes(name));

/** Returns the entered values in stored form. An input entered as blank becomes null. */
export function givenValues(inputs: Inputs, form: Form, given: Values): StoredValues {
  const names = Object.keys(inputs).filter((name) => name in given);
  return Object.fromEntries(names.map((name) => [name, isBlank(given[name]) ? null : toStored(form.peek(name))]));
}

export const describeValues = (inputs: Inputs, values: StoredValues) =>
  Object.entries(inputs).flatMap(([name, input]) =>
    name in values ? `${input.label} ${formatValue(input, values[name])}` : [],
  );

export const create = action({
  title: ({ system }) => `A new ${system.role}`,
  byHand: true,
  inputs: ({ system }) => allOptional(settable(system)),
  folds: ({ system }) => [{ title: 'The rest can wait', inputs: allBut(system, system.first) }],
  plan({ form, given, ...actor }) {
    const inputs = settable(actor.system);
    const named = Object.entries(givenValues(inputs, form, given)).filter(([, value]) => value !== null);
    const { name, ...values } = Object.fromEntries(named);
    return {
      verb: 'Begin',
      story: [`Began ${name ?? `a ${actor.system.role}`}`, ...describeValues(inputs, values)].join(', '),
      effects: [{ do: 'set', values: { name, ...values } }],
    };
  },
});

export const set = action({
  title: 'Name and traits',
  byHand: true,
  inputs: ({ system }) => allOptional(settable(system)),
  folds: ({ system }) => [
    { title: 'Counters and the day', inputs: allBut(system, [...Object.keys(system.traits), 'npc']) },
  ],
  // A negative counter is left out, because it would fail validation and block every other change.
  shows: ({ system: { counters }, sheet }) =>
    Object.fromEntries(Object.entries(sheet).filter(([name, value]) => !(Number(value) < 0 && name in counters))),
  plan({ form, given, ...actor }) {
    const inputs = settable(actor.system);
    const values = givenValues(inputs, form, given);
    for (const name of ['name', 'day', 'hour', ...Object.keys(actor.system.counters)]) {
      if (values[name] === null && !form.fields[name]?.error) form.refuse(name, `Use ${inputs[name]?.allowed}.`);
    }
    if (Object.keys(values).length === 0) return undefined;
    return { verb: 'Set', story: 'Set', effects: [{ do: 'set', values }], also: describeValues(inputs, values) };
  },
});

const adjusting = (values: StoredValues) => ({
  verb: 'Change',
  story: 'Changed by hand',
  effects: [{ do: 'adjust', values: values as Record<string, Amount> } as const],
});

export const adjust = action({
  title: 'Counters',
  byHand: true,
  inputs: ({ system }) => allOptional(counterInputs(system, true)),
  plan({ system, form, given }) {
    const changes = Object.entries(givenValues(counterInputs(system), form, given));
    const values = Object.fromEntries(changes.filter(([, change]) => change !== null));
    return Object.keys(values).length > 0 ? adjusting(values) : undefined;
  },
});

/** `adjust` and `set` for the one counter that was tapped. */
export const recount = action({
  title: ({ system }, { counter = '' }) => system.counters[counter]?.label ?? 'A counter',
  inputs({ system }, { counter: name = '' }) {
    const counter = system.counters[name] ?? { label: '', unit: '' };
    return {
      counter: nameInput({ label: 'Counter', lasts: 'target' }),
      by: optional({ ...counterInput(counter, true), label: 'Add or take away' }),
      to: optional({ ...counterInput(counter), label: 'Or set it to' }),
    };
  },
  hides: ['counter'],
  plan({ system, sheet, form }) {
    const name = form.peek('counter') ?? '';
    const counter = Object.hasOwn(system.counters, name) ? system.counters[name] : undefined;
    if (!counter) return { impossible: 'This sheet has no such counter.' };
    const [by, to] = [toStored(form.peek('by')), toStored(form.peek('to'))];
    const full = sheet[counter.full ?? ''];
    if (typeof full === 'number' && to === null && !form.fields.to.error) {
      const offer = { label: `Back to ${formatNumber(full)}`, values: { to: String(full), by: '' } };
      form.note('to', `Now ${formatNumber(sheet[name] as number)}`, offer);
    }
    if (by && to !== null) return { impossible: 'Use one of the two: a change, or a new number.' };
    if (by) return adjusting({ [name]: by });
    if (to === null) return void form.ask('by');
    const also = describeValues({ [name]: counterInput(counter) }, { [name]: to });
    return { verb: 'Set', story: 'Set', effects: [{ do: 'set', values: { [name]: to } }], also };
  },
});
