import { choice, defineCalculator, type Listing, odds, optional, whole } from '../../calculator';
import { judgeRoll, poolOdds, successDistribution } from '../pool';
import { demonDifficulty, elementalTerms, RITUALS } from '../rituals';
import {
  botchResult,
  dotsInput,
  poolInput,
  readRoll,
  ritualListing,
  ROLL_INPUTS,
  successChart,
  successesResult,
  verdictResult,
} from './_roll';

const RITUAL_OPTIONS = {
  demon: RITUALS.demon.name,
  banish: RITUALS.banish.name,
  elemental: RITUALS.elemental.name,
  command: RITUALS.command.name,
};

function elementalTermsListing(resources: number): Listing {
  return {
    title: 'The elemental’s terms',
    items: [
      { term: 'Payment', text: `is made once: goods worth Resources ${resources}, or a favour.` },
      { term: 'Service', text: 'lasts up to a week at your side, or up to a season at one task.' },
      {
        term: 'A truce',
        text: 'keeps it from acting against you for a day and a night, unless the summoning mistreats it.',
      },
    ],
  };
}

export default defineCalculator({
  title: 'Dice pool',
  summary:
    'The odds of any pool of d10s against a difficulty, its successes and botches, with demons and elementals built in.',
  aliases: [
    'exalted dice roller',
    'count successes',
    'botch odds',
    'summon a demon',
    'banish a demon',
    'summon an elemental',
  ],
  rule: 'summoning/dice-pools',
  inputs: {
    ritual: optional(choice({ label: 'Ritual', lasts: 'target', options: RITUAL_OPTIONS, none: 'Any roll' })),
    pool: poolInput({ hint: 'Attribute + Ability' }),
    difficulty: whole({
      label: 'Difficulty',
      lasts: 'target',
      hint: 'Successes needed',
      min: 1,
      max: 250,
      follows: 'the ritual’s',
    }),
    essence: dotsInput({ label: 'Its Essence', lasts: 'target' }),
    ...ROLL_INPUTS,
  },
  target: { input: 'ritual', otherwise: ['difficulty'] },
  results: ['result', 'successes', 'odds', 'botch'],
  example: { pool: '6', difficulty: '3' },
  presets: [
    { label: 'First Circle demon', values: { ritual: 'demon' }, keepsCharacter: true },
    { label: 'Banishing', values: { ritual: 'banish' }, keepsCharacter: true },
    { label: 'Elemental', values: { ritual: 'elemental', essence: '3' }, keepsCharacter: true },
  ],
  answer(form) {
    const chosen = form.need('ritual');
    const ritual = chosen?.ritual;
    form.onlyIf(ritual === 'elemental', 'essence');
    const elemental = ritual === 'elemental' ? form.need('essence') : undefined;
    const terms = elemental && elementalTerms(elemental);
    const usual = ritual === 'demon' || ritual === 'banish' ? demonDifficulty({ ritual }) : terms;
    form.follow('difficulty', usual?.difficulty);

    const pool = form.need('pool')?.pool;
    // An elemental's difficulty follows from its Essence, so the form asks for that instead.
    const difficulty = ritual === 'elemental' ? form.peek('difficulty') : form.need('difficulty')?.difficulty;
    const chances = pool && difficulty ? poolOdds({ pool, difficulty }) : undefined;
    const roll = readRoll(form, pool);
    const verdict = roll && difficulty ? judgeRoll({ ...roll, difficulty }) : undefined;
    const changed = usual && difficulty !== undefined && difficulty !== usual.difficulty;
    if (changed) {
      form.note('difficulty', 'Not this ritual’s', { label: `Use ${usual.difficulty}`, values: { difficulty: '' } });
    }

    return {
      results: [
        verdictResult(verdict),
        roll && successesResult(roll, true),
        odds('odds', 'Odds', chances?.odds, { main: true }),
        botchResult(pool, !roll),
      ],
      worked: [usual, chances, roll, verdict],
      warnings: [
        changed && { text: `Difficulty ${difficulty} is used here, in place of this ritual’s ${usual.difficulty}.` },
      ],
      listings: [chosen && ritualListing(RITUALS[ritual ?? 'art']), terms && elementalTermsListing(terms.resources)],
      charts: () => [
        pool !== undefined && successChart(chances?.spread ?? successDistribution(pool), difficulty, roll),
      ],
      leads: [
        // Banishing rolls other traits, so the pool is left blank.
        ritual === 'demon' &&
          verdict?.result === 'success' && {
            label: 'Banish it',
            tool: 'pool',
            values: { ritual: 'banish', pool: undefined },
          },
      ],
    };
  },
});
