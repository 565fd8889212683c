import { useMemo, useState } from 'preact/hooks';
import type { Pin } from '../../lib/game-table/table';
import { newPin } from '../../lib/game-table/layout';
import { showToast } from '../../browser/ui/toast';
import type { Catalogue } from './pinnable';
import { changeTable } from '../../browser/store/table';
import { pinning } from '../../lib/game-table/changes';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { NOTE } from '../../lib/game-table/cards';

const KINDS: Record<Pin['kind'], string> = { calculator: 'calculators', table: 'tables', rule: 'rules' };

interface ReadyProps {
  catalogue: Catalogue;
  onChoose(keys: readonly string[]): void;
}

export function ReadyScreens({ catalogue: { systems, pinnables }, onChoose }: ReadyProps) {
  return (
    <ul class="ready" data-once>
      {systems
        .filter(({ ready }) => ready.length > 0)
        .map(({ id, name, ready }) => (
          <li data-system={id}>
            <button onClick={() => onChoose(ready)}>
              <b>{name} screen</b> <span class="hint">{ready.map((key) => pinnables[key]?.title).join(' · ')}</span>
            </button>
          </li>
        ))}
    </ul>
  );
}

/** A picker that pins any calculator, table or rule. */
export function PinPicker({ catalogue: { systems, pinnables }, onPinned }: { catalogue: Catalogue; onPinned(): void }) {
  const [key, setKey] = useState('calculator:dice');
  const options = (kind: string, system?: string) =>
    Object.entries(pinnables).flatMap(([value, pinnable]) =>
      value.startsWith(kind) && pinnable?.system === system ? <option value={value}>{pinnable?.title}</option> : [],
    );
  // Reusing the pin's id prevents duplicates if Pin is pressed again during a slow save.
  const chosen = useMemo(() => newPin(key), [key]);
  const pin = async () => {
    if (!(await changeTable(({ pins }) => pinning(`Pinned ${key}`, pins, [chosen])))) return;
    onPinned();
    showToast(`Pinned ${pinnables[key]?.title}, after the others.`);
  };
  return (
    <div class="picker">
      <select
        aria-label="A calculator, table or rule"
        value={key}
        onChange={(event) => setKey(event.currentTarget.value)}
      >
        {options('calculator')}
        {systems.flatMap(({ id, name }) =>
          Object.entries(KINDS).map(([kind, plural]) => (
            <optgroup label={`${name} ${plural}`}>{options(kind, id)}</optgroup>
          )),
        )}
      </select>
      <button class="button primary" onClick={pin}>
        Pin
      </button>
    </div>
  );
}

/** A menu that opens the form of any kind of card. A house rule is chosen by its rule. */
export function CardPicker({
  catalogue: { systems, pinnables },
  onChosen,
}: {
  catalogue: Catalogue;
  onChosen(): void;
}) {
  const choose = async (key: string) => {
    const { keepBlank, keepHouseRule } = await loadOnDemand('the form', () => import('../cards/keeping'));
    onChosen();
    await (key.startsWith('rule:')
      ? keepHouseRule(key.slice('rule:'.length), pinnables[key]?.title ?? '')
      : keepBlank(key));
  };
  const rulesOf = (system: string) =>
    Object.entries(pinnables).filter(([key, each]) => key.startsWith('rule:') && each?.system === system);
  return (
    <>
      <div class="destinations">
        {systems.flatMap(({ id, name, cards }) =>
          cards.map(([kind, label]) => (
            <button class="button" data-system={id} onClick={() => choose(`${id}/${kind}`)}>
              {name} {label.toLowerCase()}
            </button>
          )),
        )}
        <button class="button" onClick={() => choose(NOTE)}>
          Note
        </button>
      </div>
      <select
        aria-label="A house rule"
        onChange={({ currentTarget }) => currentTarget.value && choose(currentTarget.value)}
      >
        <option value="">A house rule for…</option>
        {systems.map(({ id, name }) => (
          <optgroup label={name}>
            {rulesOf(id).map(([key, rule]) => (
              <option value={key}>{rule?.title}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </>
  );
}
