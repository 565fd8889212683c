// Actions for getting a fetish, either from a shaman or by binding its spirit oneself.
import { optional } from '../../calculator';
import { actionsFor, type Planning, type Remedy } from '../../play/action';
import type { Effect } from '../../journal/effects';
import { itemInput, nameInput, withId } from '../../play/inputs';
import { HOURS_A_DAY } from '../../journal/state';
import { type Approach, type Attitude, strongestBindable } from '../bind';
import bindCalculator from '../calculators/bind';
import fetishCalculator from '../calculators/fetish';
import { DAYS_TO_GAIN, type FetishRequest } from '../fetish';
import type { BindingSheet } from './system';

const action = actionsFor<BindingSheet>();

type Results = Pick<Planning<BindingSheet, never>, 'result'>;

const NAME = nameInput({ label: 'Name', lasts: 'target', hint: 'Of the spirit or its fetish' });

const waitDays = (days: number): Effect => ({ do: 'wait', hours: days * HOURS_A_DAY });

/** The effect that pays the calculated price, and a remedy that offers to correct the counter if it is too low. */
function priceOf({ result }: Results, sheet: BindingSheet): { payment: Effect; cheaper: Remedy } | undefined {
  const [silver, irs] = [result('silver')?.value, result('irs')?.value];
  if (silver === undefined || irs === undefined) return undefined;
  const [label, counter] = silver > sheet.silver ? ['Set your silver', 'silver'] : ['Set your IRs', 'irs'];
  return {
    payment: { do: 'adjust', values: { silver: -silver, irs: -irs } },
    cheaper: { label, action: 'recount', values: { counter } },
  };
}

export const fetish = action({
  title({ sheet }, { action, item }) {
    const held = withId(sheet.fetishes, item);
    return held && action !== 'buy' ? `${action === 'swap' ? 'Swap' : 'Upgrade'} ${held.name}` : 'Buy a fetish';
  },
  tool: ['fetish', fetishCalculator],
  inputs: (actor) => ({
    item: optional(itemInput(actor, 'fetishes', { label: 'Fetish', lasts: 'target' })),
    name: NAME,
  }),
  hidesLeads: true,
  fills({ sheet }, form) {
    const [held, operation] = [withId(sheet.fetishes, form.peek('item')), form.peek('action' as never)];
    if (!held || operation === 'buy') return {};
    return { name: held.name, [operation === 'swap' ? 'intensity' : 'from']: held.intensity || undefined };
  },
  target: { input: 'item', task: ['action'] },
  plan({ sheet, form, input, result, id }) {
    const operation = input<FetishRequest['action']>('action');
    const buys = operation === 'buy';
    form.onlyIf(Boolean(operation) && !buys && sheet.fetishes.length > 0, 'item');
    if (!operation) return undefined;
    if (!buys && sheet.fetishes.length === 0) {
      const remedy = { label: 'Buy one', values: { action: 'buy' } };
      return { impossible: `${sheet.name} has no fetish to ${operation}.`, remedy };
    }
    if (!buys) form.ask('item');
    const held = withId(sheet.fetishes, form.peek('item'));
    form.onlyIf(buys || Boolean(held), 'name');
    if (!buys && !held) return undefined;

    const intensityField = operation === 'swap' ? 'intensity' : 'from';
    if (held?.intensity && input(intensityField) !== undefined && input(intensityField) !== held.intensity) {
      return {
        impossible: `${held.name} is Intensity ${held.intensity}, and ${operation === 'swap' ? 'a swap keeps' : 'an upgrade starts from'} that.`,
        remedy: { label: `Use Intensity ${held.intensity}`, values: { [intensityField]: String(held.intensity) } },
      };
    }
    const [name, intensity, pow] = [form.need('name')?.name, input('intensity'), result('pow')?.value];
    const price = priceOf({ result }, sheet);
    form.ask('roll' as never);
    if (!price) return undefined;
    const spirit = { intensity, pow, state: 'held', attitude: 'friendly' };
    const renamed = name === held?.name ? undefined : name;
    return {
      verb: { buy: 'Buy', upgrade: 'Upgrade', swap: 'Swap' }[operation],
      story: held ? `${operation === 'swap' ? 'Swapped' : 'Upgraded'} ${held.name}` : 'Bought a fetish',
      effects: [
        price.payment,
        buys && waitDays(DAYS_TO_GAIN),
        { do: held ? 'edit' : 'add', list: 'fetishes', id: held?.id ?? id, values: { name: renamed, ...spirit } },
      ],
      also: [Boolean(name && pow) && `${name} at Intensity ${intensity} with POW ${pow}`],
      unfinished: !name || !pow,
      cheaper: price.cheaper,
    };
  },
});

/** The remedy for too little skill: pay double, bind a weaker spirit, or buy a fetish if no binding is possible. */
function lowSkillRemedy(skill: number, intensity: number, approach: Approach): Remedy | undefined {
  const doubled = strongestBindable({ skill, ...approach, double: true }).intensity;
  if (doubled >= intensity) return { label: 'Pay double', values: { double: '1' } };
  const best = strongestBindable({ skill, ...approach }).intensity;
  if (best > 0) return { label: `Bind Intensity ${best}`, values: { intensity: String(best) } };
  if (doubled === 0) return { label: 'Buy a fetish', action: 'fetish', values: { action: 'buy' } };
  return { label: `Pay double for Intensity ${doubled}`, values: { intensity: String(doubled), double: '1' } };
}

export const bind = action({
  title: 'Bind a spirit',
  tool: ['bind', bindCalculator],
  inputs: () => ({ name: NAME }),
  hidesLeads: true,
  traits: { skill: 'skill' },
  plan({ sheet, form, input, result, id }) {
    form.ask('skill' as never, 'roll' as never);
    const name = form.need('name')?.name;
    const [skill, intensity, attitude] = [input('skill'), input('intensity'), input<Attitude>('attitude')];
    const [needed, price] = [result('skill')?.value, priceOf({ result }, sheet)];
    if (skill === undefined || needed === undefined || !intensity || !attitude || !price) return undefined;
    if (skill < needed) {
      return {
        impossible: `This takes Spirit Binding ${needed}%, and ${sheet.name} has ${skill}%.`,
        remedy: lowSkillRemedy(skill, intensity, { attitude, double: input<boolean>('double') }),
      };
    }
    const [days, pow] = [result('days')?.value, result('pow')?.value];
    return {
      verb: 'Bind',
      story: `Bound a ${attitude} spirit`,
      effects: [
        price.payment,
        days !== undefined && waitDays(days),
        { do: 'add', list: 'fetishes', id, values: { name, intensity, pow, state: 'held', attitude } },
      ],
      also: [Boolean(name && pow) && `${name} at Intensity ${intensity} with POW ${pow}`],
      unfinished: !name || !pow || !days,
      cheaper: price.cheaper,
    };
  },
});
