// The calculators' access to stored data: rulings, named inputs and the roll log.
import type { ComponentChildren } from 'preact';
import type { Roll } from '../../browser/store/log';
import { savedSwitches, saveSwitch } from '../../browser/store/switches';
import { showToast } from '../../browser/ui/toast';
import { describeRoll } from '../../lib/calculator/reports';
import type { Offer } from '../../lib/calculator/form';
import type { Option, Values } from '../../lib/calculator/input';
import { isRoll } from '../../lib/calculator/lifetimes';
import { linkValues } from '../../lib/calculator/link';
import { recallChanges } from '../../lib/calculator/recall';
import type { CalculatorState } from '../../lib/calculator/state';
import type { RolledDie } from '../../lib/dice/rolling';
import { readTable } from '../../browser/store/table';
import { type GameTable } from '../../lib/game-table/table';

export interface SavedInputs {
  switches: Values;
  /** A button for each set of inputs that the reader has named for this calculator. */
  recallButtons?(state: CalculatorState, onRecall: (offer: Offer) => void): ComponentChildren;
}

export function savedInputsOf(data: GameTable | undefined): SavedInputs {
  return {
    switches: savedSwitches(data),
    recallButtons(state, onRecall) {
      const all = data?.named.filter(({ tool }) => tool === state.name) ?? [];
      return (
        all.length > 0 && (
          <div class="recall buttons" role="group" aria-label="Named inputs">
            <span class="label">Recall</span>
            {all.map((named) => (
              <button
                key={named.id}
                type="button"
                class="button"
                onClick={() => onRecall({ label: named.name, values: recallChanges(state.calculator, named.values) })}
              >
                {named.name}
              </button>
            ))}
          </div>
        )
      );
    },
  };
}

export async function adoptRuling(name: string, { value, label }: Option): Promise<void> {
  if (await saveSwitch(name, value)) showToast(`Your table’s ruling is now: ${label}.`);
}

export async function readSavedInputs(): Promise<SavedInputs> {
  return savedInputsOf(await readTable().catch(() => undefined));
}

/** Builds a calculator's entry for the roll log. `input` names the input that the dice were rolled for. */
export function calculatorRoll(state: CalculatorState, input: string, dice: readonly RolledDie[]): Roll {
  const { name, calculator, values } = state;
  const several = Object.values(calculator.inputs).filter(isRoll).length > 1;
  return {
    title: several ? `${calculator.title}: ${calculator.inputs[input]?.label}` : calculator.title,
    dice,
    result: describeRoll(calculator, values, input),
    tool: name,
    values: linkValues(calculator, values),
  };
}
