import type { LoadedJournal } from '../../../browser/store/loaded-journal';
import { showToast } from '../../../browser/ui/toast';
import { Form } from '../../../lib/calculator/form';
import { formatCount } from '../../../lib/text/format';
import { WAIT_INPUTS } from '../../../lib/play/actions';
import { HOURS_A_DAY, hoursToMorning } from '../../../lib/journal/state';
import { formatDuration } from '../../../lib/play/wording';
import { DraftForm } from '../../dialog/DraftForm';
import { openDialog } from '../../dialog/open-dialog';
import { passTime, type Span } from './passing-time';

const SPANS: Record<string, Span> = {
  'An hour': { message: 'An hour passed', values: () => ({ hours: '1' }) },
  'To morning': { message: 'Morning came', values: ({ hour }) => ({ hours: String(hoursToMorning(hour)) }) },
  'A week': { message: 'A week passed', values: () => ({ days: '7' }) },
};

const FIELDS = (['days', 'hours'] as const).map(
  (name) => ({ name, label: WAIT_INPUTS[name].label, longest: 20, placeholder: '0', inputMode: 'numeric' }) as const,
);

function askHowLong(journals: readonly LoadedJournal[]): Promise<void> {
  return openDialog(`Pass time for ${formatCount(journals.length, 'character')}`, (close) => {
    const submit = async (text: (name: string) => string) => {
      const values = { days: text('days'), hours: text('hours') };
      const form = new Form(WAIT_INPUTS, values);
      const time = form.need('days', 'hours');
      const refused = FIELDS.find(({ name }) => form.fields[name].error);
      if (refused) return { impossible: `${refused.label}: ${form.fields[refused.name].error}` };
      const hours = time ? time.days * HOURS_A_DAY + time.hours : 0;
      if (hours === 0) return { impossible: 'Give the days, the hours, or both.' };
      const failure = await passTime(journals, { message: `${formatDuration(hours)} passed`, values: () => values });
      if (!failure) close();
      return failure ?? true;
    };
    // The draft is resumed only while these journals are as they were.
    const subject = `pass time ${journals.map(({ id, count }) => `${id}:${count}`)}`;
    return <DraftForm subject={subject} fields={FIELDS} action="Pass time" onSubmit={submit} />;
  });
}

interface Props {
  ticked: readonly LoadedJournal[];
  /** How many characters there are. */
  count: number;
  onTickAll(isTicked: boolean): void;
}

/** Passes time for all the ticked characters. */
export function TimeControl({ ticked, count, onTickAll }: Props) {
  const isAll = ticked.length === count;
  const pass = async (span: Span) => {
    const failure = await passTime(ticked, span);
    if (failure) showToast(failure.impossible);
  };
  return (
    <div class="time-control off-paper" role="group" aria-label="Game time" data-once>
      <label class="flag">
        <input
          type="checkbox"
          checked={isAll}
          indeterminate={!isAll && ticked.length > 0}
          onChange={() => onTickAll(!isAll)}
        />
        Pass time for {isAll ? 'everyone' : `${ticked.length} of ${count}`}
      </label>
      <fieldset disabled={ticked.length === 0}>
        {Object.entries(SPANS).map(([label, span]) => (
          <button class="button" onClick={() => pass(span)}>
            {label}
          </button>
        ))}
        <button class="button" onClick={() => askHowLong(ticked)}>
          Other…
        </button>
      </fieldset>
    </div>
  );
}
