import { defineExplainer } from '../../play/explainer';
import { withName } from '../../play/inputs';
import { formatCount, formatNumber } from '../../text/format';
import { CULTURES } from '../inscape';
import { usualSuccessThrow } from '../levels';
import { baseCost, IP_PER_SP } from '../spell-cost';
import { SPELL_DICE } from '../spell-dice';
import { type DruidSheet, sprigTitle } from './system';

export default defineExplainer<DruidSheet>({
  stats: ({ drl, chmod, culture, spells, media }) => [
    { text: 'Druid Level (DrL)', value: `${drl}` },
    { text: 'Modifier (ChMod)', value: `${chmod}` },
    { text: 'Culture', value: CULTURES[culture as keyof typeof CULTURES] },
    ...spells
      .filter(({ command }) => command)
      .map(({ name, level }) => ({ text: name, value: `Spell Level ${level}` })),
    { text: 'Sprigs', value: media.map(sprigTitle).join(', ') },
  ],
  sums: {
    instress: ({ before, after, values, results }) => [
      {
        text: `IP in all: ${results.each?.text} × ${formatCount(Number(values.times ?? 1), 'time')}`,
        value: formatNumber(after.ip - before.ip),
      },
    ],
    throw({ before, after, values, results }) {
      const level = withName(before.spells, values.spell)?.level ?? 0;
      const sp = before.sp - after.sp;
      return [
        { text: 'His plus, in all', value: results.plus?.text },
        { text: `Rolled on ${SPELL_DICE.count}d${SPELL_DICE.sides}`, value: values.roll },
        { text: `Throw needed: ${usualSuccessThrow(0)} + level ${level}`, value: `${usualSuccessThrow(level)}` },
        { text: `Cost in SP: level ${level} + ${baseCost(0).sp}`, value: `${sp}` },
        { text: `Cost in IP: ${IP_PER_SP} × ${sp} SP`, value: formatNumber(before.ip - after.ip) },
      ];
    },
    wait: ({ before, after }) => [
      after.day > before.day && {
        text: `IP after midnight: ${formatNumber(before.ip)} ÷ ${2 ** (after.day - before.day)}`,
        value: formatNumber(after.ip),
      },
    ],
  },
});
