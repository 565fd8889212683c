import { useState } from 'preact/hooks';
import { termHref, toolHref } from '../../browser/address/links';
import { rollDie } from '../../browser/dice/roll';
import { loadLate } from '../../browser/loading/on-demand';
import { fixedDice, type RolledDie, rollOut } from '../../lib/dice/rolling';
import { type DiceSum, formatSum, sumRange, sumTotal, withRoles } from '../../lib/dice/sum';
import { formatNumber } from '../../lib/text/format';
import type { Findings } from '../../lib/search/searcher';
import { Faces } from '../dice/Faces';

export function DiceCard({ dice }: { dice: DiceSum }) {
  const [last, setLast] = useState<{ rolled: RolledDie[]; total: string }>();
  const { min, max, mean } = sumRange(dice);
  const values = { dice: formatSum(dice) };
  const roll = () => {
    const rolled = rollOut(fixedDice(...dice.terms), rollDie);
    const faces = rolled.map(({ face }) => face);
    const total = formatNumber(sumTotal(dice, faces));
    setLast({ rolled, total });
    const entry = {
      title: values.dice,
      dice: rolled,
      result: total,
      tool: 'dice',
      values: { ...values, faces: faces.join() },
    };
    void loadLate('the roll log', () => import('../../browser/store/log')).then(({ logRoll }) => logRoll(entry));
  };
  return (
    <section class="card" aria-label="Dice">
      <div class="buttons">
        <button class="button primary" onClick={roll}>
          Roll {values.dice}
        </button>
        <span class="buttons" aria-live="polite">
          {last && <Faces dice={withRoles(dice, last.rolled)} />}
          {last && <b class="total">{last.total}</b>}
        </span>
      </div>
      <p class="hint">
        From {formatNumber(min)} to {formatNumber(max)}, {formatNumber(mean)} on average.{' '}
        <a href={toolHref('dice', values)}>See the odds</a>
      </p>
    </section>
  );
}

interface Props {
  definitions: Findings['definitions'];
  nameOf(system?: string): string | undefined;
}

export function DefinitionCard({ definitions, nameOf }: Props) {
  return (
    <section class="card" aria-label="Definition">
      {definitions.map(({ id, term, standsFor, definition, system }) => (
        <p data-system={system}>
          <span class="label">{nameOf(system)}</span> <a href={termHref(id)}>{term}</a>
          {standsFor && ` (${standsFor})`}: {definition}
        </p>
      ))}
    </section>
  );
}
