import type { Outcome } from '../../../lib/calculator/calculator';
import { describeInputs } from '../../../lib/calculator/describe';
import { toQuery } from '../../../lib/calculator/link';
import { savableInputs, valuesToSave } from '../../../lib/calculator/recall';
import { DraftForm } from '../../dialog/DraftForm';
import { draftOf } from '../../../browser/store/drafts';
import type { CalculatorState } from '../../../lib/calculator/state';
import { changeTableUndoably } from '../../../browser/store/table';
import { addCard, editCard, namesake, type TableChange } from '../../../lib/game-table/changes';
import { type GameTable, LONGEST_NAME, namedFields, type NamedInputs } from '../../../lib/game-table/table';
import { newId } from '../../../lib/journal/entries';

interface Props {
  state: CalculatorState;
  outcome: Outcome;
  onNamed(): void;
}

export const NAME_FIELD = {
  name: 'name',
  label: 'Name',
  longest: LONGEST_NAME,
  placeholder: 'Such as a rival’s',
  required: true,
};

/** If this calculator already has inputs under this name, they are replaced in place. */
function saveNamedChange(table: GameTable, named: NamedInputs): TableChange {
  const old = namesake(table.named, named);
  return old
    ? { text: `Replaced the inputs saved as “${old.name}”.`, effects: [editCard(old.id, namedFields(named))] }
    : { text: `Saved as “${named.name}”, above the inputs.`, effects: [addCard(named.id, namedFields(named))] };
}

export function SaveNamedInputs({ state, outcome, onNamed }: Props) {
  const { calculator, values } = state;
  const inputs = savableInputs(calculator, values).filter((input) => !outcome.fields[input]?.hidden);
  const hidden = savableInputs(calculator, values).filter((input) => !inputs.includes(input));

  const submit = async (text: (field: string) => string, ticked: string[]) => {
    const name = text('name');
    if (ticked.length === 0) return { impossible: 'Tick at least one input to keep.' };
    const chosen = ticked.length === inputs.length ? [...ticked, ...hidden] : ticked;
    const named = { id: newId(), tool: state.name, name, values: valuesToSave(calculator, values, chosen) };
    return changeTableUndoably((table) => saveNamedChange(table, named), onNamed);
  };
  const subject = `name:${state.name}${toQuery(calculator, values)}`;
  const boxes = inputs.map((input) => ({
    name: input,
    label: describeInputs(calculator, values, outcome, [input]).join(),
  }));
  return (
    inputs.length > 0 && (
      <details name="keeping" open={Boolean(draftOf(subject))}>
        <summary>Save these inputs under a name</summary>
        <DraftForm
          subject={subject}
          fields={[NAME_FIELD]}
          ticks={{ label: 'Inputs to save', boxes }}
          action="Save inputs"
          onSubmit={submit}
        >
          <p class="hint">Untick what changes from roll to roll, and a recall will leave it alone.</p>
        </DraftForm>
      </details>
    )
  );
}
