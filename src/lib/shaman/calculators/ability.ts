import {
  choice,
  defineCalculator,
  type Lead,
  optional,
  type Result,
  spreadChart,
  whole,
  textResult,
} from '../../calculator';
import { sumSpread } from '../../dice/spread';
import { formatSum } from '../../dice/sum';
import { ABILITIES, abilityAt, type AbilityEffect, type AbilityId } from '../abilities';

const NAMES = Object.fromEntries(Object.entries(ABILITIES).map(([id, { name }]) => [id, name])) as Record<
  AbilityId,
  string
>;

/** The lead from each ability to the calculator that uses it. `input` is the input that receives the level. */
const LEADS: Partial<Record<AbilityId, [label: string, tool: string, input: string]>> = {
  'cure-disease': ['Cure a disease', 'cure-disease', 'mp'],
  'hide-soul': ['Hide from a spirit', 'hide-soul', 'level'],
  'spirit-defense-ability': ['Use it in spirit combat', 'spirit-combat', 'defense'],
  'spirit-mastery': ['Use it in spirit combat', 'spirit-combat', 'mastery'],
};

function leadFor(ability: AbilityId, level: number): Lead | undefined {
  if (ability === 'spirit-affinity') return { label: 'Search with it', tool: 'rarity', values: { affinity: '1' } };
  const lead = LEADS[ability];
  return lead && { label: lead[0], tool: lead[1], values: { [lead[2]]: String(level) } };
}

/** An effect's text is a sentence, dice, or a number with a unit. Only a number gives the result a `value`. */
function effectResult(name: string, effect: AbilityEffect | undefined, main?: boolean): Result {
  const figure = /^\+?([\d,]+)(?=%|$| )/.exec(effect?.text ?? '')?.[1];
  const value = figure === undefined ? undefined : Number(figure.replaceAll(',', ''));
  return textResult(name, effect?.label ?? 'Effect', effect?.text, { main, value });
}

export default defineCalculator({
  title: 'Ability by level',
  summary: 'What any of the 18 shamanic abilities does at a given level, in numbers.',
  aliases: ['shaman abilities', 'ability level', 'shamanic powers', 'what does a level give'],
  rule: 'shaman/gaining-abilities',
  inputs: {
    ability: choice({ label: 'Ability', lasts: 'target', options: NAMES }),
    level: whole({ label: 'Level', lasts: 'target', min: 1, max: 100 }),
    'fetch-pow': optional(
      whole({ label: 'Fetch’s POW', lasts: 'character', hint: 'Sets the radius', min: 1, max: 200 }),
    ),
  },
  results: ['effect', 'effect-2', 'effect-3', 'effect-4', 'effect-5'],
  example: { ability: 'power-within', level: '3' },
  presets: [
    { label: 'Power Within 3', values: { ability: 'power-within', level: '3' } },
    { label: 'Spirit Defense 5', values: { ability: 'spirit-defense-ability', level: '5' } },
  ],
  answer(form) {
    form.onlyIf(form.peek('ability') === 'show-spirit', 'fetch-pow');
    const selection = form.need('ability', 'level');
    const outcome = selection && abilityAt({ ...selection, fetchPow: form.peek('fetch-pow') });
    const [mainEffect, ...others] = outcome?.effects ?? [];
    const dice = mainEffect?.dice;
    return {
      results: [
        effectResult('effect', mainEffect, true),
        ...others.map((effect, at) => effectResult(`effect-${at + 2}`, effect)),
      ],
      worked: [outcome],
      charts: () => [dice && spreadChart(`Odds of each total on ${formatSum(dice)}`, sumSpread(dice))],
      leads: [
        selection && leadFor(selection.ability, selection.level),
        { label: 'Price the next level', tool: 'ability-cost' },
      ],
    };
  },
});
