import { decimal, defineCalculator, figure, flag, optional } from '../../calculator';
import { counterspellEffect, counterspellTarget, protectionMinus } from '../counterspell';
import { level } from './_inputs';

export default defineCalculator({
  title: 'Counterspell',
  summary: 'A Counterspell’s level and Throw give how much it subtracts, and what a longer Protection Period costs.',
  aliases: ['subtraction effect', 'protection period', 'block a spell', 'counter magic'],
  rule: 'druid/counterspells',
  inputs: {
    level: level('Its Spell Level'),
    throw: decimal({ label: 'Its Throw (T)', hint: 'After every minus', min: -999, max: 999, fractions: true }),
    extendable: flag({ label: 'Protection Period', hint: 'Learnt with one' }),
    period: optional(decimal({ label: 'Seconds of Period', min: 0, above: true, max: 120 })),
  },
  example: { level: '4', throw: '17' },
  answer(form) {
    form.onlyIf(form.peek('extendable') !== false, 'period');
    const spell = form.need('level', 'extendable');
    const needed = spell && counterspellTarget(spell);
    const thrown = form.need('throw');
    const effect = spell && thrown && counterspellEffect({ ...spell, ...thrown });
    const period = form.peek('period');
    const protection = period && protectionMinus(period);

    return {
      results: [
        figure('subtracts', 'Subtracts', effect?.subtracts, {
          main: true,
          note: effect?.subtracts === 0 ? 'it fails' : undefined,
        }),
        figure('target', 'Succeeds on', needed?.target, { main: true }),
        protection && figure('minus', 'Period’s minus', protection.minus, { main: true }),
      ],
      worked: [protection, effect ?? needed],
      leads: [
        needed && {
          label: 'Work out its Throw',
          tool: 'throw',
          values: {
            ...form.carry('level'),
            target: String(needed.target),
            parameters: protection && String(-protection.minus),
          },
        },
      ],
    };
  },
});
