import {
  splitImpossible,
  defineCalculator,
  figure,
  flag,
  odds,
  optional,
  rulingSwitch,
  textResult,
  whole,
} from '../../calculator';
import { judgeRoll, poolOdds } from '../pool';
import { flawedRitual, researchNeeded, researchWeek, researchWeeks } from '../research';
import { RITUALS } from '../rituals';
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
import { RESEARCH } from '../switches';

export default defineCalculator({
  title: 'Demon research',
  summary:
    'The successes and weeks it takes to decipher a Second Circle demon’s ritual, with a tally from week to week.',
  aliases: ['second circle ritual', 'extended roll', 'how long to research a demon', 'safe ritual'],
  rule: 'summoning/second-circle-demons',
  inputs: {
    pool: poolInput({ hint: RITUALS.research.traits }),
    essence: dotsInput({ label: 'Demon’s Essence', lasts: 'target', hint: 'Each week’s difficulty' }),
    safe: flag({ label: 'A safer ritual', lasts: 'target', hint: 'Twice the successes' }),
    progress: whole({
      label: 'Gathered so far',
      lasts: 'target',
      hint: 'From earlier weeks',
      min: 0,
      max: 1000,
      default: '0',
    }),
    ...ROLL_INPUTS,
    'your-willpower': optional(
      whole({ label: 'Your Willpower', lasts: 'character', hint: 'Before the flaw', min: 0, max: 100_000 }),
    ),
    'your-essence': optional(dotsInput({ label: 'Your Essence', lasts: 'character', hint: 'Before the flaw' })),
    needed: whole({ label: 'Successes needed', lasts: 'target', min: 1, max: 1000, follows: 'what its Essence needs' }),
    research: rulingSwitch(RESEARCH),
  },
  folds: [{ title: 'Another goal', inputs: ['needed'] }],
  results: [
    'result',
    'total',
    'weeks',
    'weeks-left',
    'needed',
    'odds',
    'successes',
    'botch',
    'wards',
    'flawed-willpower',
    'flawed-essence',
  ],
  example: { pool: '8', essence: '5' },
  answer(form) {
    const ritual = form.need('essence', 'safe');
    const usual = ritual && researchNeeded(ritual);
    form.follow('needed', usual?.needed);
    const needed = usual && form.need('needed')?.needed;
    const goal = needed === usual?.needed ? usual : needed === undefined ? undefined : { needed, working: [] };
    const pool = form.need('pool')?.pool;
    const difficulty = form.peek('essence');
    const stage = form.need('essence', 'progress', 'research');
    const research = stage && { ...stage, ruling: stage.research };
    const project = goal && research && pool ? { ...research, pool, needed: goal.needed } : undefined;
    const [before, impossible] = splitImpossible(project && researchWeeks(project));
    const chances = pool && difficulty && !impossible ? poolOdds({ pool, difficulty }) : undefined;

    const roll = readRoll(form, pool);
    const verdict = roll && difficulty && !impossible ? judgeRoll({ ...roll, difficulty }) : undefined;
    const week = roll && verdict && research && researchWeek({ ...research, successes: roll.successes });
    const left = week && goal && Math.max(0, goal.needed - week.total);
    const [after] = splitImpossible(week && project && researchWeeks({ ...project, progress: week.total }));
    const time = left === 0 ? after : before;
    const showsBothEstimates = after && time !== after;

    const gathered = week ? week.total : form.peek('progress');
    const isFlawed = form.peek('safe') === false && (gathered ?? 0) >= (form.peek('needed') ?? Infinity);
    form.onlyIf(isFlawed, 'your-willpower', 'your-essence');
    const flaws =
      isFlawed && flawedRitual({ willpower: form.peek('your-willpower'), essence: form.peek('your-essence') });
    // With no week to roll, the flaws are all that is left to know.
    const onlyFlaws = isFlawed && !verdict;
    const againstDemon = (name: string, label: string, dots?: number) =>
      dots !== undefined && figure(name, label, dots, { main: onlyFlaws, note: 'against it' });

    return {
      impossible,
      results: [
        verdictResult(verdict),
        week &&
          figure('total', 'Gathered', week.total, {
            main: true,
            ...(left === 0 && { note: 'the ritual is yours', tone: 'good' }),
          }),
        flaws && textResult('wards', 'Your wards', 'Half', { main: onlyFlaws, note: 'strength', tone: 'bad' }),
        flaws && againstDemon('flawed-willpower', 'Willpower', flaws.willpower),
        flaws && againstDemon('flawed-essence', 'Essence', flaws.essence),
        showsBothEstimates && figure('weeks-left', 'Weeks left', after.weeks, { decimals: 1, note: 'on average' }),
        figure(
          'weeks',
          showsBothEstimates ? 'Before this roll' : stage?.progress || after ? 'Weeks left' : 'Weeks',
          time?.weeks,
          {
            main: !verdict && !onlyFlaws,
            decimals: 1,
            note: showsBothEstimates ? 'weeks, on average' : 'on average',
          },
        ),
        figure('needed', 'Needed', goal?.needed, { main: !impossible && !onlyFlaws, note: goal && 'successes' }),
        chances && odds('odds', 'A week counts', chances.odds),
        roll && successesResult(roll),
        botchResult(pool),
      ],
      worked: [goal, chances, !after && before, roll, verdict, week, after, flaws],
      listings: [ritualListing(RITUALS.research)],
      charts: () => [chances && successChart(chances.spread, difficulty, roll)],
      leads: [
        week &&
          left !== undefined &&
          left > 0 && {
            label: 'On to next week',
            tool: 'demon-research',
            values: { ...form.carry('pool', 'essence', 'safe', 'needed'), progress: String(week.total) },
          },
      ],
    };
  },
});
