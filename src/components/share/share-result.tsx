import { loadStyles } from '../../browser/loading/styles';
import type { Outcome } from '../../lib/calculator/calculator';
import { chatQuote } from '../../lib/calculator/chat';
import type { Editing } from '../../lib/calculator/editing';
import { describeOutcome } from '../../lib/calculator/reports';
import { calculatorPin } from '../screen/keeping/calculator-pin';
import { CharacterOffer } from './CharacterOffer';
import styles from '../screen/keeping/keeping.css?url';
import { KeepResult } from '../screen/keeping/KeepResult';
import { SaveNamedInputs } from '../screen/keeping/SaveNamedInputs';
import { PinButtons } from '../screen/keeping/PinButtons';
import { linkValues, toQuery } from '../../lib/calculator/link';
import type { CalculatorState } from '../../lib/calculator/state';
import { openShareDialog } from './ShareDialog';

/** Opens the dialog to share, pin or keep a result. `page` is the calculator's URL without a query. */
export async function shareResult(
  state: CalculatorState,
  outcome: Outcome,
  editing: Editing,
  page: string,
): Promise<void> {
  const { name, calculator, values } = state;
  const [pin] = await Promise.all([calculatorPin(name, linkValues(calculator, values)), loadStyles(styles)]);
  const url = page + toQuery(calculator, values);
  const brief = chatQuote({ calculator, values, outcome, editing }, page);
  const quote = { title: calculator.title, lines: describeOutcome(calculator, values, outcome), url };
  await openShareDialog({ quote, brief }, (close) => (
    <>
      <CharacterOffer state={state} outcome={outcome} />
      <PinButtons offers={[{ label: 'This calculator, as it is', pin }]} />
      <SaveNamedInputs state={state} outcome={outcome} onNamed={close} />
      <KeepResult state={state} outcome={outcome} onKept={close} />
    </>
  ));
}
