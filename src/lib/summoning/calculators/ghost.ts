import { choice, defineCalculator, figure, flag, odds, optional, whole, textResult } from '../../calculator';
import { formatRange } from '../../text/format';
import { ghostDifficulty, ghostPool, uninvitedGhosts } from '../ghosts';
import { judgeRoll, poolOdds } from '../pool';
import { RITUALS } from '../rituals';
import {
  botchResult,
  dotsInput,
  readRoll,
  ritualListing,
  ROLL_INPUTS,
  successChart,
  successesResult,
  verdictResult,
} from './_roll';

export default defineCalculator({
  title: 'Summoning a ghost',
  summary: 'The dice, difficulty and odds of summoning a ghost, and how many others a failure draws to the blood.',
  aliases: ['call the dead', 'ghost difficulty', 'shadowland summoning', 'extra ghosts'],
  rule: 'summoning/ghosts',
  inputs: {
    charisma: dotsInput({ label: 'Charisma', lasts: 'character' }),
    occult: whole({ label: 'Occult', lasts: 'character', min: 0, max: 20 }),
    years: whole({ label: 'Years dead', lasts: 'target', min: 0, max: 100_000, default: '0' }),
    shadowland: flag({ label: 'In a shadowland', lasts: 'target', hint: 'Or during Calibration' }),
    ...ROLL_INPUTS,
    rites: flag({ label: 'Its own rites', lasts: 'target', hint: 'Its society’s funeral chants' }),
    kin: flag({ label: 'A relative’s blood', lasts: 'target' }),
    sacrifice: choice({
      label: 'Sacrifice',
      lasts: 'target',
      options: { none: 'None', animal: 'Animal', human: 'Human' },
      default: 'none',
    }),
    essence: optional(dotsInput({ label: 'Its Essence', lasts: 'target', hint: 'In place of years dead' })),
  },
  folds: [
    { title: 'Bonus dice', inputs: ['rites', 'kin', 'sacrifice'] },
    { title: 'If its age is unknown', inputs: ['essence'] },
  ],
  results: ['result', 'uninvited', 'odds', 'successes', 'pool', 'difficulty', 'botch'],
  example: { charisma: '3', occult: '3' },
  answer(form) {
    const ritual = form.need('charisma', 'occult', 'rites', 'kin', 'sacrifice');
    const dice = ritual && ghostPool(ritual);
    if (form.peek('years') && form.peek('essence')) {
      form.refuse('essence', 'Essence stands in for an unknown age. Use it or the years dead.', {
        label: 'Use its Essence',
        values: { years: '' },
      });
    }
    const ghost = form.need('occult', 'shadowland', 'years', 'essence');
    const task = ghost && ghostDifficulty(ghost);
    const chances = dice && task && poolOdds({ ...dice, ...task });

    const roll = readRoll(form, dice?.pool);
    const verdict = roll && task && judgeRoll({ ...roll, ...task });
    const uninvited = ghost && verdict && uninvitedGhosts({ ...ghost, ...verdict });
    const hasUninvited = Boolean(uninvited?.max);

    return {
      results: [
        verdictResult(verdict),
        uninvited &&
          textResult('uninvited', 'Uninvited', formatRange(uninvited.min, uninvited.max), {
            main: hasUninvited,
            note: 'ghosts',
            value: uninvited.min,
          }),
        odds('odds', 'Odds', chances?.odds, { main: !verdict }),
        roll && successesResult(roll, Boolean(verdict) && !hasUninvited),
        figure('pool', 'Dice', dice?.pool, { main: !verdict }),
        figure('difficulty', 'Difficulty', task?.difficulty, { main: true }),
        botchResult(dice?.pool),
      ],
      worked: [dice, task, chances, roll, verdict, uninvited],
      listings: [ritualListing(RITUALS.ghost)],
      charts: () => [chances && successChart(chances.spread, task?.difficulty, roll)],
    };
  },
});
