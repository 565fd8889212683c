import { useState } from 'preact/hooks';
import { toolHref } from '../../browser/address/links';
import { rollSum } from '../../browser/dice/roll-sum';
import { type DiceSum, formatSum, sumRange, withRoles } from '../../lib/dice/sum';
import { formatNumber } from '../../lib/text/format';
import { Faces } from '../dice/Faces';

export function DiceCard({ dice }: { dice: DiceSum }) {
  const [last, setLast] = useState<ReturnType<typeof rollSum>>();
  const { min, max, mean } = sumRange(dice);
  const values = { dice: formatSum(dice) };
  return (
    <section class="card" aria-label="Dice">
      <div class="buttons">
        <button class="button primary" onClick={() => setLast(rollSum(dice))}>
          Roll {values.dice}
        </button>
        <span class="buttons" aria-live="polite">
          {last && <Faces dice={withRoles(dice, last.dice)} />}
          {last && <b class="total">{last.result}</b>}
        </span>
      </div>
      <p class="hint">
        From {formatNumber(min)} to {formatNumber(max)}, {formatNumber(mean)} on average.{' '}
        <a href={toolHref('dice', values)}>See the odds</a>
      </p>
    </section>
  );
}
