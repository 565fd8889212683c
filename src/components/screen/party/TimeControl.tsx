import { showToast } from '../../../browser/ui/toast';
import { Form } from '../../../lib/calculator/form';
import type { Card } from '../../../lib/game-table/cards';
import { HOURS_A_DAY } from '../../../lib/journal/state';
import { WAIT_INPUTS } from '../../../lib/play/actions';
import { after, nextMorning } from '../../../lib/play/shared-clock';
import { formatDuration } from '../../../lib/play/wording';
import { formatCount } from '../../../lib/text/format';
import { type DraftField, DraftForm } from '../../dialog/DraftForm';
import { openDialog } from '../../dialog/open-dialog';
import { fallingDue, type Member, passTime, questionsAbout, type Span } from './passing-time';
import type { Impossible } from '../../../lib/rules/working';

const SPANS: Record<string, Span> = {
  'An hour': { message: 'An hour passed', until: (clocks) => after(clocks, 1) },
  'To morning': { message: 'Morning came', until: nextMorning },
  'A week': { message: 'A week passed', until: (clocks) => after(clocks, 7 * HOURS_A_DAY) },
};

const numberField = ({ name, label }: { name: string; label: string }): DraftField => ({
  name,
  label,
  longest: 20,
  placeholder: '0',
  inputMode: 'numeric',
});

const FIELDS = Object.entries(WAIT_INPUTS).map(([name, { label }]) => numberField({ name, label }));

function refusalIn({ fields }: Pick<Form, 'fields'>, shown: readonly DraftField[]): Impossible | undefined {
  const refused = shown.find(({ name }) => fields[name]?.error);
  return refused && { impossible: `${refused.label}: ${fields[refused.name]?.error}` };
}

/** Part of a draft's key, so that the draft is resumed only while these journals are as they were. */
const stateOf = (members: readonly Member[]) => members.map(({ journal }) => `${journal.id}:${journal.count}`).join();

/** Passes the time at once, unless a system has something to ask about it first. */
async function askAndPass(
  members: readonly Member[],
  cards: readonly Card[],
  span: Span,
  closeOpenDialog?: () => void,
): Promise<Impossible | undefined> {
  const inputs = questionsAbout(members, span);
  const questions = Object.entries(inputs).map(([name, { label, control }]) => ({
    name,
    label,
    isTick: control.kind === 'flag',
  }));
  if (questions.length === 0) return passTime(members, cards, span);
  const fields = questions.filter(({ isTick }) => !isTick).map(numberField);
  const ticks = questions.filter(({ isTick }) => isTick).map((tick) => ({ ...tick, initial: false }));
  closeOpenDialog?.();
  await openDialog('While that time passes', (close) => {
    const submit = async (text: (name: string) => string, ticked: string[]) => {
      const answers = Object.fromEntries([
        ...fields.map(({ name }) => [name, text(name)]),
        ...ticked.map((name) => [name, '1']),
      ]);
      const failure = refusalIn(new Form(inputs, answers), fields) ?? (await passTime(members, cards, span, answers));
      if (!failure) close();
      return failure ?? true;
    };
    return (
      <DraftForm
        subject={`${span.message} ${stateOf(members)}`}
        {...{ fields, ticks }}
        action="Pass time"
        onSubmit={submit}
      />
    );
  });
  return undefined;
}

function askHowLong(members: readonly Member[], cards: readonly Card[]): Promise<void> {
  return openDialog(`Pass time for ${formatCount(members.length, 'character')}`, (close) => {
    const spanOf = (text: (name: string) => string) => {
      const form = new Form(WAIT_INPUTS, { days: text('days'), hours: text('hours') });
      const time = form.need('days', 'hours');
      const refusal = refusalIn(form, FIELDS);
      if (refusal) return refusal;
      const hours = time ? time.days * HOURS_A_DAY + time.hours : 0;
      if (hours === 0) return { impossible: 'Give the days, the hours, or both.' };
      return { message: `${formatDuration(hours)} passed`, until: (clocks) => after(clocks, hours) } satisfies Span;
    };
    const submit = async (text: (name: string) => string) => {
      const span = spanOf(text);
      const failure =
        'impossible' in span ? { impossible: String(span.impossible) } : await askAndPass(members, cards, span, close);
      if (!failure) close();
      return failure ?? true;
    };
    const label = (text: (name: string) => string) => {
      const span = spanOf(text);
      const due = 'impossible' in span ? 0 : fallingDue(members, cards, span).length;
      return due > 0 ? `Pass time: ${due} due` : 'Pass time';
    };
    const subject = `pass time ${stateOf(members)}`;
    return <DraftForm subject={subject} fields={FIELDS} action={label} onSubmit={submit} />;
  });
}

interface Props {
  ticked: readonly Member[];
  /** How many characters there are. */
  count: number;
  cards: readonly Card[];
  onTickAll(isTicked: boolean): void;
}

/** Brings all the ticked characters to one day and hour. */
export function TimeControl({ ticked, count, cards, onTickAll }: Props) {
  const isAll = ticked.length === count;
  const pass = async (span: Span) => {
    const failure = await askAndPass(ticked, cards, span);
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
        {Object.entries(SPANS).map(([label, span]) => {
          const due = fallingDue(ticked, cards, span);
          return (
            <button class="button" title={due.join('\n') || undefined} onClick={() => pass(span)}>
              {label}
              {due.length > 0 && <small key={due.length}> {due.length} due</small>}
            </button>
          );
        })}
        <button class="button" onClick={() => askHowLong(ticked, cards)}>
          Other…
        </button>
      </fieldset>
    </div>
  );
}
