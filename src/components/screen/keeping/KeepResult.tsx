import { href } from '../../../browser/address/links';
import { showToast } from '../../../browser/ui/toast';
import type { Outcome } from '../../../lib/calculator/calculator';
import { describeAnswer } from '../../../lib/calculator/reports';
import { draftOf } from '../../../browser/store/drafts';
import { whyNotKept } from './keepable';
import { type Note, NoteForm } from './NoteForm';
import { linkValues, toQuery } from '../../../lib/calculator/link';
import type { CalculatorState } from '../../../lib/calculator/state';
import { changeTable } from '../../../browser/store/table';
import { addCard } from '../../../lib/game-table/changes';
import { keptFields, LONGEST_NAME } from '../../../lib/game-table/table';
import { newId } from '../../../lib/journal/entries';
import { navigate } from '../../../browser/address/dialog-history';

interface Props {
  state: CalculatorState;
  outcome: Outcome;
  onKept(): void;
}

export function KeepResult({ state, outcome, onKept }: Props) {
  const keep = async (note: Note) => {
    const result = {
      id: newId(),
      at: new Date().toISOString(),
      tool: state.name,
      values: linkValues(state.calculator, state.values),
      title: state.calculator.title,
      lines: describeAnswer(state.calculator, state.values, outcome),
      ...note,
      done: false,
    };
    if (
      !(await changeTable(() => ({ text: `Kept ${result.title}`, effects: [addCard(result.id, keptFields(result))] })))
    )
      return false;
    onKept();
    showToast('Kept on the GM screen.', { label: 'See it', run: () => navigate(href('/screen/#kept')) });
    return true;
  };
  const deadline = outcome.results.find(({ name }) => name === 'deadline')?.text ?? '';
  // The draft's key includes the inputs, so that a different result starts with an empty form.
  const subject = `keep:${state.name}${toQuery(state.calculator, state.values)}`;
  const obstacle = whyNotKept(state, outcome);
  return (
    <details name="keeping" open={Boolean(draftOf(subject))}>
      <summary>Keep this result with a note</summary>
      {obstacle ? (
        <p class="hint">There is no result to keep yet. {obstacle}</p>
      ) : (
        <NoteForm
          subject={subject}
          note=""
          deadline={deadline.length > LONGEST_NAME ? '' : deadline}
          action="Keep result"
          onSubmit={keep}
        />
      )}
    </details>
  );
}
