// The calculators' access to stored data: rulings, cards and the roll log.
import type { ComponentChildren } from 'preact';
import type { Roll } from '../../browser/store/log';
import { savedSwitches, saveSwitch } from '../../browser/store/switches';
import { showToast } from '../../browser/ui/toast';
import { describeRoll } from '../../lib/calculator/reports';
import type { Option, Values } from '../../lib/calculator/input';
import { isRoll } from '../../lib/calculator/lifetimes';
import { linkValues } from '../../lib/calculator/link';
import { loadKindsOf } from '../../browser/systems/cards';
import { CardOffers, type OfferedIn } from '../cards/CardOffers';
import type { CalculatorState } from '../../lib/calculator/state';
import type { RolledDie } from '../../lib/dice/rolling';
import { readTable } from '../../browser/store/table';
import { type GameTable } from '../../lib/game-table/table';
import { ALL_SWITCHES } from '../../browser/systems/switches';
import type { Switch } from '../../lib/rules/switch';

export interface SavedInputs {
  switches: Values;
  /** Every system's switches. They come with the table, because a reader with no rulings needs none of them. */
  allSwitches?: readonly Switch[];
  /** The table's cards that suit a form. */
  offerCards?(form: OfferedIn): ComponentChildren;
}

export function savedInputsOf(table: GameTable | undefined): SavedInputs {
  const cards = table?.cards ?? [];
  return {
    switches: savedSwitches(table),
    allSwitches: ALL_SWITCHES,
    offerCards: (form) => cards.length > 0 && <CardOffers cards={cards} {...form} />,
  };
}

export async function adoptRuling(name: string, { value, label }: Option): Promise<void> {
  if (await saveSwitch(name, value)) showToast(`Your table’s ruling is now: ${label}.`);
}

export async function readSavedInputs(): Promise<SavedInputs> {
  const table = await readTable().catch(() => undefined);
  await loadKindsOf(table?.cards ?? []);
  return savedInputsOf(table);
}

/** Builds a calculator's entry for the roll log. `input` names the input that the dice were rolled for. */
export function calculatorRoll(state: CalculatorState, input: string, dice: readonly RolledDie[]): Roll {
  const { name, calculator, values } = state;
  const several = Object.values(calculator.inputs).filter(isRoll).length > 1;
  return {
    title: several ? `${calculator.title}: ${calculator.inputs[input]?.label}` : calculator.title,
    dice,
    result: describeRoll(calculator, values, input),
    // An action with no calculator has no page to reopen.
    ...(name && { tool: name, values: linkValues(calculator, values) }),
  };
}
