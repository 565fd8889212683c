import { toolHref } from '../../../browser/address/links';
import { loadOnDemand } from '../../../browser/loading/on-demand';
import type { Calculator, Outcome } from '../../../lib/calculator/calculator';
import type { Editing } from '../../../lib/calculator/editing';
import type { Values } from '../../../lib/calculator/input';
import { toQuery } from '../../../lib/calculator/link';
import { CopyButtons } from '../../share/CopyButtons';

interface Props {
  name: string;
  calculator: Calculator;
  values: Values;
  outcome: Outcome;
  editing: Editing;
}

/** The share buttons. The link always goes to the calculator's own page, wherever the calculator is embedded. */
export function ShareButtons({ name, calculator, values, outcome, editing }: Props) {
  const page = () => location.origin + toolHref(name);
  const url = () => page() + toQuery(calculator, values);
  const share = async () => {
    const { shareResult } = await loadOnDemand('sharing', () => import('../../share/share-result'));
    await shareResult({ name, calculator, values }, outcome, editing, page());
  };
  const keep = async () =>
    (await loadOnDemand('the form', () => import('../../cards/keeping'))).keepResult(
      { name, calculator, values },
      outcome,
    );
  return (
    <CopyButtons texts={{ 'Copy link': url }}>
      <button type="button" class="button" onClick={keep}>
        Keep…
      </button>
      <button type="button" class="button" onClick={share}>
        Pin or share…
      </button>
    </CopyButtons>
  );
}
