import type { Drawn } from '../calculator/answer';
import { formatNumber, formatSigned } from '../text/format';
import { exact, formatRatio } from './exact';
import { meetsTarget, spellThrow, type ThrowTerms } from './throw';

/** The stages from a roll to its Throw, for drawing. Each gives its modifier and the running total. */
export function throwStages(terms: ThrowTerms & { roll: number; target: number }, label = 'Roll'): Drawn[] {
  const { roll, plus, ratio, minus, cap, target } = terms;
  const sum = exact(plus).add(roll);
  const scaled = sum.mul(exact(ratio));
  const thrown = spellThrow(terms).throw;
  return [
    { art: 'roll', label, text: formatNumber(roll), rule: 'druid/throw' },
    {
      art: 'plus',
      label: 'Pluses',
      text: formatSigned(+plus),
      note: `= ${formatNumber(+sum)}`,
      rule: 'druid/base-plus',
    },
    {
      art: 'ratio',
      label: 'Ratio',
      text: `×${formatRatio(ratio)}`,
      note: `= ${formatNumber(+scaled)}`,
      rule: 'druid/throw',
    },
    {
      art: 'minus',
      label: 'Minuses',
      text: formatNumber(+minus),
      note: `= ${formatNumber(+scaled.add(exact(minus)))}`,
      rule: 'druid/throw',
    },
    {
      art: 'throw',
      label: cap === +thrown ? 'Max. Throw' : 'Throw',
      text: formatNumber(+thrown),
      note: `${meetsTarget(thrown, target) ? 'meets' : 'under'} ${target}`,
      rule: 'druid/spell-results',
    },
  ];
}
