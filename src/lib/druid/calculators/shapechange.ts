import {
  decimal,
  defineCalculator,
  figure,
  measure,
  odds,
  optional,
  rollTotal,
  whole,
  textResult,
} from '../../calculator';
import { diceDistribution } from '../../dice/dice-distribution';
import { ANIMAL_SIZES, HEALING_DIE, shapechangeHealing, shapechangeOdds, shapechangeTime } from '../shapechange';
import { formatNumber } from '../../text/format';

export default defineCalculator({
  title: 'Shapechange',
  summary:
    'A druid’s Instress Points and the two sizes give the odds of a Shapechange, its time and the damage that it heals.',
  aliases: ['turn into an animal', 'wild shape', 'shapeshift', 'animal form', 'heal by changing'],
  rule: 'druid/shapechange',
  inputs: {
    from: whole({ label: 'Your own Sz', lasts: 'character', hint: 'Size', min: 1, max: 100 }),
    to: whole({ label: 'The animal’s Sz', lasts: 'target', hint: 'Changing back is as quick', ...ANIMAL_SIZES }),
    ip: measure({ label: 'IP held', lasts: 'character', hint: 'Instress Points, not spent' }),
    damage: optional(decimal({ label: 'Damage taken', lasts: 'target', min: 0, max: 999 })),
    attempt: optional(rollTotal({ label: 'Roll to change', dice: { count: 1, sides: 100 } })),
    roll: optional(rollTotal({ label: 'Roll to heal', answers: 'attempt', dice: HEALING_DIE })),
  },
  results: ['odds', 'seconds', 'heals', 'result', 'healed'],
  example: { from: '13', to: '2', ip: '20' },
  answer(form) {
    const held = form.need('ip');
    form.onlyIf(!held || shapechangeOdds(held).odds < 1, 'attempt');
    const attempt = form.peek('attempt');
    const chance = held && shapechangeOdds({ ...held, roll: attempt });
    const success = attempt === undefined ? undefined : chance?.success;
    const sizes = form.need('from', 'to');
    const time = sizes && shapechangeTime(sizes);
    const [roll, damage] = [form.peek('roll'), form.peek('damage')];
    const changed = chance?.success && !form.fields.attempt.error;
    const healing = roll === undefined || !changed ? undefined : shapechangeHealing({ roll, damage });

    if (roll !== undefined && !changed) form.note('roll', 'Counts only once the change has worked');

    return {
      results: [
        odds('odds', 'Odds', chance?.odds, { main: true }),
        figure('seconds', 'Takes', time?.seconds, { main: true, unit: ' s' }),
        figure('heals', 'Heals', healing?.percent, { main: true, unit: '%' }),
        success !== undefined &&
          textResult('result', 'Result', success ? 'Success' : 'Failure', { tone: success ? 'good' : 'bad' }),
        healing?.healed !== undefined && figure('healed', 'Damage healed', healing.healed),
      ],
      worked: [chance, time, healing],
      charts: () => [
        success !== false && {
          title: 'Damage healed on each face of the d6',
          shape: 'rows',
          points: diceDistribution(HEALING_DIE)
            .outcomes()
            .map((face) => {
              const { percent, healed } = shapechangeHealing({ roll: face, damage });
              const text = healed === undefined ? `${percent}%` : formatNumber(healed);
              return { label: String(face), size: percent, text, marked: healing && face === roll };
            }),
        },
      ],
    };
  },
});
