import { defineCalculator, faces, odds, oddsChart, textResult } from '../../calculator';
import { answerPrayer, beckoningOdds } from '../beckoning';
import { judgeRoll } from '../pool';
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
  verdictResult,
} from './_roll';

export default defineCalculator({
  title: 'Beckoning a spirit',
  summary: 'The odds that a prayer reaches a spirit and its Virtue brings it to you, and what the two rolls give.',
  aliases: ['summon a god', 'prayer odds', 'virtue roll', 'summon a spirit'],
  rule: 'summoning/beckoning-spirits',
  inputs: {
    essence: dotsInput({ label: 'Its Essence', lasts: 'target', hint: 'The difficulty' }),
    virtue: dotsInput({ label: 'Its Virtue', lasts: 'target', hint: 'The one you appeal to' }),
    pool: poolInput({ label: 'Your dice pool', hint: RITUALS.beckon.traits }),
    ...ROLL_INPUTS,
    'virtue-faces': faces({ label: 'Its Virtue roll', standIn: 'virtue-successes', answers: 'faces' }),
    'virtue-successes': countInput({ label: 'Its successes' }),
  },
  results: ['spirit', 'result', 'odds', 'successes', 'botch'],
  example: { pool: '6', essence: '3', virtue: '2' },
  answer(form) {
    const prayer = form.need('pool', 'essence', 'virtue');
    const chances = prayer && beckoningOdds(prayer);
    const [pool, difficulty] = [form.peek('pool'), form.peek('essence')];
    const roll = readRoll(form, pool);
    const verdict = roll && difficulty ? judgeRoll({ ...roll, difficulty }) : undefined;

    const heard = verdict?.result === 'success';
    form.onlyIf(heard, 'virtue-successes', 'virtue-faces');
    const virtue = heard ? readRoll(form, form.peek('virtue'), 'virtue-faces', 'virtue-successes') : undefined;
    const reply = virtue && answerPrayer(virtue);
    const appears = verdict && heard && reply?.appears;

    return {
      results: [
        verdict &&
          textResult('spirit', 'The spirit', appears === undefined ? undefined : appears ? 'Appears' : 'Stays away', {
            main: true,
            tone: appears ? 'good' : 'bad',
          }),
        verdictResult(verdict, 'Your prayer'),
        odds('odds', 'Odds', chances?.odds, { main: !verdict, note: 'that it appears' }),
        roll && successesResult(roll),
        botchResult(pool),
      ],
      worked: [chances, roll, verdict, virtue, reply],
      listings: [ritualListing(RITUALS.beckon)],
      charts: () => [
        chances &&
          oddsChart('Odds of each outcome', [
            { label: 'It appears', odds: chances.odds, marked: appears },
            { label: 'Its Virtue fails', odds: chances.virtueFails, marked: reply?.appears === false },
            { label: 'Your prayer fails', odds: chances.prayerFails, marked: verdict && !heard },
          ]),
      ],
    };
  },
});
