import { defineCalculator, faces, figure, flag, odds, oddsChart, whole, textResult } from '../../calculator';
import { compelMortal, compulsionOdds, formatBand, GREATEST_DISTANCE, resistancePool } from '../mortals';
import { RITUALS } from '../rituals';
import {
  botchResult,
  countInput,
  dotsInput,
  poolInput,
  readRoll,
  ritualListing,
  ROLL_INPUTS,
  successesResult,
} from './_roll';

export default defineCalculator({
  title: 'Summoning a mortal',
  summary:
    'The dice that a mortal or an Exalt resists with, the odds of each strength of compulsion, and what the two rolls give.',
  aliases: ['summon a person', 'compulsion odds', 'resist a summoning', 'summon an exalt'],
  rule: 'summoning/mortals',
  inputs: {
    willpower: dotsInput({ label: 'Their Willpower', lasts: 'target' }),
    essence: dotsInput({ label: 'Their Essence', lasts: 'target' }),
    exalt: flag({ label: 'They are Exalted', lasts: 'target', hint: 'Harder to summon' }),
    distance: whole({
      label: 'Orientations away',
      lasts: 'target',
      hint: 'East to West is 2',
      min: 0,
      max: GREATEST_DISTANCE,
      default: '0',
    }),
    pool: poolInput({ label: 'Your dice pool', hint: RITUALS.mortal.traits }),
    ...ROLL_INPUTS,
    'resist-faces': faces({ label: 'Their faces', standIn: 'resist-successes', answers: 'faces' }),
    'resist-successes': countInput({ label: 'Their successes', hint: 'From the dice alone' }),
  },
  results: ['compulsion', 'net', 'odds', 'resist', 'successes', 'resisted', 'botch'],
  example: { pool: '7', willpower: '4', essence: '1' },
  answer(form) {
    const target = form.need('willpower', 'essence', 'exalt');
    const resistance = target && resistancePool(target);
    const pool = form.need('pool')?.pool;
    const handicaps = form.need('exalt', 'distance');
    const chances =
      pool && resistance && handicaps ? compulsionOdds({ pool, resist: resistance.dice, ...handicaps }) : undefined;

    const roll = readRoll(form, pool);
    form.onlyIf(Boolean(roll), 'resist-successes', 'resist-faces');
    const theirs = roll && readRoll(form, resistance?.dice, 'resist-faces', 'resist-successes');
    const outcome =
      roll &&
      theirs &&
      handicaps &&
      compelMortal({ ...handicaps, successes: roll.successes, resisted: theirs.successes });
    const compulsion = outcome?.compulsion;
    const effect = roll?.botch ? 'Botch' : outcome && (compulsion?.name ?? 'None');

    return {
      results: [
        roll &&
          textResult('compulsion', 'Compulsion', effect, { main: true, tone: effect && (compulsion ? 'good' : 'bad') }),
        outcome && figure('net', 'Net successes', outcome.net, { main: true }),
        odds('odds', 'Odds', chances?.odds, { main: !roll, note: chances && 'of any compulsion' }),
        figure('resist', 'Dice to resist', resistance?.dice, { main: !outcome }),
        roll && successesResult(roll, !outcome),
        theirs && { ...successesResult(theirs), name: 'resisted', label: 'Their successes' },
        botchResult(pool),
      ],
      worked: [resistance, chances, roll, theirs, outcome],
      listings: [
        compulsion && { title: 'What the target does', items: [{ term: compulsion.name, text: compulsion.text }] },
        ritualListing(RITUALS.mortal),
      ],
      charts: () => [
        chances &&
          oddsChart('Odds of each compulsion, by net successes', [
            { label: 'None', odds: chances.none, marked: Boolean(effect) && !compulsion },
            ...chances.bands.map((band) => ({
              label: `${band.compulsion.name} ${formatBand(band.compulsion)}`,
              odds: band.odds,
              marked: band.compulsion === compulsion,
            })),
          ]),
      ],
    };
  },
});
