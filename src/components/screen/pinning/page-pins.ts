import { newPin } from '../../../lib/game-table/layout';
import { calculatorPin } from './calculator-pin';
import type { PinOffer } from './PinButtons';

async function calculatorOffer(form: HTMLFormElement): Promise<PinOffer> {
  const [name = '', query] = (form.dataset.pin ?? '').split('?');
  const pin = await calculatorPin(name, Object.fromEntries(new URLSearchParams(query)));
  return { label: `Calculator: ${form.getAttribute('aria-label')}`, pin };
}

/** Returns what a rule's page can pin: the rule named by `key`, its tables, and its calculator with its inputs. */
export async function pagePins(key: string): Promise<PinOffer[]> {
  const tables = [...document.querySelectorAll<HTMLElement>('main [data-table]')].map((table) => ({
    label: `Table: ${table.querySelector('[role=group]')?.getAttribute('aria-label')}`,
    pin: newPin(`table:${table.dataset.table}`),
  }));
  const form = document.querySelector<HTMLFormElement>('form[data-pin]');
  return [{ label: 'This rule', pin: newPin(key) }, ...tables, ...(form ? [await calculatorOffer(form)] : [])];
}
