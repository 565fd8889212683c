// Actions for gaining abilities and for taking taboos, which reset the price of a level.
import { choice, flag, type Form, optional, phrase, rollTotal, whole } from '../../calculator';
import type { Input, Values } from '../../calculator/input';
import { formatCount, formatSigned } from '../../text/format';
import { actionsFor } from '../../play/action';
import { withName } from '../../play/inputs';
import { sameName } from '../../journal/state';
import {
  ABILITIES,
  abilityAt,
  type AbilityId,
  abilityRule,
  INT_DICE_PER_LEVEL,
  OWN_TABLE_LEVELS,
  SECOND_SIGHT_OPTIONS,
  USUAL_CONCEALMENTS,
} from '../abilities';
import { abilityCost, INT_WORTH } from '../ability-cost';
import { CULTS } from '../cults';
import { choicesOf, levelOf, MOST_LEVELS, MOST_POINTS, type ShamanSheet, type Stat, STATS } from './sheet';
import { adjustCounters } from './spending';
import { ABILITY, TABOO_FIELDS } from './system';

const action = actionsFor<ShamanSheet>();

const ALL_STATS = Object.keys(STATS) as Stat[];

/** An optional text input with a list of suggestions. */
function withSuggestions(input: Input<string>, suggestions: readonly string[]): Input<string | undefined> {
  const options = suggestions.map((value) => ({ value, label: value }));
  return optional({ ...input, control: { kind: 'text', keyboard: 'text', wide: true, options } });
}

function parseValue<T>(input: Input<T>, text = ''): T | undefined {
  const parsed = input.parse(text);
  return 'value' in parsed ? parsed.value : undefined;
}

/** The options of Enhanced Second Sight that are not yet taken and whose prerequisite is met. */
function sightOptions(taken: readonly string[]): Record<string, string> {
  const has = (number: number) => taken.includes(SECOND_SIGHT_OPTIONS[number - 1]?.sees ?? '');
  const available = SECOND_SIGHT_OPTIONS.filter(({ sees, needs }) => !taken.includes(sees) && (!needs || has(needs)));
  return Object.fromEntries(available.map(({ id, sees }) => [id, sees]));
}

/** The input for what the next level of this ability lets the player choose or roll. It is always optional. */
function choiceInput(sheet: ShamanSheet, ability: AbilityId | undefined): Input | undefined {
  const taken = ability ? choicesOf(sheet, ability) : [];
  switch (ability) {
    case 'conceal-fetch':
      return withSuggestions(
        phrase({ label: 'Hidden from', lasts: 'target' }),
        USUAL_CONCEALMENTS.filter((sight) => !taken.includes(sight)),
      );
    case 'enhanced-second-sight':
      return optional(choice({ label: 'You will see', lasts: 'target', options: sightOptions(taken) }));
    case 'mind-expansion':
      return optional(rollTotal({ label: 'Pseudo-INT', dice: { count: INT_DICE_PER_LEVEL, sides: 6 } }));
    case 'possession':
      return levelOf(sheet, ability) < OWN_TABLE_LEVELS
        ? undefined
        : optional(phrase({ label: 'Hit location table', lasts: 'target' }));
    case 'spirit-affinity':
      return withSuggestions(phrase({ label: 'Rune or kind of spirit', lasts: 'target', hint: 'As Death, or Ghost' }), [
        ...new Set(taken),
      ]);
    default:
      return undefined;
  }
}

function describeChoice(ability: AbilityId, chosen: unknown): string | undefined {
  if (chosen === undefined) return undefined;
  if (ability === 'mind-expansion') return `${chosen} pseudo-INT`;
  const option = ability === 'enhanced-second-sight' ? SECOND_SIGHT_OPTIONS.find(({ id }) => id === chosen) : undefined;
  return option?.sees ?? String(chosen);
}

function statInput(sheet: ShamanSheet, stat: Stat): Input<number> {
  const hint = [sheet[stat] !== undefined && `Now ${sheet[stat]}`, stat === 'int' && `Worth ${INT_WORTH} each`];
  return whole({
    label: STATS[stat],
    lasts: 'target',
    hint: hint.filter(Boolean).join('. '),
    min: 0,
    max: MOST_POINTS,
    default: '0',
  });
}

const points = (count: number) => formatCount(count, 'stat point');

