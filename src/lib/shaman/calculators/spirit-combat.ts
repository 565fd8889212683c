import { type Chart, defineCalculator, figure, odds, oddsChart, whole } from '../../calculator';
import { formatRange } from '../../format';
import { spiritCombat } from '../spirit-combat';
import { MOST_COMBAT_MP } from './_limits';

const MOST_LEVELS = 100;
const MOST_COLUMNS = 40;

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
  summary: 'The exact odds that a shaman wins a spirit combat, how long it lasts and what it costs.',
  aliases: ['spirit fight odds', 'can I beat this spirit', 'MP against MP', 'exorcism odds'],
  rule: 'shaman/spirit-combat',
  inputs: {
    mp: whole({ label: 'Shaman’s MP', hint: 'Magic points', min: 1, max: MOST_COMBAT_MP }),
    enemy: whole({ label: 'Enemy’s MP', min: 1, max: MOST_COMBAT_MP }),
    defense: whole({ label: 'Spirit Defense', hint: 'Levels of the ability', min: 0, max: MOST_LEVELS, default: '0' }),
    mastery: whole({ label: 'Spirit Mastery', hint: 'Levels of the ability', min: 0, max: MOST_LEVELS, default: '0' }),
    fetch: whole({ label: 'Fetch’s MP', hint: 'Tops the shaman up', min: 0, max: MOST_COMBAT_MP, default: '0' }),
  },
  example: { mp: '14', fetch: '10', enemy: '18' },
  answer(form) {
    const sides = form.need('mp', 'fetch', 'defense', 'mastery', 'enemy');
    const fight = sides && spiritCombat(sides);
    return {
      results: [
        odds('win', 'Shaman wins', fight?.win, { main: true }),
        odds('lose', 'Shaman loses', fight?.lose, { main: true }),
        figure('rounds', 'Average rounds', fight?.rounds, { main: true, decimals: 1 }),
        odds('neither', 'Both fall at once', fight?.neither),
        figure('mp-left', 'Average MP after a win', fight?.left, {
          decimals: 1,
          note: fight && 'fetch included',
        }),
      ],
      worked: [fight],
      charts: [fight && mpLeftChart(fight.winsWith)],
    };
  },
});
