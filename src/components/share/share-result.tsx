import type { Outcome } from '../../lib/calculator/calculator';
import { chatQuote } from '../../lib/calculator/chat';
import type { Editing } from '../../lib/calculator/editing';
import { describeOutcome } from '../../lib/calculator/reports';
import { calculatorPin } from '../screen/pinning/calculator-pin';
import { CharacterOffer } from './CharacterOffer';
import { PinButtons } from '../screen/pinning/PinButtons';
import { linkValues, toQuery } from '../../lib/calculator/link';
import type { CalculatorState } from '../../lib/calculator/state';
import { openShareDialog } from './ShareDialog';

/** Opens the dialog to share or pin a result. `page` is the calculator's URL without a query. */
export async function shareResult(
  state: CalculatorState,
  outcome: Outcome,
  editing: Editing,
  page: string,
): Promise<void> {
  const { name, calculator, values } = state;
  const pin = await calculatorPin(name, linkValues(calculator, values));
  const url = page + toQuery(calculator, values);
  const brief = chatQuote({ calculator, values, outcome, editing }, page);
  const quote = { title: calculator.title, lines: describeOutcome(calculator, values, outcome), url };
  await openShareDialog({ quote, brief }, () => (
    <>
      <CharacterOffer state={state} outcome={outcome} />
      <PinButtons offers={[{ label: 'This calculator, as it is', pin }]} />
    </>
  ));
}
