import { type Chart, defineCalculator, faces, figure, odds, oddsChart, textResult } from '../../calculator';
import { formatRange } from '../../text/format';
import { describeRound, fightDice, fightWorking, playFight } from '../combat-rounds';
import { spiritCombat } from '../spirit-combat';
import { ABILITY_INPUTS, checkCombatants, readCombatants, RIVAL_INPUTS, SHAMAN_INPUTS } from './_combatants';

const MOST_COLUMNS = 40;

const ENDINGS = {
  won: { text: 'Won', tone: 'good' },
  lost: { text: 'Lost', tone: 'bad' },
  neither: { text: 'Neither wins', tone: 'bad' },
} as const;

function mpLeftChart(winsWith: readonly number[]): Chart {
  const most = winsWith.length - 1;
  const width = Math.ceil(most / MOST_COLUMNS);
  const bands = Array.from({ length: Math.ceil(most / width) }, (_, band) => {
    const [low, high] = [band * width + 1, Math.min((band + 1) * width, most)];
    return { label: formatRange(low, high), odds: winsWith.slice(low, high + 1).reduce((sum, share) => sum + share) };
  });
  return { ...oddsChart('Odds of winning with this many MP left', bands), shape: 'columns' };
}

export default defineCalculator({
  title: 'Spirit combat',
  summary: 'Play a spirit combat round by round, with the exact odds of winning it from any point.',
  aliases: [
    'spirit fight odds',
    'can I beat this spirit',
    'MP against MP',
    'exorcism odds',
    'shaman duel',
    'two shamans fight',
    'rival shaman',
  ],
  rule: 'shaman/spirit-combat',
  inputs: { ...SHAMAN_INPUTS, faces: faces({ label: 'The rounds' }), ...ABILITY_INPUTS, ...RIVAL_INPUTS },
  folds: [
    { title: 'Abilities', inputs: ['defense', 'mastery'] },
    { title: 'A rival shaman', inputs: ['enemy-fetch', 'enemy-pow', 'enemy-defense', 'enemy-mastery'] },
  ],
  results: [
    'result',
    'mp-now',
    'fetch-now',
    'enemy-now',
    'enemy-fetch-now',
    'win',
    'lose',
    'rounds',
    'neither',
    'mp-left',
  ],
  example: { mp: '14', enemy: '12' },
  answer(form) {
    checkCombatants(form);
    const start = readCombatants(form);
    form.dice('faces', start && fightDice(start));
    const rolledFaces = form.peek('faces');
    const fight = start && rolledFaces && playFight({ ...start, faces: rolledFaces });
    const { now, result } = fight ?? {};
    const forecast = now && !result ? spiritCombat(now) : undefined;
    const oddsOf = (ending: typeof result, share: number | undefined) => (result ? Number(result === ending) : share);

    const last = fight?.rounds.at(-1);
    if (last) form.note('faces', `Round ${fight?.rounds.length}: ${describeRound(last)}`);
    const opening = start && playFight({ ...start, faces: [] }).now;
    const [fetch, rivalFetch] = [start?.shaman.fetch, start?.enemy.fetch];
    const begun = Boolean(last);
    return {
      results: [
        result && textResult('result', 'Result', ENDINGS[result].text, { main: true, tone: ENDINGS[result].tone }),
        odds('win', begun ? 'Wins from here' : 'Shaman wins', oddsOf('won', forecast?.win), { main: !result }),
        figure('mp-now', 'Shaman', now?.shaman.mp, { main: true, outOf: opening?.shaman.mp }),
        figure('fetch-now', 'Fetch', now?.shaman.fetch, { main: Boolean(fetch), outOf: fetch || undefined }),
        figure('enemy-now', 'Enemy', now?.enemy.mp, { main: true, outOf: opening?.enemy.mp }),
        Boolean(rivalFetch) &&
          figure('enemy-fetch-now', 'Rival’s fetch', now?.enemy.fetch, { main: true, outOf: rivalFetch }),
        odds('lose', 'Shaman loses', oddsOf('lost', forecast?.lose)),
        odds('neither', 'Both fall at once', oddsOf('neither', forecast?.neither)),
        figure('rounds', begun ? 'Rounds to come' : 'Average rounds', result ? 0 : forecast?.rounds, { decimals: 1 }),
        forecast && figure('mp-left', 'Average MP after a win', forecast.left, { decimals: 1, note: 'fetch included' }),
      ],
      worked: [fight && fightWorking(fight), forecast],
      charts: () => [forecast && mpLeftChart(forecast.winsWith)],
      leads: [result === 'lost' && { label: 'What losing means', rule: 'shaman/spirit-defense' }],
    };
  },
});
