import { optional, phrase, whole } from '../calculator';
import { Form } from '../calculator/form';
import type { Values } from '../calculator/input';
import { formatSum } from '../dice/sum';
import { about, type CardKinds, defineCardKind, fact, resultText } from '../game-table/card-kind';
import { MODIFIER_INPUTS, soughtDice, soughtDifficulty, SPIRIT_INPUTS } from './calculators/_sought';
import { MOST_COMBAT_MP } from './limits';
import { SPELL_FIELDS } from './play/magic-lists';
import { RARITIES } from './rarity';
import { type SpiritId, SPIRITS } from './spirits';

const { spirit, rarity, size, modifier, dice } = SPIRIT_INPUTS;
const { difficulty, strange, weaker } = MODIFIER_INPUTS;

/** A spirit with fixed MP and no dice is sought as if its MP were a bonus. */
const searchValues = ({ mp, ...card }: Values): Values => ({
  ...card,
  dice: card.dice || (card.spirit ? undefined : mp),
  rarity: card.spirit ? undefined : card.rarity || 'common',
  'spirit-mp': mp,
});

const searchForm = (card: Values) => new Form({ ...SPIRIT_INPUTS, ...MODIFIER_INPUTS }, searchValues(card));

function meetValues({ name, mp, ...card }: Values): Values {
  const rolled = mp ? undefined : soughtDice(searchForm(card));
  return { name, mp, dice: rolled && formatSum(rolled) };
}

const against =
  (input: string) =>
  ({ name, mp }: Values) =>
    mp ? { name, [input]: mp } : undefined;

const spiritCard = defineCardKind({
  label: 'Spirit',
  inputs: {
    spirit: { ...spirit, label: 'Based on' },
    size,
    modifier,
    dice: optional({ ...dice, label: 'MP dice', hint: 'As 3d6+6' }),
    mp: optional(whole({ label: 'MP', lasts: 'target', hint: 'If they are fixed', min: 1, max: MOST_COMBAT_MP })),
    rarity: { ...rarity, default: 'common' },
    difficulty: { ...difficulty, hint: 'In place of its rarity' },
    strange,
    weaker,
    about: about('What it can do'),
  },
  facts(form) {
    const listed = form.peek('spirit');
    const row = listed && SPIRITS[listed];
    form.onlyIf(!row, 'rarity');
    form.onlyIf(Boolean(row?.per) && !form.peek('dice'), 'size');
    form.onlyIf(row?.modifier === 'unknown' && !form.peek('dice'), 'modifier');
    form.onlyIf(Boolean(row || form.peek('strange') || form.peek('weaker')), 'strange', 'weaker');
    const search = searchForm(form.values);
    const [sought, rolled] = [soughtDifficulty(search), soughtDice(search)];
    if (form.peek('dice') && search.fields.dice.error) form.refuse('dice', search.fields.dice.error);
    const found = sought && 'difficulty' in sought ? sought : undefined;
    return [
      fact('MP', form.peek('mp') ?? (rolled && formatSum(rolled))),
      fact('Difficulty', found?.difficulty),
      fact('Rarity', found?.rarity && RARITIES[found.rarity].label),
      fact('Based on', row?.label),
    ];
  },
  uses: [
    { action: 'meet', label: 'Meet', values: meetValues },
    { action: 'rarity', label: 'Search', values: searchValues },
    { action: 'spirit-combat', values: against('enemy') },
    { action: 'banish-spirit', values: against('enemy') },
    { action: 'hide-soul', values: against('enemy') },
    { action: 'resistance-roll', values: against('passive') },
    { action: 'trap', values: ({ name, mp }) => ({ name, mp }) },
  ],
  fromResult: {
    rarity(values, outcome) {
      const listed = outcome.fields.spirit?.value as SpiritId | undefined;
      return { ...values, name: listed && SPIRITS[listed].label, mp: resultText(outcome, 'found-mp') };
    },
    'spirit-combat': ({ enemy }) => ({ mp: enemy }),
  },
  fromItem: { foes: () => ({}), spirits: () => ({}) },
});

const node = defineCardKind({
  label: 'Node',
  inputs: {
    runes: phrase({ label: 'Runes', lasts: 'target', most: 1000 }),
    place: optional(phrase({ label: 'Place', lasts: 'target' })),
  },
  facts: (form) => [fact('Runes', form.need('runes')?.runes), fact('Place', form.peek('place'))],
  uses: [{ action: 'node', label: 'Add to a sheet', values: ({ name, runes }) => ({ name, runes }) }],
  fromResult: { node: (_, { results }) => ({ runes: results.find(({ name }) => name === 'runes')?.text }) },
  fromItem: { nodes: () => ({}) },
});

const { points, variable, attack } = SPELL_FIELDS;

const spell = defineCardKind({
  label: 'Spell',
  inputs: { points, variable, attack, about: about('What it does') },
  facts: (form) => [
    fact('Points', form.need('points')?.points),
    fact(
      'Kind',
      [form.peek('variable') && 'Variable', form.peek('attack') && 'Attack'].filter(Boolean).join(', ') || undefined,
    ),
  ],
  uses: [{ action: 'learn', label: 'Teach', values: (card) => card }],
  fromItem: { spells: () => ({}) },
});

export default { spirit: spiritCard, node, spell } satisfies CardKinds;
