import { fetishPrice, type FetishRequest } from '../fetish';
import { powRange, rollPow } from '../intensity';
import { splitImpossible, choice, defineCalculator, figure, textResult } from '../../calculator';
import { formatSum } from '../../dice/sum';
import { commandLead, describeRange, intensityInput, powRoll } from './_spirit';

export default defineCalculator({
  title: 'Fetish price',
  summary: 'The silver and Improvement Rolls to buy, upgrade or swap a spirit in a fetish, and the new spirit’s POW.',
  aliases: ['fetish cost', 'buy a spirit', 'upgrade a fetish', 'swap a spirit'],
  rule: 'binding/gaining-fetishes',
  inputs: {
    action: choice({
      label: 'You want to',
      lasts: 'target',
      options: { buy: 'Buy', upgrade: 'Upgrade', swap: 'Swap' },
    }),
    from: intensityInput({ label: 'From Intensity', hint: 'The spirit you have' }),
    intensity: intensityInput({ label: 'Intensity', hint: 'The spirit you want' }),
    roll: powRoll,
  },
  results: ['silver', 'irs', 'pow', 'range'],
  example: { action: 'buy', intensity: '2' },
  presets: [
    { label: 'Upgrade a Nature spirit', values: { action: 'upgrade', from: '2', intensity: '3' } },
    { label: 'Swap a Guardian spirit', values: { action: 'swap', intensity: '1' } },
  ],
  answer(form) {
    const action = form.need('action')?.action;
    form.onlyIf(action === 'upgrade', 'from');
    const wanted = form.need('intensity');
    const held = action === 'upgrade' ? form.need('from') : undefined;
    const request: FetishRequest | undefined =
      action === 'upgrade'
        ? wanted && held && { action, ...wanted, ...held }
        : action && wanted && { action, ...wanted };
    const [price, impossible] = splitImpossible(request && fetishPrice(request));

    const spirit = impossible ? undefined : wanted;
    const range = spirit && powRange(spirit);
    const roll = form.peek('roll');
    const rolled = spirit && roll ? rollPow({ ...spirit, roll }) : undefined;

    return {
      impossible,
      results: [
        figure('silver', 'Silver', price?.silver, { main: true }),
        figure('irs', 'IRs', price?.irs, { main: true, note: price && 'Improvement Rolls' }),
        rolled && figure('pow', 'Its POW', rolled.pow, { main: true }),
        range && textResult('range', 'POW range', describeRange(range), { main: !rolled, note: formatSum(range.dice) }),
      ],
      worked: [price, range, rolled],
      leads: [rolled && commandLead(rolled.pow)],
    };
  },
});
