import { commandOdds, type CommandResult, commandSpirit, roamingRange } from '../command';
import { defineCalculator, figure, odds, oddsChart, optional, rollTotal, textResult } from '../../calculator';
import { formatRange } from '../../text/format';
import { powInput, skillInput } from './_spirit';

const NAMES: Record<CommandResult, string> = {
  critical: 'Critical',
  success: 'Success',
  failure: 'Failure',
  fumble: 'Fumble',
};

export default defineCalculator({
  title: 'Commanding a spirit',
  summary:
    'A Spirit Binding roll to command a released spirit: its odds, its result, its cost and how far a loose spirit roams.',
  aliases: ['spirit binding roll', 'control a spirit', 'release a spirit', 'loose spirit range'],
  rule: 'binding/commanding-spirits',
  inputs: {
    skill: skillInput({ label: 'Your skill', hint: 'Spirit Binding, %' }),
    pow: optional(powInput({ label: 'Spirit’s POW', hint: 'For how far it roams' })),
    roll: rollTotal({ label: 'Roll', dice: { count: 1, sides: 100 } }),
  },
  results: ['result', 'odds', 'mp', 'range'],
  example: { skill: '75', pow: '16' },
  answer(form) {
    const shaman = form.need('skill');
    const chances = shaman && commandOdds(shaman);
    const thrown = form.need('skill', 'roll');
    const command = thrown && commandSpirit(thrown);
    const pow = form.peek('pow');
    const roaming = pow === undefined ? undefined : roamingRange({ pow });

    return {
      results: [
        command &&
          textResult('result', 'Result', NAMES[command.result], {
            main: true,
            tone: command.controlled ? 'good' : 'bad',
          }),
        odds('odds', 'Odds', chances?.odds, { main: true }),
        command && figure('mp', 'Magic Points', command.mp, { main: true, note: 'spent' }),
        roaming && figure('range', 'Loose, it roams', roaming.metres, { unit: ' m', note: 'from its fetish' }),
      ],
      worked: [chances, command, roaming],
      charts: () => [
        chances &&
          oddsChart(
            'Odds of each result',
            chances.bands.map((band) => ({
              label: `${NAMES[band.result]} ${formatRange(...band.roll)}`,
              odds: band.odds,
              marked: band.result === command?.result,
            })),
          ),
      ],
    };
  },
});
