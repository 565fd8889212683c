import { pagePins } from '../saved/page-pins';
import { PinButtons } from '../saved/PinButtons';
import { openShareSheet } from './ShareSheet';

/** Shares the short answer of the page whose heading holds this button, and offers to pin what is on it. */
export default async function sharePage(button: HTMLElement): Promise<void> {
  const text = (selector: string) => button.parentElement?.querySelector(selector)?.textContent?.trim() ?? '';
  const offers = await pagePins(button.dataset.share ?? '');
  const quote = {
    title: `${text('h1')} (${text('.trail a')})`,
    lines: [text('.summary')],
    url: location.origin + location.pathname,
  };
  await openShareSheet(quote, () => <PinButtons offers={offers} />);
}
