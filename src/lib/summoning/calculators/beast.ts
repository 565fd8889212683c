import {
  choice,
  defineCalculator,
  figure,
  type Form,
  odds,
  optional,
  phrase,
  whole,
  textResult,
} from '../../calculator';
import { formatCount } from '../../text/format';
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
import { countWords } from '../../text/count-words';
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

const inputs = {
  rolling: choice({
    label: 'You are rolling to',
    lasts: 'target',
    options: { call: 'Call it', command: 'Command it' },
    default: 'call',
  }),
  pool: poolInput({ label: 'Pool to call', hint: RITUALS.call.traits }),
  'command-pool': optional(poolInput({ label: 'Pool to command', hint: RITUALS.command.traits })),
  control: whole({ label: 'Control rating', lasts: 'target', hint: 'The beast’s', min: 0, max: 20 }),
  group: choice({ label: 'How many you call', lasts: 'target', options: GROUPS, default: 'one' }),
  words: optional(
    whole({
      label: 'Words',
      lasts: 'target',
      hint: 'In your order to it',
      min: 1,
      max: 200,
      follows: 'the order’s words',
    }),
  ),
  ...ROLL_INPUTS,
  order: optional(
    phrase({ label: 'The order', lasts: 'target', hint: 'Its words are counted for you', implies: { words: '' } }),
  ),
  intelligence: whole({
    label: 'Its Intelligence',
    lasts: 'target',
    min: 0,
    max: 20,
    default: String(USUAL_BEAST_INTELLIGENCE),
  }),
  essence: optional(dotsInput({ label: 'Your Essence', lasts: 'character' })),
};

/** The difficulty of an order, which is given in full or as a count of its words. */
function readCommand(form: Form<typeof inputs>) {
  const order = form.peek('order');
  const counted = order === undefined ? undefined : countWords(order);
  if (counted === 0) form.refuse('order', 'Use an order of at least one word.');
  else form.follow('words', counted);
  if (counted && (form.peek('words') ?? counted) !== counted) {
    const offer = { label: `Use ${counted}`, values: { words: '' } };
    form.refuse('words', `The order has ${formatCount(counted, 'word')}. Use the order or the count.`, offer);
  }
  const given = form.need('control', 'words', 'order', 'intelligence');
  return given?.words ? commandingDifficulty({ ...given, words: given.words }) : undefined;
}

export default defineCalculator({
  title: 'Summoning beasts',
  summary: 'The difficulty and odds of calling a beast, how soon it comes, and the difficulty of an order.',
  aliases: ['call an animal', 'command an animal', 'control rating', 'beast arrival time'],
  rule: 'summoning/calling-beasts',
  inputs,
  folds: [
    { title: 'More on commanding', inputs: ['order', 'intelligence', 'command-pool'] },
    { title: 'Range of the call', inputs: ['essence'] },
  ],
  results: ['result', 'minutes', 'odds', 'difficulty', 'command', 'command-odds', 'successes', 'botch', 'range'],
  example: { pool: '6', control: '3' },
  answer(form) {
    const rolling = form.need('rolling')?.rolling;
    const commands = rolling === 'command';
    form.onlyIf(!commands, 'pool', 'group', 'essence');
    form.unfoldIf(commands, 'command-pool');

    const pool = commands ? undefined : form.need('pool')?.pool;
    const called = commands ? undefined : form.need('control', 'group');
    const calling = called && callingDifficulty(called);
    const chances = calling && pool ? poolOdds({ pool, ...calling }) : undefined;
    const essence = form.peek('essence');
    const range = essence ? callingRange({ essence }) : undefined;

    const commanding = readCommand(form);
    const commandPool = form.peek('command-pool');
    const commandChances = commanding && commandPool ? poolOdds({ pool: commandPool, ...commanding }) : undefined;
    if (commands) form.ask('words', 'command-pool');

    const [dice, task, spread] = commands
      ? [commandPool, commanding, commandChances?.spread]
      : [pool, calling, chances?.spread];
    const roll = readRoll(form, dice);
    const verdict = rolling && task && roll && judgeRoll({ ...roll, ...task });
    const arrival = !commands && verdict?.result === 'success' ? arrivalTime(verdict) : undefined;

    return {
      results: [
        verdictResult(verdict, commands ? 'The command' : 'The call'),
        arrival && figure('minutes', 'Arrives in', arrival.minutes, { main: true, unit: ' min' }),
        !commands && odds('odds', 'Odds to call', chances?.odds, { main: !verdict }),
        !commands && figure('difficulty', 'To call', calling?.difficulty, { main: !arrival, note: 'difficulty' }),
        (commands || commandChances) &&
          odds('command-odds', 'Odds to command', commandChances?.odds, { main: commands }),
        (commands || commanding) &&
          figure('command', 'To command', commanding?.difficulty, {
            main: true,
            note: commands ? 'difficulty' : 'difficulty, a roll of its own',
          }),
        roll && successesResult(roll),
        botchResult(dice),
        range && textResult('range', 'Range', formatCount(range.miles, 'mile'), { value: range.miles }),
      ],
      worked: commands
        ? [commanding, commandChances, roll, verdict]
        : [calling, chances, roll, verdict, arrival, range, commanding, commandChances],
      listings: [ritualListing(RITUALS.call, RITUALS.command)],
      charts: () => [spread && successChart(spread, task?.difficulty, roll)],
      leads: [
        !commands &&
          (commanding || arrival) && {
            label: 'Roll the command',
            tool: 'beast',
            values: {
              rolling: 'command',
              ...form.carry('pool', 'command-pool', 'control', 'words', 'order', 'intelligence'),
            },
          },
      ],
    };
  },
});
