import { doneMove } from '../../lib/play/notes';
import { formatNumber } from '../../lib/text/format';
import { EditButton, MoveButton, Section } from './parts';
import type { ViewProps } from './view';

/** The notes that have a due day, soonest first. */
export function Reminders({ sheet: { reminders }, go }: ViewProps) {
  if (reminders.length === 0) return null;
  return (
    <Section title="Reminders" go={go}>
      <ul class="rows">
        {reminders
          .toSorted((a, b) => (a.due ?? 0) - (b.due ?? 0))
          .map((reminder) => (
            <li key={`${reminder.id} ${reminder.text} ${reminder.due}`}>
              <div>
                <span>
                  {reminder.text}
                  <span class="hint">Day {formatNumber(reminder.due ?? 0)}</span>
                </span>
              </div>
              <MoveButton move={doneMove(reminder)} about={reminder.text} kind="quiet" go={go} />
              <EditButton list="reminders" item={reminder} title="the reminder" go={go} />
            </li>
          ))}
      </ul>
    </Section>
  );
}
