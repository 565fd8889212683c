import { loadStyles } from '../../browser/styles';
import type { Outcome } from '../../lib/calculator/calculator';
import { describeOutcome } from '../../lib/calculator/describe';
import { calculatorPin } from '../saved/calculator-pin';
import styles from '../saved/keeping.css?url';
import { KeepResult } from '../saved/KeepResult';
import { NameInputs } from '../saved/NameInputs';
import { PinButtons } from '../saved/PinButtons';
import { linkValues, type Standing } from '../saved/standing';
import { openShareSheet } from './ShareSheet';

/** Shares a calculator's result, and offers each way to keep it. */
export async function shareResult(standing: Standing, outcome: Outcome, url: string): Promise<void> {
  const { name, calculator, values } = standing;
  const [pin] = await Promise.all([
    calculatorPin(name, linkValues(standing), Object.keys(calculator.inputs)),
    loadStyles(styles),
  ]);
  const quote = { title: calculator.title, lines: describeOutcome(calculator, values, outcome), url };
  await openShareSheet(quote, (close) => (
    <>
      <PinButtons offers={[{ label: 'This calculator, as it is', pin }]} />
      <NameInputs standing={standing} outcome={outcome} onNamed={close} />
      <KeepResult standing={standing} outcome={outcome} onKept={close} />
    </>
  ));
}
