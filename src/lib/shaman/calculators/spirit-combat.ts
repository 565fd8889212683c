import { type Chart, defineCalculator, faces, figure, odds, oddsChart, textResult, whole } from '../../calculator';
import { formatRange } from '../../text/format';
import { describeRound, fightDice, fightWorking, playFight } from '../combat-rounds';
import { spiritCombat } from '../spirit-combat';
import { MOST_COMBAT_MP } from '../limits';

const MOST_LEVELS = 100;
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

const points = { min: 0, max: MOST_COMBAT_MP };
const levels = { hint: 'Levels of the ability', min: 0, max: MOST_LEVELS, default: '0' };

export default defineCalculator({
  title: 'Spirit combat',
  summary: 'Play a spirit combat round by round, with the exact odds of winning it from any point.',
  aliases: ['spirit fight odds', 'can I beat this spirit', 'MP against MP', 'exorcism odds'],
  rule: 'shaman/spirit-combat',
  inputs: {
    mp: whole({ label: 'Shaman’s MP', lasts: 'character', hint: 'At the start', ...points }),
    enemy: whole({ label: 'Enemy’s MP', lasts: 'target', hint: 'At the start', ...points, min: 1 }),
    fetch: whole({ label: 'Fetch’s MP', lasts: 'character', hint: 'Those you will draw', ...points, default: '0' }),
    pow: whole({
      label: 'Shaman’s POW',
      lasts: 'character',
      hint: 'The fetch tops up to it',
      ...points,
      follows: 'the shaman’s MP',
    }),
    faces: faces({ label: 'The rounds' }),
    defense: whole({ label: 'Spirit Defense', lasts: 'character', ...levels }),
    mastery: whole({ label: 'Spirit Mastery', lasts: 'character', ...levels }),
  },
  folds: [{ title: 'Abilities', inputs: ['defense', 'mastery'] }],
  results: ['result', 'mp-now', 'fetch-now', 'enemy-now', 'win', 'lose', 'rounds', 'neither', 'mp-left'],
  example: { mp: '14', enemy: '12' },
  answer(form) {
    form.follow('pow', form.peek('mp'));
    if (form.peek('mp') === 0 && (form.peek('fetch') === 0 || form.peek('pow') === 0)) {
      form.refuse('mp', 'At 0 MP a shaman has lost. Use 1 or more, or give a fetch to draw on and a POW to top up to.');
    }
    const start = form.need('mp', 'enemy') && form.need('mp', 'pow', 'fetch', 'defense', 'mastery', 'enemy');
    form.dice('faces', start && fightDice(start));
    const rolledFaces = form.peek('faces');
    const fight = start && rolledFaces && playFight({ ...start, faces: rolledFaces });
    const { now, result } = fight ?? {};
    const forecast = now && !result ? spiritCombat(now) : undefined;
    const oddsOf = (ending: typeof result, share: number | undefined) => (result ? Number(result === ending) : share);

    const last = fight?.rounds.at(-1);
    if (last) form.note('faces', `Round ${fight?.rounds.length}: ${describeRound(last)}`);
    const opening = start && playFight({ ...start, faces: [] }).now;
    const begun = Boolean(last);
    return {
      results: [
        result && textResult('result', 'Result', ENDINGS[result].text, { main: true, tone: ENDINGS[result].tone }),
        odds('win', begun ? 'Wins from here' : 'Shaman wins', oddsOf('won', forecast?.win), { main: !result }),
        figure('mp-now', 'Shaman', now?.mp, { main: true, outOf: opening?.mp }),
        figure('fetch-now', 'Fetch', now?.fetch, { main: Boolean(start?.fetch), outOf: start?.fetch || undefined }),
        figure('enemy-now', 'Enemy', now?.enemy, { main: true, outOf: start?.enemy }),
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
