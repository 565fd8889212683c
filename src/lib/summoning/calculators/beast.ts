import { choice, defineCalculator, figure, odds, optional, phrase, whole, words } from '../../calculator';
import { formatCount } from '../../format';
import {
  arrivalTime,
  callingDifficulty,
  callingRange,
  commandingDifficulty,
  GROUPS,
  USUAL_BEAST_INTELLIGENCE,
} from '../beasts';
import { judgeRoll, poolOdds } from '../pool';
import { RITUALS } from '../rituals';
import { countWords } from '../../words';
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

export default defineCalculator({
  title: 'Summoning beasts',
  summary: 'The difficulty and odds of calling a beast, how soon it comes, and the difficulty of an order.',
  aliases: ['call an animal', 'command an animal', 'control rating', 'beast arrival time'],
  rule: 'summoning/calling-beasts',
  inputs: {
    pool: poolInput({ hint: RITUALS.call.traits }),
    control: whole({ label: 'Control rating', hint: 'The beast’s', min: 0, max: 20 }),
    group: choice({ label: 'How many you call', options: GROUPS, default: 'one' }),
    words: optional(
      whole({
        label: 'Words',
        hint: 'In your order to it',
        min: 1,
        max: 200,
        follows: 'the order’s words',
        clears: ['order'],
      }),
    ),
    ...ROLL_INPUTS,
    order: optional(phrase({ label: 'The order', hint: 'Its words are counted for you', clears: ['words'] })),
    intelligence: whole({ label: 'Its Intelligence', min: 0, max: 20, default: String(USUAL_BEAST_INTELLIGENCE) }),
    'command-pool': optional(poolInput({ label: 'Pool to command', hint: RITUALS.command.traits })),
    essence: optional(dotsInput({ label: 'Your Essence' })),
  },
  folds: [
    { title: 'More on commanding', inputs: ['order', 'intelligence', 'command-pool'] },
    { title: 'Range of the call', inputs: ['essence'] },
  ],
  example: { pool: '6', control: '3', words: '3' },
  answer(form) {
    const pool = form.need('pool')?.pool;
    const called = form.need('control', 'group');
    const calling = called && callingDifficulty(called);
    const chances = calling && pool ? poolOdds({ pool, ...calling }) : undefined;
    const roll = readRoll(form, pool);
    const verdict = calling && roll && judgeRoll({ ...roll, ...calling });
    const arrival = verdict?.result === 'success' ? arrivalTime(verdict) : undefined;
    const essence = form.peek('essence');
    const range = essence ? callingRange({ essence }) : undefined;

    const order = form.peek('order');
    const counted = order === undefined ? undefined : countWords(order);
    if (counted === 0) form.refuse('order', 'Use an order of at least one word.');
    else form.follow('words', counted);
    if (counted && (form.peek('words') ?? counted) !== counted) {
      form.refuse(
        'words',
        `The order has ${formatCount(counted, 'word')}. Use the order or the count, and clear the other.`,
      );
    }
    const told = form.need('control', 'words', 'order', 'intelligence');
    const commanding = told?.words ? commandingDifficulty({ ...told, words: told.words }) : undefined;
    const commandPool = form.peek('command-pool');
    const obeying = commanding && commandPool ? poolOdds({ pool: commandPool, ...commanding }) : undefined;

    return {
      results: [
        verdictResult(verdict),
        arrival && figure('minutes', 'Arrives in', arrival.minutes, { main: true, unit: ' min' }),
        odds('odds', 'Odds to call', chances?.odds, { main: !verdict }),
        figure('difficulty', 'To call', calling?.difficulty, { main: !arrival, note: calling && 'difficulty' }),
        commanding && figure('command', 'To command', commanding.difficulty, { main: true, note: 'difficulty' }),
        obeying && odds('command-odds', 'Odds to command', obeying.odds),
        roll && successesResult(roll),
        botchResult(pool),
        range && words('range', 'Range', formatCount(range.miles, 'mile')),
      ],
      worked: [calling, chances, roll, verdict, arrival, range, commanding, obeying],
      listings: [ritualListing(RITUALS.call, RITUALS.command)],
      charts: [chances && successChart(chances.spread, calling?.difficulty, roll)],
      leads: [
        commanding && {
          label: 'Roll the command',
          tool: 'pool',
          values: { ritual: 'command', pool: commandPool?.toString(), difficulty: String(commanding.difficulty) },
        },
      ],
    };
  },
});
