// The druid's character sheet, and how it changes as time passes.
import { choice, optional, whole } from '../../calculator';
import { formatCount, formatNumber, formatSigned } from '../../text/format';
import { fractionOf, numberOf, toAmount } from '../../journal/amounts';
import type { Item, Sheet } from '../../play/sheet';
import { itemsOf, today } from '../../journal/state';
import { defineSystem } from '../../play/system';
import { CHMOD, DRL } from '../calculators/_inputs';
import { THROW_INPUTS } from '../calculators/_throw-inputs';
import { CULTURES } from '../inscape';
import { HIGHEST_LEVEL } from '../levels';
import { overlearning } from '../overlearning';
import { MOST_SP } from '../spell-cost';
import { spBreakPoints } from '../tiredness';
import { cycleInput, plantOf } from './cycles';
import { claimMoons, LONG_WAIT } from './long-wait';
import { type Spell, SPELL_FIELDS } from './spells';

export interface Sprig extends Item {
  cycle?: string;
  bonus?: number;
  /** Its bonus when it was fresh. */
  fresh?: number;
}

export const FORMS = { mammal: 'Mammal', reptile: 'Reptile', bird: 'Bird' };
export type AnimalForm = keyof typeof FORMS;

export interface DruidSheet extends Sheet {
  drl?: number;
  capacity?: number;
  'sp-total'?: number;
  sp: number;
  ip: number;
  ist: number;
  'fatigue-breaks': number;
  spirit: number;
  cap?: number;
  /** The animal that the druid is now. */
  shape?: AnimalForm;
  spells: Spell[];
  media: Sprig[];
  'sp-breaks': number;
  penalty: number;
  /** The Shapechange forms already used today. */
  'forms-used': AnimalForm[];
}

/** Further halvings change nothing, because the IP left are already below the precision of a stored amount. */
const MOST_HALVINGS = 200;

export function repertoireOf({ spells }: Pick<DruidSheet, 'spells'>) {
  const commands = spells.filter(({ command }) => command).length;
  return { spells: spells.length - commands, commands };
}

export const sprigTitle = ({ cycle, bonus }: Sprig) => `${plantOf(cycle)} ${formatSigned(Number(bonus ?? 0))}`;

const BONUS_LIMITS = { min: 0, max: 100 };

export default defineSystem<DruidSheet>({
  role: 'druid',
  traits: {
    drl: DRL,
    'sp-total': whole({ label: 'SP total', lasts: 'character', hint: 'When fully rested', min: 0, max: MOST_SP }),
    culture: choice({ label: 'Culture', lasts: 'character', options: CULTURES }),
    chmod: CHMOD,
    fluency: THROW_INPUTS.fluency,
    'char-plus': THROW_INPUTS['char-plus'],
    'char-minus': THROW_INPUTS['char-minus'],
    capacity: THROW_INPUTS.capacity,
    size: whole({ label: 'Sz', lasts: 'character', hint: 'For Shapechange', min: 1, max: 100 }),
  },
  first: ['drl', 'sp-total', 'ip'],
  counters: {
    sp: {
      label: 'Spell Points',
      unit: 'SP',
      full: 'sp-total',
      hint: 'These rules do not say how SP come back, so you set them.',
    },
    ip: {
      label: 'Instress Points',
      unit: 'IP',
      fractions: 'shown',
      hint: 'Instressing adds to them, and each midnight halves them.',
    },
    ist: {
      label: 'Seconds of IST',
      unit: 's IST',
      fractions: 'shown',
      most: 600,
      minor: true,
      hint: 'These rules do not say how much IST a cast leaves, so you set it. Any wait clears it.',
    },
    'fatigue-breaks': {
      label: 'Fatigue break points',
      unit: 'fatigue',
      most: 30,
      minor: true,
      hint: 'Fatigue belongs to the parent game, so you set it.',
    },
  },
  conditions: {
    spirit: whole({
      label: 'Spirit following',
      lasts: 'character',
      hint: 'Its level',
      min: 0,
      max: HIGHEST_LEVEL,
      default: '0',
    }),
    cap: { ...THROW_INPUTS.cap, hint: 'For every Spell Level' },
    shape: optional(choice({ label: 'Present shape', lasts: 'character', options: FORMS })),
  },
  lists: {
    spells: { noun: 'spell', fields: SPELL_FIELDS, unique: true },
    media: {
      noun: 'sprig',
      fields: {
        cycle: cycleInput(),
        bonus: whole({ label: 'Bonus', lasts: 'target', ...BONUS_LIMITS }),
        fresh: optional(whole({ label: 'Bonus when fresh', lasts: 'target', ...BONUS_LIMITS })),
      },
      title: sprigTitle,
    },
  },
  example: {
    values: { name: 'Bryn', drl: '4.5', 'sp-total': '40', ip: '120', culture: 'woodlands', chmod: '2', capacity: '8' },
    moves: [
      { action: 'learn', values: { command: '1', cycle: 'sered' } },
      { action: 'learn', values: { name: 'Counterspell', level: '2', cycle: 'druid' } },
      { action: 'media', values: { cycle: 'druid', harvest: 'golden-sickle' } },
      { action: 'new-moon' },
      { action: 'media', values: { cycle: 'sered', harvest: 'sickle' } },
      { action: 'media', values: { cycle: 'sered', harvest: 'picked' } },
    ],
  },

  timePasses: ({ values }, { midnights }) => ({
    ist: 0,
    ...(midnights > 0 && { ip: toAmount(fractionOf(values.ip).div(2n ** BigInt(Math.min(midnights, MOST_HALVINGS)))) }),
  }),
  events: {
    'new-moon': (state) =>
      itemsOf(state, 'media').map(({ id, fresh, bonus }) => ({
        do: 'edit',
        list: 'media',
        id,
        values: { fresh: fresh ?? bonus, bonus: Math.max(0, numberOf(bonus) - 1) },
      })),
  },
  wait: LONG_WAIT,
  claims: claimMoons,
  consequences: ({ values }) => (values.spirit && numberOf(values.ip) <= 0 ? { spirit: 0, cap: null } : undefined),

  workOut: (sheet, state) => ({
    'sp-breaks': spBreakPoints({ sp: sheet.sp, total: sheet['sp-total'] ?? 0 }),
    penalty:
      sheet.capacity === undefined ? 0 : overlearning({ ...repertoireOf(sheet), capacity: sheet.capacity }).penalty,
    'forms-used': (Object.keys(FORMS) as AnimalForm[]).filter((form) => state.values[`${form}-day`] === today(state)),
  }),
  attention: ({ spirit, sp, 'sp-breaks': breaks }) => [
    spirit > 0 && { text: `A level ${spirit} spirit follows you.`, move: { label: 'Dismiss', action: 'dismiss' } },
    breaks > 0 &&
      (sp > 0
        ? {
            text: `Below 1/${formatNumber(2 ** breaks)} of your SP: −${breaks} on every Throw.`,
            ruling: 'druid/sp-break-points',
          }
        : { text: `No SP left: ${formatCount(breaks, 'break point')}, as with 1 SP.`, ruling: 'druid/no-sp-left' }),
  ],
});
