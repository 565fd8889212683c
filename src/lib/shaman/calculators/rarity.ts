import { defineCalculator, faces, figure, odds, optional, rollTotal, whole, textResult } from '../../calculator';
import { summedDice } from '../../calculator/summed-dice';
import { readTotal, totalInput } from '../../calculator/totals';
import { formatSum } from '../../dice/sum';
import { RARITIES } from '../rarity';
import { expectedSearch, FOUND_AT_ONCE, SEARCH_FINDS, SEARCH_HOURS, searchChance, searchMpNeeded } from '../search';
import { D100, gradeLimits, skillRoll, succeeds } from '../skill-roll';
import { gradeChart, gradeResult, WANTED_CHANCE } from './_grades';
import { MOST_COMBAT_MP } from '../limits';
import { diceWarning, MODIFIER_INPUTS, SEARCH_MP, soughtDice, soughtDifficulty, SPIRIT_INPUTS } from './_sought';

export default defineCalculator({
  title: 'Spirit search',
  summary: 'How hard a spirit is to find, the shaman’s chance of finding it, and what the roll turns up.',
  aliases: ['spirit rarity', 'spirit difficulty', 'find a spirit', 'spirit travel roll', 'spirit dance roll'],
  rule: 'shaman/finding-spirits',
  inputs: {
    ...SPIRIT_INPUTS,
    skill: whole({
      label: 'Skill %',
      lasts: 'character',
      hint: 'Spirit Travel (Dance)',
      min: 0,
      max: 500,
      percent: true,
    }),
    mp: SEARCH_MP,
    roll: optional(rollTotal({ label: 'Roll (d100)', dice: D100 })),
    'found-faces': faces({ label: 'Roll its MP', standIn: 'found-mp', answers: 'roll' }),
    'found-mp': totalInput({ label: 'Its MP', min: 0, max: 10_000 }),
    ...MODIFIER_INPUTS,
    wanted: WANTED_CHANCE,
    hours: optional(rollTotal({ label: 'Hours taken (1d6)', dice: SEARCH_HOURS })),
  },
  folds: [
    {
      title: 'Place, affinity, odd spirits',
      inputs: ['vicinity', 'affinity', 'strange', 'weaker', 'dice', 'difficulty'],
    },
    { title: 'MP needed and time taken', inputs: ['wanted', 'hours'] },
  ],
  target: { input: 'spirit', otherwise: ['dice', 'difficulty'] },
  results: [
    'difficulty',
    'chance',
    'result',
    'finds',
    'found-mp',
    'odds',
    'rarity',
    'mp-needed',
    'hours',
    'expected-hours',
  ],
  example: { spirit: 'hellion', skill: '69' },
  presets: [
    { label: 'Mugumma’s Hellion', values: { spirit: 'hellion', skill: '69', mp: '18', roll: '34' } },
    { label: 'A weaker ghost', values: { spirit: 'ghost', dice: '3d6', weaker: '1' } },
    { label: 'A Rage spirit', values: { spirit: 'passion', strange: '1' } },
    { label: '1d6+6 MP', values: { dice: '1d6+6', rarity: 'common' } },
  ],
  answer(form) {
    const sought = soughtDifficulty(form);
    const spirit = sought && 'difficulty' in sought ? sought : undefined;
    const instant = spirit?.multiplier === 0 ? FOUND_AT_ONCE : undefined;
    form.onlyIf(!instant, 'roll', 'wanted', 'hours');

    const shaman = form.need('skill', 'mp');
    const search = spirit && shaman && searchChance({ ...shaman, difficulty: spirit.difficulty });
    const toRoll = instant ? undefined : search;
    const expected = toRoll && expectedSearch(toRoll);
    const roll = form.peek('roll');
    const rolled = toRoll && roll !== undefined ? skillRoll({ chance: toRoll.chance, roll }) : undefined;
    const grade = form.need('roll') && (instant ?? rolled)?.grade;

    const [skill, wanted, hours] = [form.peek('skill'), form.peek('wanted'), form.peek('hours')];
    const needed =
      spirit && skill !== undefined && wanted
        ? searchMpNeeded({ skill, wanted, difficulty: spirit.difficulty })
        : undefined;

    const [typed, diceWarningText] = [form.peek('dice'), diceWarning(form)];
    const found = grade && succeeds(grade);
    const dice = found ? soughtDice(form) : undefined;
    form.onlyIf(Boolean(dice?.terms.length), 'found-faces', 'found-mp');
    const mp = dice?.terms.length ? readTotal(form, summedDice(dice), 'found-faces', 'found-mp')?.total : undefined;
    const enemy = mp !== undefined && mp > 0 && mp <= MOST_COMBAT_MP ? String(mp) : '';

    return {
      impossible: sought && 'impossible' in sought ? sought.impossible : undefined,
      results: [
        figure('difficulty', 'Difficulty', spirit?.difficulty, {
          main: true,
          note: spirit && !spirit.rarity ? 'the GM’s own' : typed && `for ${formatSum(typed)}`,
        }),
        figure('chance', 'Chance', search?.chance, { main: true, unit: '%', note: search && instant && 'not rolled' }),
        gradeResult(grade, instant && 'no roll needed'),
        rolled && textResult('finds', 'You find', SEARCH_FINDS[rolled.grade]),
        mp !== undefined && figure('found-mp', 'Its MP', mp),
        odds('odds', 'Odds of success', (instant ?? search)?.odds),
        (!spirit || spirit.rarity) &&
          textResult(
            'rarity',
            'Final rarity',
            spirit?.rarity && `${RARITIES[spirit.rarity].label}, ×${spirit.multiplier}`,
          ),
        wanted !== undefined && figure('mp-needed', `MP for ${wanted}%`, needed?.mp),
        hours !== undefined && figure('hours', 'Hours this attempt', hours),
        figure('expected-hours', 'Average hours to find', (instant ?? expected)?.hours, {
          note: expected && 'at 1d6 hours an attempt',
        }),
      ],
      worked: [spirit, instant ?? search, rolled, needed, expected],
      warnings: [
        spirit && diceWarningText !== undefined && { text: diceWarningText, rule: 'shaman/spirit-difficulty' },
      ],
      charts: () => [toRoll && gradeChart(gradeLimits(toRoll.chance), grade)],
      leads: [
        (grade === 'special' || grade === 'critical') && { label: 'Roll the node', tool: 'node' },
        (found || grade === 'fumble') && {
          label: found ? 'Fight it' : 'If it attacks',
          tool: 'spirit-combat',
          values: { enemy },
        },
      ],
    };
  },
});
