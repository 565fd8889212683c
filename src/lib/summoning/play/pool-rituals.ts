// Single-roll rituals: summon or banish a demon, summon an elemental, command a beast, or any other use of the Art.
import { choice, type Form, optional, whole } from '../../calculator';
import type { Inputs } from '../../calculator/input';
import { formatCount } from '../../text/format';
import { actionsFor, type Plan } from '../../play/action';
import { DAY, withName } from '../../play/inputs';
import poolCalculator from '../calculators/pool';
import { ELEMENTAL_DAYS, RITUALS } from '../rituals';
import {
  askForTraits,
  type Attempt,
  summonedNameInput,
  dicePool,
  isGood,
  addSummonedEffects,
  missingTraitInputs,
  TRAIT_BY_INPUT,
  paidAttempt,
  withinAspect,
} from './attempts';
import type { RitualId } from './pools';
import type { Kind, SummoningSheet } from './system';

const chosenRitual = (form: Form) => (form.peek('ritual') ?? 'art') as RitualId;

const TARGET_KIND: Partial<Record<string, Kind>> = { banish: 'demon', command: 'beast' };

function summonElemental(attempt: Attempt, name?: string): Plan {
  const { sheet, form, input } = attempt;
  const isSeason = input<string>('term') === 'season';
  const given = input('service');
  if (given !== undefined && given < sheet.day) form.refuse('service', `Use day ${sheet.day} or later.`);
  const lastDay = given ?? (isSeason ? undefined : sheet.day + ELEMENTAL_DAYS.service);
  form.onlyIf(isSeason || given !== undefined, 'service');
  const service = lastDay === undefined ? undefined : { days: lastDay - sheet.day };
  const kept = addSummonedEffects(attempt, 'elemental', { truce: { days: ELEMENTAL_DAYS.truce }, service });
  return paidAttempt(attempt, {
    verb: 'Summon',
    aim: `summon ${name ?? 'an elemental'}`,
    works: isGood(attempt),
    gains: name ? [...kept, { do: 'event', name: 'truce-begins' }] : [],
    // The text gives a duration, because undoing an earlier wait changes the day of this entry and its terms.
    words:
      name && service
        ? `it comes, to serve ${service.days > 0 ? `for ${formatCount(service.days, 'day')}` : 'today'}`
        : 'it comes',
  });
}

function banish(attempt: Attempt, name?: string): Plan {
  const demons = attempt.sheet.summoned.filter(({ kind }) => kind === 'demon' || kind === 'other');
  const demon = withName(demons, name);
  const unknownDemonText = `No demon called ${name} is on the sheet. This ritual banishes only one that you summoned.`;
  return {
    ...paidAttempt(attempt, {
      verb: 'Banish',
      aim: `banish ${demon?.name ?? name ?? 'a demon'}`,
      works: isGood(attempt),
      gains: demon && [{ do: 'remove', list: 'summoned', id: demon.id }],
      words: 'it returns to Malfeas',
    }),
    warnings: [Boolean(name && !demon) && { text: unknownDemonText, rule: RITUALS.banish.rule }],
  };
}

export const pool = actionsFor<SummoningSheet>()({
  title: (_, { ritual = '', name }) =>
    ({ demon: 'Summon a demon', banish: `Banish ${name || 'a demon'}`, elemental: 'Summon an elemental' })[ritual] ??
    'Roll a pool',
  tool: ['pool', poolCalculator],
  inputs: (actor, { ritual = '' }): Inputs => ({
    name: summonedNameInput(actor, Object.hasOwn(TARGET_KIND, ritual) ? TARGET_KIND[ritual] : undefined),
    term: choice({
      label: 'It will serve',
      lasts: 'target',
      options: { week: 'A week', season: 'A season’s task' },
      default: 'week',
    }),
    service: optional(whole({ label: 'Until day', lasts: 'target', hint: 'By your calendar', ...DAY })),
    ...missingTraitInputs(actor),
  }),
  folds: () => [{ title: 'Another difficulty', inputs: ['difficulty'] }],
  hidesLeads: true,
  traits: TRAIT_BY_INPUT,
  fills: ({ sheet }, form) => ({ pool: dicePool(sheet, form, chosenRitual(form)) }),
  plan(attempt) {
    const { form, input } = attempt;
    const [ritual, name, works] = [chosenRitual(form), input<string>('name'), isGood(attempt)];
    askForTraits(form, ritual);
    form.unfoldIf(ritual === 'art' || ritual === 'command', 'difficulty');
    form.onlyIf(ritual === 'elemental' && Boolean(name), 'term', 'service');
    if (ritual === 'elemental') return withinAspect(attempt, 'elementals', summonElemental(attempt, name));
    if (ritual === 'banish') return withinAspect(attempt, 'demons', banish(attempt, name));
    if (ritual === 'command') {
      const aim = `command ${name ?? 'a beast'}`;
      return withinAspect(attempt, 'beasts', paidAttempt(attempt, { verb: 'Command', aim, works, words: 'it obeys' }));
    }
    const isDemon = ritual === 'demon';
    const plan = paidAttempt(attempt, {
      verb: isDemon || name ? 'Summon' : 'Use the Art',
      aim: isDemon || name ? `summon ${name ?? 'a demon'}` : 'use the Art',
      works,
      gains: addSummonedEffects(attempt, isDemon ? 'demon' : 'other'),
      words: isDemon || name ? 'it comes' : 'it works',
    });
    return isDemon ? withinAspect(attempt, 'demons', plan) : plan;
  },
});
