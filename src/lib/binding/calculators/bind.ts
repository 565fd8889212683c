import { ATTITUDES, bindingTerms, listedBinding, searchDays, strongestBindable } from '../bind';
import {
  splitImpossible,
  choice,
  defineCalculator,
  faces,
  figure,
  flag,
  optional,
  spreadChart,
  textResult,
} from '../../calculator';
import { readTotal, summed, totalInput } from '../../calculator/totals';
import { sumDistribution } from '../../dice/spread';
import { formatSum } from '../../dice/sum';
import { formatCount, formatNumber, formatRange } from '../../text/format';
import { rollPow } from '../intensity';
import { commandLead, intensityInput, powRoll, skillInput } from './_spirit';

export default defineCalculator({
  title: 'Binding a spirit',
  summary:
    'The skill, silver, Improvement Rolls and days it takes to bind a spirit, and the strongest that you can bind.',
  aliases: ['binding cost', 'minimum spirit binding skill', 'days to find a spirit', 'what can I bind'],
  rule: 'binding/binding-spirits',
  inputs: {
    intensity: intensityInput({ label: 'Intensity' }),
    skill: optional(skillInput({ label: 'Your skill', hint: 'Spirit Binding, %' })),
    attitude: choice({ label: 'The spirit’s attitude', lasts: 'target', options: ATTITUDES }),
    double: flag({ label: 'Pay double', lasts: 'target' }),
    faces: faces({ label: 'Days roll', standIn: 'total' }),
    total: totalInput({ label: 'Days in all', min: 1, max: 18 }),
    roll: optional({ ...powRoll, answers: 'faces' }),
  },
  results: ['skill', 'silver', 'irs', 'best', 'days', 'search', 'pow'],
  example: { intensity: '2', attitude: 'neutral' },
  presets: [{ label: 'Friendly, paid double', values: { intensity: '3', attitude: 'friendly', double: '1' } }],
  answer(form) {
    const spirit = form.need('intensity');
    const approach = form.need('attitude', 'double');
    const [listed, impossible] = splitImpossible(spirit && listedBinding(spirit));
    const [terms] = splitImpossible(spirit && approach && bindingTerms({ ...spirit, ...approach }));
    // Only double pay makes the silver depend on the attitude.
    const silver = form.peek('double') === false ? listed?.silver : terms?.silver;

    const skill = form.peek('skill');
    const best = approach && skill !== undefined ? strongestBindable({ skill, ...approach }) : undefined;
    const lacking = terms && skill !== undefined && skill < terms.skill ? terms.skill - skill : undefined;

    const attitude = form.peek('attitude');
    const dice = attitude && ATTITUDES[attitude].days;
    const thrown = readTotal(form, dice?.terms[0] && summed(dice.terms[0], dice.bonus));
    const spread = dice && !impossible ? sumDistribution(dice) : undefined;
    const days = spread && thrown?.total;
    const search = attitude && spread && thrown?.faces && searchDays({ attitude, faces: thrown.faces });
    const roll = form.peek('roll');
    const rolled = listed && roll ? rollPow({ intensity: listed.intensity, roll }) : undefined;

    return {
      impossible,
      results: [
        figure('skill', 'Skill needed', terms?.skill, {
          main: true,
          unit: '%',
          ...(lacking && { note: `you are ${lacking} short`, tone: 'bad' }),
        }),
        figure('silver', 'Silver', silver, { main: true }),
        figure('irs', 'IRs', listed?.irs, { main: true, note: listed && 'Improvement Rolls' }),
        best &&
          figure('best', 'Best you can bind', best.intensity, { note: best.intensity ? 'Intensity' : 'none yet' }),
        days !== undefined && textResult('days', 'The search took', formatCount(days, 'day'), { value: days }),
        rolled && figure('pow', 'Its POW', rolled.pow),
        dice &&
          spread &&
          textResult('search', 'Days to find it', formatRange(spread.min, spread.max), {
            note: `${formatSum(dice)}, ${formatNumber(spread.mean())} on average`,
          }),
      ],
      worked: [terms, best, search, rolled],
      charts: () => [spread && spreadChart('Odds of each number of days', spread, [days])],
      leads: [rolled && commandLead(rolled.pow, form.carry('skill'))],
    };
  },
});
