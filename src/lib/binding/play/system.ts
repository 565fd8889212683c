import { choice, optional, whole } from '../../calculator';
import { nameInput } from '../../play/inputs';
import type { Item, Sheet } from '../../play/sheet';
import { defineSystem } from '../../play/system';
import { type Attitude, ATTITUDES } from '../bind';
import { MOST_POW, powInput, skillInput } from '../calculators/_spirit';
import { roamingRange } from '../command';
import { intensityOf } from '../intensity';

export const STATES = { held: 'Held', commanded: 'Commanded', loose: 'Loose' };

export interface Fetish extends Item {
  name: string;
  intensity?: number;
  pow?: number;
  state: keyof typeof STATES;
  attitude?: Attitude;
  /** While it is loose: how many metres it can go from its fetish. */
  roams?: number;
}

export interface BindingSheet extends Sheet {
  skill?: number;
  mp: number;
  silver: number;
  irs: number;
  fetishes: Fetish[];
}

const MOST_SILVER = 100_000_000;

export const describeRoaming = (metres?: number) =>
  metres === undefined ? 'up to its POW in metres from its fetish' : `up to ${metres}\u00a0m from its fetish`;

/** Adds the fields derived from POW: the Intensity, if none was entered, and the range of a loose spirit. */
function withDerivedFields(fetish: Fetish): Fetish {
  const { pow, intensity, state } = fetish;
  if (pow === undefined) return fetish;
  const roams = state === 'loose' ? roamingRange({ pow }).metres : undefined;
  return { ...fetish, intensity: intensity ?? intensityOf({ pow }).intensity, roams };
}

export default defineSystem<BindingSheet>({
  role: 'binder',
  traits: { skill: skillInput({ label: 'Spirit Binding', hint: 'Your skill, %' }) },
  first: ['skill', 'mp', 'silver', 'irs'],
  counters: {
    mp: {
      label: 'Magic Points',
      unit: 'MP',
      hint: 'These rules do not say how Magic Points come back, so time restores none. Set them as your table plays it.',
    },
    silver: { label: 'Silver', unit: 'silver', most: MOST_SILVER, hint: 'Or goods and services of the same worth.' },
    irs: { label: 'IRs', unit: 'IR', hint: 'Improvement Rolls. Add them as your GM awards them.' },
  },
  lists: {
    fetishes: {
      noun: 'fetish',
      fields: {
        name: nameInput({ label: 'Name', lasts: 'target' }),
        pow: optional(powInput({ label: 'POW' })),
        intensity: optional(
          whole({ label: 'Intensity', lasts: 'target', hint: 'Blank follows its POW', min: 0, max: MOST_POW }),
        ),
        state: choice({ label: 'The spirit is', lasts: 'target', options: STATES, default: 'held' }),
        attitude: optional(choice({ label: 'Its attitude', lasts: 'target', options: ATTITUDES })),
      },
      // Changing the POW without giving an Intensity clears the Intensity, so that it is derived again.
      implied: ({ pow, intensity }, _, item) =>
        item && typeof pow === 'number' && intensity === undefined ? { intensity: null } : {},
    },
  },
  example: {
    values: { name: 'Oyuna', skill: '75', mp: '12', silver: '1500', irs: '5' },
    moves: [
      { action: 'add', values: { list: 'fetishes', name: 'Owl', pow: '9', attitude: 'friendly' } },
      { action: 'bind', values: { name: 'Bear', intensity: '2', attitude: 'friendly', faces: '2', roll: '4' } },
      { action: 'command', values: { item: '2', roll: '41' } },
    ],
  },

  workOut: ({ fetishes }) => ({ fetishes: fetishes.map(withDerivedFields) }),
  attention: ({ fetishes }) =>
    fetishes.map(
      ({ id, name, state, roams }) =>
        state === 'loose' && {
          text: `${name} is loose, ${describeRoaming(roams)}.`,
          urgent: true,
          move: { label: 'Command', action: 'command', values: { item: id } },
        },
    ),
});
