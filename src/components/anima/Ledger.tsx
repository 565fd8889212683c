// Shows the character's debts on a timeline.
import { useState } from 'preact/hooks';
import { BLOOD, isScheduledEvent, debtName, debtTerms } from '../../lib/anima/play/deadlines';
import {
  type AnimaSheet,
  unpaidByDueDay,
  debtTitle,
  describeDue,
  type OwedDebt,
  payDebtMove,
} from '../../lib/anima/play/system';
import { formatNumber } from '../../lib/text/format';
import { EditButton, MoveButton, Ruled, Section } from '../sheet/parts';
import type { ViewProps } from '../sheet/view';

type Props = ViewProps<AnimaSheet>;

function Debt({ debt, sheet: { day }, go }: Props & { debt: OwedDebt }) {
  const { id, spirit, total, request, due, taken, state, curse, visit } = debt;
  const { text, deadline } = debtTerms(debt);
  const title = debtTitle(debt);
  const isLate = state === 'overdue' && !isScheduledEvent(total);
  return (
    <li class={isLate ? 'late' : due === undefined ? 'undated' : undefined}>
      <p key={`${due} ${day}`} class="when">
        {due === undefined
          ? `${deadline ?? 'No day is set'}${taken ? ` · taken on day ${formatNumber(taken)}` : ''}`
          : `Day ${formatNumber(due)} · ${describeDue(debt, day)}`}
      </p>
      <p>
        <b>{debtName(debt)}</b> to {spirit} {curse && <span class="curse">Curse</span>}
      </p>
      <p class="hint">
        <Ruled by={visit === 2 ? 'anima/second-visit' : total === BLOOD && due ? 'anima/next-sunset' : undefined}>
          {text}
        </Ruled>
      </p>
      {request && <p class="bought">For “{request}”</p>}
      <div class="buttons">
        <MoveButton move={payDebtMove(debt)} about={title} go={go} />
        <MoveButton
          move={{ label: 'Broken…', action: 'renege', values: { item: id } }}
          about={title}
          go={go}
          kind="quiet"
        />
        <EditButton list="debts" item={debt} {...{ title, go }} />
      </div>
    </li>
  );
}

function Paid({ sheet, go }: Props) {
  const [isOpen, setOpen] = useState(false);
  const paid = sheet.debts.filter(({ state }) => state === 'paid');
  if (paid.length === 0) return null;
  return (
    <details class="off-paper" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Paid ({formatNumber(paid.length)})</summary>
      <ul class="rows">
        {isOpen &&
          paid.toReversed().map((debt) => (
            <li key={debt.id}>
              <span>
                <span>
                  {debtTitle(debt)} {debt.request && <span class="hint">For “{debt.request}”</span>}
                </span>
              </span>
              <EditButton list="debts" item={debt} title={debtTitle(debt)} go={go} />
            </li>
          ))}
      </ul>
    </details>
  );
}

export function Ledger(props: Props) {
  const { sheet, go } = props;
  const owed = unpaidByDueDay(sheet.debts);
  const items = (debts: OwedDebt[]) => debts.map((debt) => <Debt key={debt.id} debt={debt} {...props} />);
  const past = owed.filter(({ due = Infinity }) => due < sheet.day);
  return (
    <Section title="Debts" moves={[{ label: 'Add by hand', action: 'add', values: { list: 'debts' } }]} go={go}>
      {owed.length === 0 ? (
        <p class="hint">Nothing is owed. A debt makes a spirit’s reaction one step better.</p>
      ) : (
        <ol class="days">
          {items(past)}
          <li key={sheet.day} class="now">
            <p class="when">Today, day {formatNumber(sheet.day)}</p>
          </li>
          {items(owed.slice(past.length))}
        </ol>
      )}
      {sheet.unrolled.length > 0 && (
        <ul class="rows">
          {sheet.unrolled.map((debt) => (
            <li key={debt.id}>
              <span>A debt to {debt.spirit}, not yet rolled</span>
              <EditButton list="unrolled" item={debt} title={`the unrolled debt to ${debt.spirit}`} go={go} />
            </li>
          ))}
        </ul>
      )}
      <Paid {...props} />
    </Section>
  );
}
