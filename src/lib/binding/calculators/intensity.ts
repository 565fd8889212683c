import { LEAST_ANCESTOR_INTENSITY } from '../ancestor';
import { FETISH_COSTS } from '../fetish';
import { intensityOf, powRange, rollPow } from '../intensity';
import { defineCalculator, figure, type Lead, type Maybe, optional, textResult } from '../../calculator';
import { formatSum } from '../../dice/sum';
import { commandLead, describeRange, intensityInput, MOST_POW, powInput, powRoll } from './_spirit';

/** A known POW is passed on as the d6 roll that produces it, so that the next calculator does not ask for it. */
function leadsFrom({ intensity, min }: { intensity: number; min: number }, pow: number | undefined): Maybe<Lead>[] {
  const values = { intensity: String(intensity), ...(pow && { roll: String(pow - min + 1) }) };
  const priced = intensity <= FETISH_COSTS.length;
  return [
    priced && { label: 'Buy it', tool: 'fetish', values: { action: 'buy', ...values } },
    priced && { label: 'Bind it', tool: 'bind', values },
    priced && intensity >= LEAST_ANCESTOR_INTENSITY && { label: 'As an ancestor', tool: 'ancestor', values },
    pow !== undefined && pow <= MOST_POW && commandLead(pow),
  ];
}

export default defineCalculator({
  title: 'Intensity and POW',
  summary: 'A spirit’s Intensity from its POW, or the range, average and a roll of POW from its Intensity.',
  aliases: ['pow to intensity', 'intensity to pow', 'roll spirit pow', 'how strong is a spirit'],
  rule: 'binding/intensity',
  inputs: {
    pow: powInput({ label: 'POW', hint: 'The spirit’s Power' }),
    intensity: optional(intensityInput({ label: 'Intensity', hint: 'Or start from this', implies: { pow: '' } })),
    roll: powRoll,
  },
  results: ['intensity', 'pow', 'range', 'average', 'dice'],
  example: { pow: '16' },
  answer(form) {
    const given = form.need('intensity');
    const fromIntensity = given?.intensity !== undefined && form.peek('pow') === undefined;
    const spirit = fromIntensity ? undefined : form.need('pow');
    const found = spirit && intensityOf(spirit);

    const intensity = given && (given.intensity ?? found?.intensity);
    const range = intensity ? powRange({ intensity }) : undefined;
    const roll = form.peek('roll');
    const rolled = intensity && roll ? rollPow({ intensity, roll }) : undefined;
    const differs = found && intensity !== undefined && intensity !== found.intensity;
    if (differs) {
      form.note('pow', `That is Intensity ${found.intensity}`, {
        label: 'Use this POW',
        values: { intensity: '', roll: '' },
      });
      form.note('intensity', 'Not that POW’s', { label: 'Use this Intensity', values: { pow: '' } });
    }

    return {
      results: [
        !fromIntensity && figure('intensity', 'Intensity', found?.intensity, { main: true }),
        rolled && figure('pow', 'Rolled POW', rolled.pow, { main: true }),
        range && textResult('range', 'POW range', describeRange(range), { main: true }),
        range &&
          figure('average', 'Average POW', range.average, {
            main: fromIntensity,
            note: `${range.mean}, rounded up`,
          }),
        range && textResult('dice', 'POW dice', formatSum(range.dice)),
      ],
      worked: [found, range, rolled],
      warnings: [
        differs && { text: `The range, average and roll are for Intensity ${intensity}, not for the POW given.` },
      ],
      leads:
        intensity && range
          ? leadsFrom({ intensity, ...range }, rolled?.pow ?? (differs ? undefined : spirit?.pow))
          : [],
    };
  },
});
