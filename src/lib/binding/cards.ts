import { choice, optional } from '../calculator';
import type { Outcome } from '../calculator/calculator';
import type { Values } from '../calculator/input';
import { describeListing } from '../calculator/reports';
import { about, type CardKinds, defineCardKind, fact, resultText } from '../game-table/card-kind';
import { ATTITUDES } from './bind';
import { describeRange, intensityInput, powInput } from './calculators/_spirit';
import { intensityOf, POW_PER_INTENSITY, powRange } from './intensity';

/** Buying and binding roll a d6 for POW, so a spirit of known POW gives them the roll that it came from. */
function gaining({ name, attitude = 'neutral', ...card }: Values): Values {
  if (card.pow === undefined) return { name, attitude, intensity: card.intensity };
  const pow = Number(card.pow);
  const { intensity } = intensityOf({ pow });
  return { name, attitude, intensity: String(intensity), roll: String(pow - intensity * POW_PER_INTENSITY) };
}

const rolled = (values: Values, outcome: Outcome): Values => ({
  ...values,
  pow: resultText(outcome, 'pow') ?? values.pow,
});

const spirit = defineCardKind({
  label: 'Spirit',
  inputs: {
    pow: optional(powInput({ label: 'POW', hint: 'If it is known' })),
    intensity: intensityInput({ label: 'Intensity', follows: 'its POW' }),
    attitude: choice({ label: 'Attitude', lasts: 'target', options: ATTITUDES, default: 'neutral' }),
    about: about('Its benefit'),
  },
  facts(form) {
    const pow = form.peek('pow');
    const fromPow = pow === undefined ? undefined : intensityOf({ pow }).intensity;
    if (fromPow === 0) form.refuse('pow', `POW ${POW_PER_INTENSITY} or less gives no benefit. Use a higher one.`);
    form.follow('intensity', fromPow || undefined);
    const [intensity, attitude] = [form.need('intensity')?.intensity, form.peek('attitude')];
    if (fromPow && intensity && intensity !== fromPow) {
      form.refuse('intensity', `POW ${pow} is Intensity ${fromPow}.`, {
        label: `Use ${fromPow}`,
        values: { intensity: '' },
      });
    }
    return [
      fact('Intensity', intensity),
      fact('POW', pow ?? (intensity && describeRange(powRange({ intensity })))),
      fact('Attitude', attitude && ATTITUDES[attitude].label),
    ];
  },
  uses: [
    { action: 'bind', label: 'Bind', values: gaining },
    // A shaman provides only friendly spirits.
    {
      action: 'fetish',
      label: 'Buy',
      values: (card) => (card.attitude === 'friendly' ? { ...gaining(card), action: 'buy' } : undefined),
    },
  ],
  fromResult: {
    bind: rolled,
    intensity: rolled,
    fetish: (values, outcome) => ({ ...rolled(values, outcome), attitude: 'friendly' }),
    ancestor(values, outcome) {
      const skills = outcome.results.filter(
        ({ name, text }) => text && ['lore', 'persistence', 'combat'].includes(name),
      );
      const block = [
        ...skills.map(({ label, text }) => `${label} ${text}`),
        ...outcome.listings.filter(({ reference }) => !reference).flatMap(describeListing),
      ];
      return { ...rolled(values, outcome), attitude: 'friendly', about: block.join(' · ') };
    },
  },
  fromItem: { fetishes: () => ({}) },
});

export default { spirit } satisfies CardKinds;
