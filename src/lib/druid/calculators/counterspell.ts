import { decimal, defineCalculator, figure, flag, optional } from '../../calculator';
import { counterspellEffect, counterspellTarget, protectedThrow, protectionMinus } from '../counterspell';
import { formatExact } from '../exact';
import { level } from './_inputs';

export default defineCalculator({
  title: 'Counterspell',
  summary: 'A Counterspell’s level and Throw give how much it subtracts, and what a longer Protection Period costs.',
  aliases: ['subtraction effect', 'protection period', 'block a spell', 'counter magic'],
  rule: 'druid/counterspells',
  inputs: {
    level: level('Spell Level'),
    throw: decimal({
      label: 'Your Throw (T)',
      lasts: 'attempt',
      hint: 'For the Counterspell',
      min: -999,
      max: 999,
      fractions: true,
    }),
    extendable: flag({ label: 'Protection Period', lasts: 'target', hint: 'Learnt with one' }),
    period: optional(
      decimal({ label: 'Seconds of Period', lasts: 'target', min: 0, above: true, max: 120, implies: { deduct: '1' } }),
    ),
    deduct: flag({ label: 'Take its minus', lasts: 'target', hint: 'Untick if it is already in your Throw' }),
  },
  results: ['subtracts', 'target', 'minus'],
  example: { level: '4', throw: '17' },
  answer(form) {
    form.onlyIf(form.peek('extendable') !== false, 'period');
    const spell = form.need('level', 'extendable');
    const needed = spell && counterspellTarget(spell);
    const period = form.peek('period');
    const protection = period && protectionMinus(period);
    form.onlyIf(Boolean(protection ?? form.fields.period.error), 'deduct');
    const given = (!form.peek('deduct') || protection) && form.need('throw', 'deduct');
    const afterMinus = given?.deduct && protection && protectedThrow({ throw: given.throw, minus: protection.minus });
    const effect = spell && given && counterspellEffect({ ...spell, throw: (afterMinus || given).throw });

    return {
      results: [
        figure('subtracts', 'Subtracts', effect?.subtracts, {
          main: true,
          note: effect?.subtracts === 0 ? 'it fails' : undefined,
        }),
        figure('target', 'Succeeds on', needed?.target, { main: true }),
        protection &&
          figure('minus', 'Period’s minus', protection.minus, {
            main: true,
            note: afterMinus ? `leaves a Throw of ${formatExact(afterMinus.throw)}` : 'already in your Throw',
          }),
      ],
      worked: [protection, afterMinus, effect ?? needed],
      leads: [
        needed && {
          label: 'Work out your Throw',
          tool: 'throw',
          values: {
            ...form.carry('level'),
            target: String(needed.target),
            ...(protection?.minus && {
              'other-parameters': String(-protection.minus),
              parameters: String(-protection.minus),
            }),
          },
        },
      ],
    };
  },
});