export const gain = action({
  title: ({ sheet: { next } }) => `Gain a level: ${next > 0 ? points(next) : 'free'}`,
  rule: 'shaman/gaining-abilities',
  inputs({ sheet }, given) {
    const chosen = choiceInput(sheet, parseValue(ABILITY, given.ability));
    return {
      ability: ABILITY,
      ...(chosen && { choice: chosen }),
      ...Object.fromEntries(ALL_STATS.map((stat) => [stat, statInput(sheet, stat)])),
      earlier: flag({ label: 'Gained before play', lasts: 'character', hint: 'Nothing to pay' }),
    };
  },
  target: { input: 'ability' },
  plan({ sheet, form: typedForm, id }) {
    const form = typedForm as Form;
    const price = typedForm.peek('earlier') ? 0 : sheet.next;
    const payments = ALL_STATS.map((stat) => ({ stat, count: Number(form.peek(stat) ?? 0) })).filter(
      ({ count }) => count > 0,
    );
    form.onlyIf(price > 0 || payments.length > 0, ...ALL_STATS);
    const ability = typedForm.need('ability')?.ability;
    if (!ability) return undefined;

    const level = levelOf(sheet, ability) + 1;
    const { name, perLevel } = ABILITIES[ability];
    if (level > MOST_LEVELS) return { impossible: `A sheet holds at most ${MOST_LEVELS} levels of one ability.` };
    const { effects, warnings = [] } = abilityAt({ ability, level, fetchPow: sheet['fetch-pow'] });
    form.note('ability', `${perLevel} At level ${level}, ${effects[0]?.label.toLowerCase()}: ${effects[0]?.text}.`);
    for (const { stat, count } of payments) {
      if (count > (sheet[stat] ?? Infinity)) form.refuse(stat, `Give up ${sheet[stat]} at most.`);
    }
    const worth = payments.reduce((sum, { stat, count }) => sum + count * (stat === 'int' ? INT_WORTH : 1), 0);
    if (worth < price) return { impossible: `${name} ${level} costs ${points(price)}: give up ${price - worth} more.` };

    const itemId = withName(sheet.abilities, ability)?.id ?? id;
    const text = describeChoice(ability, form.fields.choice?.value);
    const lowered = payments.filter(({ stat }) => sheet[stat] !== undefined);
    return {
      verb: 'Gain',
      story: 'Gained',
      effects: [
        // `add` does nothing if the ability exists, but keeps this level valid if an earlier one is undone.
        { do: 'add', list: 'abilities', id: itemId, values: { name: ability, level: 0 } },
        { do: 'raise', list: 'abilities', id: itemId, values: { level: 1 } },
        text !== undefined && { do: 'add', list: 'choices', id, values: { ability, text } },
        adjustCounters(Object.fromEntries(lowered.map(({ stat, count }) => [stat, -count]))),
      ],
      also: [
        `${name} ${level}${text ? ` (${text})` : ''}`,
        ...payments.map(({ stat, count }) => `${formatSigned(-count)} ${STATS[stat]}`),
        worth === 0 && (typedForm.peek('earlier') ? 'before play' : 'free'),
      ],
      warnings: [
        ...warnings,
        worth > price && { text: `That is ${points(worth - price)} more than the price.`, rule: abilityRule(ability) },
      ],
    };
  },
});

const CULT = optional(
  choice({
    label: 'A cult’s taboos',
    lasts: 'target',
    none: 'None: one of your own',
    options: Object.fromEntries(CULTS.map(([id, name]) => [id, name])),
  }),
);

/** The chosen cult's taboos that the shaman has not yet taken. */
function cultTaboos({ taboos }: ShamanSheet, given: Values): string[] {
  const [, , ...required] = CULTS.find(([id]) => id === parseValue(CULT, given.cult)) ?? [];
  return required.filter((text) => !taboos.some((taken) => sameName(taken.text, text)));
}

export const taboo = action({
  title: 'Take a taboo',
  rule: 'shaman/taboos',
  target: { input: 'cult' },
  inputs: ({ sheet }, given) => ({
    cult: CULT,
    text: withSuggestions(TABOO_FIELDS.text, cultTaboos(sheet, given)),
    'after-taboo': TABOO_FIELDS['after-taboo'],
  }),
  plan({ sheet, form, given, id }) {
    const { cult, text, 'after-taboo': ruling } = form.need('cult', 'text', 'after-taboo') ?? {};
    const texts = text ? [text] : cultTaboos(sheet, given);
    if (cult && texts.length === 0) return { impossible: `${sheet.name} has all of that cult’s taboos.` };
    if (!ruling || texts.length === 0) return void form.ask('text');
    if (!text && texts.length > 1) form.note('text', 'Left blank, all of these are taken');

    const { next } = abilityCost({
      steps: [...sheet.steps, ...texts.map(() => 'taboo' as const)],
      afterTaboo: [...sheet.taboos.map((taken) => taken['after-taboo']), ...texts.map(() => ruling)],
    });
    return {
      verb: texts.length > 1 ? `Take ${texts.length} taboos` : 'Take the taboo',
      story: `Took ${texts.length > 1 ? 'the taboos' : 'the taboo'} ${texts.map((each) => `“${each}”`).join(' and ')}`,
      effects: texts.map((each, index) => ({
        do: 'add',
        list: 'taboos',
        id: `${id}.${index}`,
        values: { text: each, 'after-taboo': ruling },
      })),
      also: [`the next level ${next > 0 ? `costs ${points(next)}` : 'is free'}`],
    };
  },
});
