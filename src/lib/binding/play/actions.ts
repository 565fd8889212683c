import { optional } from '../../calculator';
import { type Actions, actionsFor, type Actor } from '../../play/action';
import type { Effect } from '../../journal/effects';
import { itemInput, withId } from '../../play/inputs';
import { LEAST_ANCESTOR_INTENSITY } from '../ancestor';
import ancestorCalculator from '../calculators/ancestor';
import commandCalculator from '../calculators/command';
import intensityCalculator from '../calculators/intensity';
import { COMMAND_MP, D100 } from '../command';
import { powRange } from '../intensity';
import { bind, fetish } from './gaining';
import { type BindingSheet, describeRoaming, type Fetish } from './system';

const action = actionsFor<BindingSheet>();

const fetishInput = (actor: Actor) => ({ item: itemInput(actor, 'fetishes', { label: 'Fetish', lasts: 'target' }) });

const setFetishState = ({ id }: Fetish, state: Fetish['state']): Effect => ({
  do: 'edit',
  list: 'fetishes',
  id,
  values: { state },
});

const command = action({
  title: ({ sheet }, { item }) => `Command ${withId(sheet.fetishes, item)?.name ?? 'a spirit'}`,
  tool: ['command', commandCalculator],
  inputs: fetishInput,
  traits: { skill: 'skill' },
  fills: ({ sheet }, form) => ({ pow: withId(sheet.fetishes, form.peek('item'))?.pow }),
  target: { input: 'item' },
  plan({ sheet, form, input, result }) {
    form.onlyIf(sheet.fetishes.length > 0, 'item');
    if (sheet.fetishes.length === 0) {
      const remedy = { label: 'Add one by hand', action: 'add', values: { list: 'fetishes' } };
      return { impossible: `${sheet.name} has no fetish yet.`, remedy };
    }
    const spirit = withId(sheet.fetishes, form.need('item')?.item);
    if (!spirit || input('skill') === undefined) return undefined;
    // The Magic Point must be available before the roll, even though a critical would not spend it.
    const cost = {
      needs: { mp: COMMAND_MP },
      cheaper: { label: 'Set your MP', action: 'recount', values: { counter: 'mp' } },
    };
    const [outcome, mp] = [result('result'), result('mp')?.value];
    if (!outcome || mp === undefined) {
      const also = [`−${COMMAND_MP} MP unless critical`];
      const rolls = { input: 'roll', sides: D100 };
      return { ...cost, verb: 'Roll and command', story: '', effects: [], also, unfinished: true, rolls };
    }
    const obeys = outcome.tone === 'good';
    const roll = `rolled ${input('roll')}, ${outcome.text?.toLowerCase()}`;
    return {
      ...cost,
      verb: 'Command',
      story: `${spirit.state === 'held' ? 'Released' : 'Gave a command to'} ${spirit.name} (${roll})`,
      effects: [mp > 0 && { do: 'adjust', values: { mp: -mp } }, setFetishState(spirit, obeys ? 'commanded' : 'loose')],
      also: [mp === 0 && 'no MP', obeys ? 'it obeys' : `it is loose, ${describeRoaming(result('range')?.value)}`],
      keepsTarget: true,
    };
  },
});

const recall = action({
  title: 'Recall a spirit',
  rule: 'binding/commanding-spirits',
  inputs: fetishInput,
  plan({ sheet, form }) {
    const spirit = withId(sheet.fetishes, form.need('item')?.item);
    if (!spirit) return undefined;
    if (spirit.state === 'held') return { impossible: `${spirit.name} is in its fetish already.` };
    if (spirit.state === 'loose') {
      const remedy = { label: 'Command it', action: 'command', values: { item: spirit.id } };
      return { impossible: `${spirit.name} is loose, and only a commanded spirit can be recalled.`, remedy };
    }
    return {
      verb: 'Recall',
      story: `Recalled ${spirit.name} to its fetish`,
      effects: [setFetishState(spirit, 'held')],
    };
  },
});

const breakFetish = action({
  title: 'Break a fetish',
  rule: 'binding/breaking-a-fetish',
  inputs: fetishInput,
  plan({ sheet, form }) {
    const spirit = withId(sheet.fetishes, form.need('item')?.item);
    return (
      spirit && {
        verb: 'Break it',
        story: 'Broke a fetish',
        effects: [{ do: 'remove', list: 'fetishes', id: spirit.id }],
        also: [`${spirit.name} is free`, spirit.attitude === 'hostile' && 'and may attack'],
      }
    );
  },
});

/** An optional input for picking one of the character's fetishes. It is omitted if none passes `offered`. */
function optionalFetishInput(actor: Actor<BindingSheet>, offered: (fetish: Fetish) => boolean) {
  const item = optional(
    itemInput(actor, 'fetishes', { label: 'Fetish', lasts: 'target', none: 'Another spirit', offered }),
  );
  return (actor.sheet.fetishes.some(offered) ? { item } : {}) as { item: typeof item };
}

const chosenFetish = ({ fetishes }: BindingSheet, fields: { item?: { value?: unknown } }) =>
  withId(fetishes, fields.item?.value as string | undefined);

const intensity = action({
  title: 'Intensity and POW',
  tool: ['intensity', intensityCalculator],
  inputs: (actor) => optionalFetishInput(actor, ({ pow }) => pow !== undefined),
  target: { input: 'item', otherwise: ['pow', 'intensity'] },
  fills: ({ sheet }, form) => ({ pow: chosenFetish(sheet, form.fields)?.pow }),
});

const ancestor = action({
  title: 'Ancestor spirit',
  tool: ['ancestor', ancestorCalculator],
  inputs: (actor) => optionalFetishInput(actor, ({ intensity = 0 }) => intensity >= LEAST_ANCESTOR_INTENSITY),
  target: { input: 'item', otherwise: ['intensity'] },
  fills({ sheet }, form) {
    const { intensity, pow = 0 } = chosenFetish(sheet, form.fields) ?? {};
    const range = intensity ? powRange({ intensity }) : undefined;
    // The calculator takes a d6 roll and not a POW, so convert the POW back to its roll.
    return { intensity, roll: range && pow >= range.min && pow <= range.max && pow - range.min + 1 };
  },
});

export default { fetish, bind, command, recall, break: breakFetish, intensity, ancestor } satisfies Actions;
