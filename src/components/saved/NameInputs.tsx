import { LONGEST_NAME, type NamedInputs, newId, type Stored } from '../../browser/store/format';
import { saveUndoably } from '../../browser/store/undo';
import { showToast } from '../../browser/toast';
import type { Outcome } from '../../lib/calculator/calculator';
import { describeInputs } from '../../lib/calculator/describe';
import { limitTo } from './limit';
import { nameable, valuesToName } from './recall';
import type { Standing } from './standing';

interface Props {
  standing: Standing;
  outcome: Outcome;
  onNamed(): void;
}

/** A name that is in use for this calculator takes the new values, in its old place. */
function withNamed(data: Stored, named: NamedInputs): Stored {
  const place = data.named.findIndex(
    ({ tool, name }) => tool === named.tool && name.toLowerCase() === named.name.toLowerCase(),
  );
  return { ...data, named: place < 0 ? [...data.named, named] : data.named.with(place, named) };
}

export function NameInputs({ standing, outcome, onNamed }: Props) {
  const { calculator, values } = standing;
  const inputs = nameable(standing).filter((input) => !outcome.fields[input]?.hidden);
  const hidden = nameable(standing).filter((input) => !inputs.includes(input));

  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const name = String(form.get('name')).trim().normalize();
    const ticked = form.getAll('input').map(String);
    if (ticked.length === 0) return showToast('Tick at least one input to keep.');
    const chosen = ticked.length === inputs.length ? [...ticked, ...hidden] : ticked;
    const named = { id: newId(), tool: standing.name, name, values: valuesToName(standing, chosen) };
    await saveUndoably(`Saved as “${name}”, above the inputs.`, (data) => withNamed(data, named), onNamed);
  };
  return (
    inputs.length > 0 && (
      <details name="keeping">
        <summary>Save these inputs under a name</summary>
        <form class="keeping" onSubmit={submit}>
          <label>
            Name
            <input
              name="name"
              required
              pattern=".*\S.*"
              placeholder="Such as a character’s"
              autocomplete="off"
              onInput={limitTo(LONGEST_NAME)}
            />
          </label>
          <div role="group" aria-label="Inputs to save">
            {inputs.map((input) => (
              <label class="flag">
                <input type="checkbox" name="input" value={input} defaultChecked />
                {describeInputs(calculator, values, outcome, [input])}
              </label>
            ))}
          </div>
          <p class="hint">Untick what changes from roll to roll, and a recall will leave it alone.</p>
          <button class="button primary">Save inputs</button>
        </form>
      </details>
    )
  );
}
