// A spell on a druid's sheet.
import { flag, measure, optional } from '../../calculator';
import { nameInput } from '../../play/inputs';
import type { Item } from '../../play/sheet';
import { level } from '../calculators/_inputs';
import { THROW_INPUTS } from '../calculators/_throw-inputs';
import { FEWEST_HOURS } from '../learning';
import { cycleInput } from './cycles';

export interface Spell extends Item {
  name: string;
  level?: number;
  cycle?: string;
  target?: number;
  command: boolean;
  /** A Counterspell that was learnt with the Protection Period parameter. */
  extendable?: boolean;
  /** The hours spent and the hours required. They are kept only if the learning stopped early. */
  studied?: number;
  needed?: number;
}

export const SPELL_FIELDS = {
  name: nameInput({ label: 'Name', lasts: 'target' }),
  level: level('Spell Level'),
  cycle: optional(cycleInput()),
  target: optional({ ...THROW_INPUTS.target, hint: 'If not 10 + level' }),
  command: flag({ label: 'A Command', lasts: 'target', hint: 'It takes 2 LL' }),
  // It has no default, so that other spells do not carry the field.
  extendable: optional({
    ...flag({ label: 'Protection Period', lasts: 'target', hint: 'A Counterspell’s, for +1 to its Success Throw' }),
    default: undefined,
  }),
  studied: optional(measure({ label: 'Hours studied', lasts: 'target', hint: 'If partly learnt', max: 10_000 })),
  needed: optional(
    measure({ label: 'Hours required', lasts: 'target', hint: 'If partly learnt', min: FEWEST_HOURS, max: 10_000 }),
  ),
};

export const isCounterspell = ({ name = '', command, extendable }: Partial<Spell>) =>
  Boolean(extendable) || (!command && /counter[- ]?spell/i.test(name));

/** The hours spent on a spell and the hours that it requires, or undefined if it is fully learnt. */
export const unfinishedStudy = ({ studied, needed }: Partial<Spell>) =>
  studied !== undefined && needed !== undefined && studied < needed ? { studied, hours: needed } : undefined;
