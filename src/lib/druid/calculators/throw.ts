import { defineCalculator, figure, odds, spreadChart, textResult } from '../../calculator';
import { castingSpeed } from '../casting-time';
import { formatRatio, formatSeconds } from '../exact';
import { usualSuccessThrow } from '../levels';
import { baseCost, IP_PER_SP } from '../spell-cost';
import { type Cast, cheapestExtraSp, meetsTarget, SPELL_ROLL, spellThrow, throwOdds } from '../throw';
import { throwMinus, throwPlus, throwRatio } from '../throw-modifiers';
import { throwStages } from '../throw-stages';
import { formatNumber, formatOdds } from '../../text/format';
import { formatCost } from './_inputs';
import { applyFoldDefault, THROW_FOLDS } from './_throw-folds';
import { THROW_INPUTS, type ThrowForm } from './_throw-inputs';

function setLevelDefaults(form: ThrowForm): void {
  const level = form.peek('level');
  const base = level === undefined ? undefined : baseCost(level);
  form.follow('sp', base?.sp);
  form.follow('seconds', base?.seconds);
  form.follow('target', level && usualSuccessThrow(level));
  const sp = form.peek('sp');
  form.follow('ip', sp && sp * IP_PER_SP);
}

/** Reads each stage's inputs under the names that the rule functions use. Most are omitted until the level is known. */
function readStages(form: ThrowForm) {
  const medium = applyFoldDefault(form, 'medium');
  const learning = applyFoldDefault(form, 'overlearnt');
  const parameter = applyFoldDefault(form, 'parameters');
  const caster = form.need('drl', 'level', 'fluency', 'char-plus', 'medium', 'extra-sp');
  const level = form.peek('level');
  if (level === undefined) return { medium, learning, parameter };
  const spent = form.need('sp') && form.need('sp', 'ip');
  const manner = form.need('seconds', 'one-handed', 'actions', 'materials', 'learnt');
  const state = form.need('seconds', 'char-minus', 'overlearnt', 'ist', 'sp-breaks', 'fatigue-breaks', 'parameters');
  return {
    medium,
    learning,
    parameter,
    spent,
    goal: form.need('target'),
    pluses: medium && caster && { ...caster, charPlus: caster['char-plus'], extraSpTable: caster['extra-sp'] },
    ratios: manner && { ...manner, level, oneHanded: manner['one-handed'] },
    minuses: learning &&
      parameter &&
      state && {
        ...state,
        level,
        charMinus: state['char-minus'],
        spBreaks: state['sp-breaks'],
        fatigueBreaks: state['fatigue-breaks'],
      },
  };
}

function cheapestResult(wanted: number, cast: Cast | undefined) {
  const label = `Extra SP for ${wanted}%`;
  const found = cast && cheapestExtraSp({ ...cast, chance: wanted / 100 });
  if (!found) return textResult('cheapest', label, undefined);
  if ('impossible' in found) return textResult('cheapest', label, 'Out of reach', { note: found.impossible });
  const note = `${formatCost(found.sp, found.ip)} in all, for ${formatOdds(found.odds)}`;
  return figure('cheapest', label, found.extra, { note });
}

export default defineCalculator({
  title: 'Spell Throw',
  summary: 'A druid’s level, the spell and the roll give the Throw, its exact odds of success and what it costs.',
  aliases: ['cast a druid spell', 'druidic throw', 'casting roll', 'spell odds', 'extra sp', 'chance to cast'],
  rule: 'druid/throw',
  inputs: THROW_INPUTS,
  folds: THROW_FOLDS,
  results: ['odds', 'throw', 'result', 'lowest-roll', 'cost', 'plus', 'ratio', 'minus', 'speed', 'cheapest'],
  example: { drl: '4', level: '3' },
  presets: [
    { label: 'In 1/4 s', values: { drl: '12', level: '3', fluency: '100', medium: '13', seconds: '1/4' } },
    { label: '35 ft radius', values: { drl: '7', level: '3', amount: '35', step: '10', parameters: '10' } },
    { label: 'Under 1/8 SP', values: { drl: '4', level: '3', 'sp-breaks': '3' } },
  ],
  answer(form) {
    setLevelDefaults(form);
    const { medium, learning, parameter, spent, goal, pluses, ratios, minuses } = readStages(form);
    const limit = form.need('cap');
    const rolled = form.need('roll');
    const seconds = form.peek('seconds');
    const wanted = form.peek('wanted');

    const plus = pluses && spent && throwPlus({ ...pluses, ...spent });
    const ratio = ratios && spent && throwRatio({ ...ratios, ...spent });
    const minus = minuses && throwMinus(minuses);
    const terms = plus &&
      ratio &&
      minus &&
      limit && { plus: plus.plus, ratio: ratio.ratio, minus: minus.minus, ...limit };
    const chance = terms && goal && throwOdds({ ...terms, ...goal });
    const thrown = terms && rolled && spellThrow({ ...terms, ...rolled });
    const success = thrown && goal && meetsTarget(thrown.throw, goal.target);
    const cast = pluses &&
      ratios &&
      minuses &&
      limit &&
      goal && { ...pluses, ...ratios, ...minuses, ...limit, ...goal };

    const speed = seconds && castingSpeed(seconds);
    const lowest = chance?.lowestRoll;
    const roundsToTarget = success === false && thrown && formatNumber(thrown.throw.valueOf()) === `${goal?.target}`;

    return {
      results: [
        textResult('result', 'Result', success === undefined ? undefined : success ? 'Success' : 'Failure', {
          main: Boolean(thrown),
          tone: success === undefined ? undefined : success ? 'good' : 'bad',
        }),
        figure('throw', 'Throw', thrown?.throw.valueOf(), {
          main: Boolean(thrown),
          note: roundsToTarget ? 'just under' : goal && `of ${goal.target} needed`,
        }),
        odds('odds', 'Odds', chance?.odds, { main: true, note: chance && 'on plain 3d6' }),
        textResult(
          'lowest-roll',
          'Roll needed',
          chance && (lowest === undefined ? 'Out of reach' : `${lowest} or more`),
          {
            main: !thrown,
            value: lowest,
            note: goal && `for a Throw of ${goal.target}`,
          },
        ),
        textResult('cost', 'Cost', spent && seconds && formatCost(spent.sp, spent.ip, formatSeconds(seconds)), {
          main: true,
          line: true,
          value: spent?.sp,
        }),
        figure('plus', 'Pluses', plus?.plus.valueOf(), { signed: true }),
        ratio?.ratio.lt(1) && textResult('ratio', 'Ratio', formatRatio(ratio.ratio), { value: ratio.ratio.valueOf() }),
        figure('minus', 'Minuses', minus?.minus.valueOf()),
        speed && textResult('speed', 'Casting speed', speed.name),
        wanted !== undefined && cheapestResult(wanted, cast),
      ],
      worked: [medium, plus, ratio, learning, parameter, minus, chance, thrown],
      drawn:
        terms &&
        goal &&
        throwStages(
          { ...terms, ...goal, roll: rolled?.roll ?? lowest ?? SPELL_ROLL.max },
          rolled ? 'Roll' : 'If you roll',
        ),
      charts: () => [
        chance && spreadChart('Rolls that succeed, before any roll up or down', SPELL_ROLL, [lowest, Infinity]),
      ],
      leads: [thrown && { label: 'What the Throw does', rule: 'druid/spell-results' }],
    };
  },
});
