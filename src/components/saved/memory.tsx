// What a calculator remembers, wherever it stands.
import type { ComponentChildren } from 'preact';
import type { Stored } from '../../browser/store/format';
import { logRoll } from '../../browser/store/log';
import { readStore } from '../../browser/store/store';
import { savedSwitches } from '../../browser/store/switches';
import { describeRoll } from '../../lib/calculator/describe';
import type { Values } from '../../lib/calculator/input';
import type { RolledDie } from '../../lib/dice/rolling';
import { recalled } from './recall';
import { isRoll, linkValues, type Standing } from './standing';

export { saveSwitch } from '../../browser/store/switches';

export interface Memory {
  switches: Values;
  /** A button for each set of inputs that the reader has named for this calculator. */
  recallButtons(standing: Standing, onChange: (values: Values) => void): ComponentChildren;
}

export function memoryOf(data: Stored | undefined): Memory {
  return {
    switches: savedSwitches(data),
    recallButtons(standing, onChange) {
      const all = data?.named.filter(({ tool }) => tool === standing.name) ?? [];
      return (
        all.length > 0 && (
          <div class="recall buttons" role="group" aria-label="Named inputs">
            <span class="label">Recall</span>
            {all.map((named) => (
              <button type="button" class="button" onClick={() => onChange(recalled(standing, named, all))}>
                {named.name}
              </button>
            ))}
          </div>
        )
      );
    },
  };
}

export async function readMemory(): Promise<Memory> {
  return memoryOf((await readStore()).data);
}

/** `input` is the one that the dice were rolled for. */
export function logCalculatorRoll(standing: Standing, input: string, dice: RolledDie[]): Promise<void> {
  const { name, calculator, values } = standing;
  const several = Object.values(calculator.inputs).filter(isRoll).length > 1;
  return logRoll({
    title: several ? `${calculator.title}: ${calculator.inputs[input]?.label}` : calculator.title,
    dice,
    result: describeRoll(calculator, values, input),
    tool: name,
    values: linkValues(standing),
  });
}
