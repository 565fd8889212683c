import { choice, flag, optional, whole } from '../calculator';
import type { Values } from '../calculator/input';
import { about, type CardKinds, type CardUse, defineCardKind, fact } from '../game-table/card-kind';
import { dotsInput } from './calculators/_roll';

/** Each kind of being, with the numbers that its ritual asks for. */
const BEINGS = {
  beast: { label: 'Beast', needs: ['control', 'intelligence'] },
  mortal: { label: 'Mortal', needs: ['willpower', 'essence', 'exalt'] },
  demon: { label: 'First Circle demon', needs: [] },
  'second-circle': { label: 'Second Circle demon', needs: ['essence'] },
  elemental: { label: 'Elemental', needs: ['essence'] },
  ghost: { label: 'Ghost', needs: ['years', 'essence'] },
  spirit: { label: 'Spirit', needs: ['essence', 'virtue'] },
} as const;
type Being = keyof typeof BEINGS;

const dots = (label: string) => optional(dotsInput({ label, lasts: 'target' }));
const count = (label: string, max: number) => optional(whole({ label, lasts: 'target', min: 0, max }));

const NUMBERS = {
  essence: dots('Essence'),
  willpower: dots('Willpower'),
  virtue: dots('Virtue'),
  control: count('Control rating', 20),
  intelligence: count('Intelligence', 20),
  years: count('Years dead', 10_000),
  exalt: flag({ label: 'Exalted', lasts: 'target' }),
};

/** The ritual that summons these kinds of being. Only a being's own numbers are passed on. */
const ritual = (action: string, label: string, more: Partial<Record<Being, Values>>): CardUse => ({
  action,
  label,
  values({ name, ...card }) {
    const kind = card.kind as Being;
    const numbers = more[kind] && BEINGS[kind].needs.map((input) => [input, card[input]]);
    return numbers && { name, ...Object.fromEntries(numbers), ...more[kind] };
  },
});

const of = (kind: Being) => (values: Values) => ({ ...values, kind });

const being = defineCardKind({
  label: 'Being',
  inputs: {
    kind: choice({ label: 'It is a', lasts: 'target', options: BEINGS }),
    ...NUMBERS,
    about: about('What it can do'),
  },
  facts(form) {
    const kind = form.need('kind')?.kind;
    const needs: readonly string[] = kind ? BEINGS[kind].needs : [];
    const names = Object.keys(NUMBERS) as (keyof typeof NUMBERS)[];
    form.onlyIf(false, ...names.filter((name) => !needs.includes(name)));
    const numbers = names.map((name) => [NUMBERS[name].label, form.peek(name)] as const);
    return [
      fact('Kind', kind && BEINGS[kind].label),
      ...numbers.map(([label, value]) => fact(label, value === true ? 'Yes' : value)),
    ];
  },
  uses: [
    ritual('beast', 'Call', { beast: { rolling: 'call' } }),
    ritual('mortal', 'Summon', { mortal: {} }),
    ritual('pool', 'Summon', { demon: { ritual: 'demon' }, elemental: { ritual: 'elemental' } }),
    ritual('demon-research', 'Research', { 'second-circle': {} }),
    ritual('ghost', 'Summon', { ghost: {} }),
    ritual('beckon', 'Beckon', { spirit: {} }),
  ],
  fromResult: {
    // In this calculator alone, `essence` is the summoner's.
    beast: ({ control, intelligence }) => ({ kind: 'beast', control, intelligence }),
    mortal: of('mortal'),
    pool: (values) =>
      values.ritual === 'demon' || values.ritual === 'elemental' ? { ...values, kind: values.ritual } : undefined,
    'demon-research': of('second-circle'),
    ghost: of('ghost'),
    beckon: of('spirit'),
  },
  fromItem: {
    summoned: ({ kind }) => (kind === 'other' ? { kind: '' } : {}),
    research: () => ({ kind: 'second-circle' }),
  },
});

export default { being } satisfies CardKinds;
