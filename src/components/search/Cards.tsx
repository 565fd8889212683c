import { useState } from 'preact/hooks';
import { termHref, toolHref } from '../../browser/address/links';
import { type DiceSum, formatSum, sumRange, withRoles } from '../../lib/dice/sum';
import { formatNumber } from '../../lib/text/format';
import type { SearchResults } from '../../lib/search/searcher';
import { Faces } from '../dice/Faces';
import { rollSum } from '../../browser/dice/roll-sum';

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

interface Props {
  definitions: SearchResults['definitions'];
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
