import { decimal, defineCalculator, figure, flag, optional, textResult } from '../../calculator';
import { CYCLES } from '../cycles';
import { formatRatio } from '../exact';
import {
  averageLearningHours,
  FEWEST_HOURS,
  learnableCommands,
  learningTime,
  learntRatio,
  SCROLL_EXTRA_PERCENT,
} from '../learning';
import { slotsUsed } from '../overlearning';
import { formatList, formatNumber } from '../../text/format';
import { DRL, level } from './_inputs';
import { OVERLEARNING_INPUTS, readOverlearning } from './_overlearning';

export default defineCalculator({
  title: 'Overlearning',
  summary:
    'The spells and Commands that a druid knows give the penalty for knowing too many, and the time to learn another.',
  aliases: ['too many spells', 'spell slots', 'learning time', 'overlearnt', 'learn from a scroll', 'which commands'],
  rule: 'druid/overlearning',
  inputs: {
    ...OVERLEARNING_INPUTS,
    drl: optional({ ...DRL, hint: 'Shows your Commands' }),
    level: optional(level('Spell Level')),
    ult: optional(
      decimal({
        label: 'Hours listed',
        lasts: 'target',
        hint: 'The spell’s own ULT',
        min: FEWEST_HOURS,
        max: 999,
        follows: '8 × level',
      }),
    ),
    scroll: flag({ label: 'From a scroll', lasts: 'target', hint: `No tutor, +${SCROLL_EXTRA_PERCENT}% time` }),
    studied: optional(decimal({ label: 'Hours done so far', lasts: 'target', min: 0, max: 999 })),
  },
  folds: [{ title: 'Time to learn a spell', inputs: ['level', 'ult', 'scroll', 'studied'] }],
  results: ['penalty', 'excess', 'room', 'used', 'may-learn', 'hours', 'learnt'],
  example: { spells: '11', capacity: '8' },
  answer(form) {
    const repertoire = form.need('spells', 'commands');
    const slots = repertoire && slotsUsed(repertoire);
    const over = readOverlearning(form);

    const spellLevel = form.peek('level');
    form.follow('ult', spellLevel && averageLearningHours(spellLevel));
    const [ult, scroll, studied, drl] = [form.peek('ult'), form.peek('scroll'), form.peek('studied'), form.peek('drl')];
    const time = ult && scroll !== undefined ? learningTime({ ult, scroll }) : undefined;
    const learnt = time && studied && learntRatio({ studied, hours: time.hours });
    const commands = drl && learnableCommands(drl).map((cycle) => CYCLES[cycle]);

    return {
      results: [
        figure('penalty', 'Penalty', over?.penalty, { main: true, tone: over?.penalty ? 'bad' : undefined }),
        figure('excess', 'Overlearnt', over?.excess, { main: true, unit: ' LL' }),
        figure('room', 'Room left', over?.room, { main: true, unit: ' LL' }),
        figure('used', 'Used', slots?.used, { unit: ' LL' }),
        commands &&
          textResult(
            'may-learn',
            'Commands open to you',
            formatList(
              commands.map(({ name }) => name),
              'and',
            ) || 'None yet',
          ),
        time && figure('hours', 'Learning time', time.hours.valueOf(), { unit: ' h' }),
        learnt &&
          textResult('learnt', 'Ratio on its Throws', formatRatio(learnt.ratio), { value: learnt.ratio.valueOf() }),
      ],
      worked: [over ?? slots, time, learnt],
      listings: [
        commands?.[0] &&
          scroll !== undefined && {
            title: `Learning a Command ${scroll ? 'from a scroll' : 'with a tutor'}`,
            reference: true,
            items: commands.map(({ name, command }) => ({
              term: name,
              text: `Level ${command.level}, ${formatNumber(learningTime({ ult: command.hours, scroll }).hours.valueOf())} hours`,
              rule: 'druid/commands',
            })),
          },
      ],
      leads: [
        over && {
          label: 'Cast a spell with this',
          tool: 'throw',
          values: {
            ...form.carry('drl', 'level', 'spells', 'commands', 'capacity'),
            overlearnt: String(over.excess),
            learnt: learnt?.ratio.lt(1) ? learnt.ratio.simplify(1e-9).toFraction() : undefined,
          },
        },
      ],
    };
  },
});
