import type { Inputs } from '../../calculator/input';
import { type Actions, actionsFor, type Actor } from '../../play/action';
import { withName } from '../../play/inputs';
import beastCalculator from '../calculators/beast';
import beckonCalculator from '../calculators/beckon';
import ghostCalculator from '../calculators/ghost';
import mortalCalculator from '../calculators/mortal';
import { WILLPOWER_PER_CALL } from '../rituals';
import {
  askForTraits,
  summonedNameInput,
  dicePool,
  isGood,
  addSummonedEffects,
  missingTraitInputs,
  TRAIT_BY_INPUT,
  paidAttempt,
  withinAspect,
} from './attempts';
import { pool } from './pool-rituals';
import { research } from './research';
import type { SummoningSheet } from './system';

const action = actionsFor<SummoningSheet>();

const nameAndTraitInputs = (actor: Actor<SummoningSheet>): Inputs => ({
  name: summonedNameInput(actor),
  ...missingTraitInputs(actor),
});

const latestBeastNamed = ({ summoned }: SummoningSheet, name: unknown) =>
  withName(summoned.filter(({ kind }) => kind === 'beast').toReversed(), name as string | undefined);

const beast = action({
  title: (_, { rolling, name }) => (rolling === 'command' ? `Command ${name || 'a beast'}` : 'Call a beast'),
  tool: ['beast', beastCalculator],
  inputs: (actor, { rolling }): Inputs => ({
    name: summonedNameInput(actor, rolling === 'command' ? 'beast' : undefined),
    ...missingTraitInputs(actor),
  }),
  hidesLeads: true,
  // In this calculator alone, `essence` is the summoner's. It sets the range of the call.
  traits: { ...TRAIT_BY_INPUT, essence: 'essence' },
  fills({ sheet }, form) {
    const { control, intelligence } = latestBeastNamed(sheet, form.peek('name')) ?? {};
    const [call, command] = [dicePool(sheet, form, 'call'), dicePool(sheet, form, 'command')];
    return { pool: call, 'command-pool': command, control, intelligence };
  },
  target: { input: 'name', task: ['rolling'] },
  plan(attempt) {
    const { form, given, input, result } = attempt;
    const commands = input<string>('rolling') === 'command';
    const [who, works] = [input<string>('name') ?? 'a beast', isGood(attempt)];
    askForTraits(form, commands ? 'command' : 'call');
    if (commands) {
      const plan = paidAttempt(attempt, { verb: 'Command', aim: `command ${who}`, works, words: 'it obeys' });
      return withinAspect(attempt, 'beasts', plan);
    }
    // Commanding is a separate roll, made after the beast arrives, so its inputs are hidden unless given.
    form.onlyIf(false, ...['words', 'order', 'intelligence', 'command-pool'].filter((name) => !given[name]));
    const plan = paidAttempt(attempt, {
      verb: 'Call',
      aim: `call ${who}`,
      works,
      willpower: WILLPOWER_PER_CALL,
      gains: addSummonedEffects(attempt, 'beast', { control: input('control'), intelligence: input('intelligence') }),
      words: `it comes in ${result('minutes')?.value} minutes`,
    });
    return withinAspect(attempt, 'beasts', plan);
  },
});

const mortal = action({
  title: 'Summon a mortal',
  tool: ['mortal', mortalCalculator],
  inputs: nameAndTraitInputs,
  traits: TRAIT_BY_INPUT,
  fills: ({ sheet }, form) => ({ pool: dicePool(sheet, form, 'mortal') }),
  plan(attempt) {
    const { form, input, result } = attempt;
    askForTraits(form, 'mortal');
    // With no success there is nothing to resist.
    const works = result('successes')?.value === 0 ? false : isGood(attempt, 'compulsion');
    const plan = paidAttempt(attempt, {
      verb: 'Summon',
      aim: `summon ${input<string>('name') ?? 'a mortal'}`,
      works: result('resist') && works,
      gains: addSummonedEffects(attempt, 'mortal'),
      words: `the compulsion is ${result('compulsion')?.text?.toLowerCase()}`,
    });
    return withinAspect(attempt, 'mortals', plan);
  },
});

const ghost = action({
  title: 'Summon a ghost',
  tool: ['ghost', ghostCalculator],
  inputs: (actor): Inputs => ({ name: summonedNameInput(actor) }),
  traits: { charisma: 'charisma', occult: 'occult' },
  plan(attempt) {
    const uninvited = attempt.result('uninvited');
    const plan = paidAttempt(attempt, {
      verb: 'Summon',
      aim: `summon ${attempt.input<string>('name') ?? 'a ghost'}`,
      works: isGood(attempt),
      gains: addSummonedEffects(attempt, 'ghost'),
      words: 'it comes',
    });
    const also = uninvited?.value ? [`${uninvited.text} uninvited ghosts come`] : plan.also;
    return withinAspect(attempt, 'ghosts', { ...plan, also });
  },
});

const beckon = action({
  title: 'Beckon a spirit',
  tool: ['beckon', beckonCalculator],
  inputs: nameAndTraitInputs,
  traits: TRAIT_BY_INPUT,
  fills: ({ sheet }, form) => ({ pool: dicePool(sheet, form, 'beckon') }),
  plan(attempt) {
    askForTraits(attempt.form, 'beckon');
    const plan = paidAttempt(attempt, {
      verb: 'Beckon',
      aim: `beckon ${attempt.input<string>('name') ?? 'a spirit'}`,
      works: isGood(attempt, 'spirit'),
      gains: addSummonedEffects(attempt, 'spirit'),
      words: 'it appears',
    });
    return withinAspect(attempt, 'spirits', plan);
  },
});

export default { beast, pool, mortal, ghost, beckon, 'demon-research': research } satisfies Actions;
