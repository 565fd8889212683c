import { loadStyles } from '../../browser/styles';
import type { Outcome } from '../../lib/calculator/calculator';
import { describeOutcome } from '../../lib/calculator/reports';
import { calculatorPin } from '../saved/calculator-pin';
import { CharacterOffer } from '../saved/CharacterOffer';
import styles from '../saved/keeping.css?url';
import { KeepResult } from '../saved/KeepResult';
import { NameInputs } from '../saved/NameInputs';
import { PinButtons } from '../saved/PinButtons';
import { linkValues } from '../../lib/calculator/link';
import type { CalculatorState } from '../../lib/calculator/state';
import { openShareSheet } from './ShareSheet';

/** Shares a calculator's result, and offers each way to keep it. */
export async function shareResult(state: CalculatorState, outcome: Outcome, url: string): Promise<void> {
  const { name, calculator, values } = state;
  const [pin] = await Promise.all([
    calculatorPin(name, linkValues(calculator, values), Object.keys(calculator.inputs)),
    loadStyles(styles),
  ]);
  const quote = { title: calculator.title, lines: describeOutcome(calculator, values, outcome), url };
  await openShareSheet(quote, (close) => (
    <>
      <CharacterOffer state={state} outcome={outcome} />
      <PinButtons offers={[{ label: 'This calculator, as it is', pin }]} />
      <NameInputs state={state} outcome={outcome} onNamed={close} />
      <KeepResult state={state} outcome={outcome} onKept={close} />
    </>
  ));
}
