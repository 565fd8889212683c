import {
  choice,
  decimal,
  flag,
  type Form,
  forOneAttempt,
  measure,
  optional,
  ratio,
  rollTotal,
  rulingSwitch,
  whole,
} from '../../calculator';
import { OLD_SPEECH_LP } from '../old-speech';
import { PARAMETER_FORMULAS } from '../parameters';
import { SPELL_DICE } from '../spell-dice';
import { DRL, ipSpent, IST, level, SP_BREAKS, spSpent, steppedDecimal } from './_inputs';
import { MEDIUM_INPUTS } from './_medium';
import { OVERLEARNING_INPUTS } from './_overlearning';
import { EXTRA_SP } from '../switches';

export const MEDIUM = ['harvest', 'festival', 'off-cycle', 'moons'] as const;
export const OVERLEARNING = ['spells', 'commands', 'capacity'] as const;
export const PARAMETER = ['amount', 'step', 'formula', 'other-parameters'] as const;

export const MOST_PARAMETER_MINUS = 10_000;

const ZERO_BY_DEFAULT = { min: 0, default: '0' };
const FROM_FOLD = 'what its fold works out, or 0';
const POSITIVE_HINT = 'As a positive number';

export const THROW_INPUTS = {
  drl: DRL,
  level: level('Spell Level'),
  fluency: whole({
    label: 'Old Speech LP',
    lasts: 'character',
    ...ZERO_BY_DEFAULT,
    max: OLD_SPEECH_LP.fluent,
    percent: true,
  }),
  medium: steppedDecimal({
    label: 'Medium’s bonus',
    lasts: 'attempt',
    ...ZERO_BY_DEFAULT,
    max: 100,
    follows: FROM_FOLD,
  }),
  roll: rollTotal({ label: 'Roll (R)', dice: SPELL_DICE, min: -20, max: 40 }),

  sp: spSpent('the base cost'),
  ip: ipSpent('5 × SP'),
  seconds: decimal({
    label: 'Seconds taken',
    lasts: 'attempt',
    hint: 'Such as 4 or 1/4',
    min: 0,
    above: true,
    max: 600,
    fractions: true,
    follows: 'the base time',
  }),
  wanted: optional(
    whole({
      label: '% chance wanted',
      lasts: 'character',
      hint: 'Finds the cheapest SP',
      min: 1,
      max: 100,
      percent: true,
    }),
  ),

  'one-handed': flag({ label: 'One-handed', lasts: 'attempt' }),
  actions: ratio({ label: 'Actions made', lasts: 'attempt', hint: 'Of those required, as 1/2' }),
  materials: ratio({ label: 'Materials used', lasts: 'attempt', hint: 'Of those required' }),
  learnt: ratio({ label: 'Learning done', lasts: 'target', hint: 'Of the hours required' }),

  'char-plus': steppedDecimal({
    label: 'Characteristics +',
    lasts: 'character',
    hint: 'Their pluses, summed',
    ...ZERO_BY_DEFAULT,
    max: 100,
  }),
  'char-minus': steppedDecimal({
    label: 'Characteristics −',
    lasts: 'character',
    hint: POSITIVE_HINT,
    ...ZERO_BY_DEFAULT,
    max: 100,
  }),
  ist: IST,
  'sp-breaks': SP_BREAKS,
  'fatigue-breaks': whole({
    label: 'Fatigue break points',
    lasts: 'character',
    unusual: true,
    ...ZERO_BY_DEFAULT,
    max: 30,
  }),

  target: whole({
    label: 'Success Throw',
    lasts: 'target',
    hint: 'From the spell’s page',
    min: 0,
    max: 200,
    follows: '10 + level',
  }),
  cap: optional(
    whole({
      label: 'Maximum Throw',
      lasts: 'character',
      unusual: true,
      hint: 'Of a summoned spirit',
      min: 0,
      max: 500,
    }),
  ),

  // Casting consumes the sprig, so these inputs last for one attempt.
  ...forOneAttempt(MEDIUM_INPUTS),

  ...OVERLEARNING_INPUTS,
  overlearnt: whole({
    label: 'LL overlearnt',
    lasts: 'character',
    unusual: true,
    hint: 'Worked out, or typed',
    ...ZERO_BY_DEFAULT,
    max: 2000,
    follows: FROM_FOLD,
  }),

  amount: measure({ label: 'Amount wanted', lasts: 'attempt', hint: 'Such as 35, for 35 ft', above: true }),
  step: measure({ label: 'Size of a step', lasts: 'attempt', hint: 'Such as 10, for 10r ft', above: true }),
  formula: choice({ label: 'Minus for n steps', lasts: 'attempt', options: PARAMETER_FORMULAS, default: 'first-paid' }),
  'other-parameters': whole({
    label: 'Others’ minus',
    lasts: 'attempt',
    hint: 'Any other parameters',
    ...ZERO_BY_DEFAULT,
    max: MOST_PARAMETER_MINUS,
  }),
  parameters: whole({
    label: 'Total minus',
    lasts: 'attempt',
    hint: POSITIVE_HINT,
    ...ZERO_BY_DEFAULT,
    max: MOST_PARAMETER_MINUS,
    follows: FROM_FOLD,
  }),

  'extra-sp': rulingSwitch(EXTRA_SP),
};

export type ThrowForm = Form<typeof THROW_INPUTS>;
