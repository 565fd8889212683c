import { openShareSheet } from './ShareSheet';

/** Shares the short answer of the page whose heading holds this button. */
export default function sharePage(button: HTMLElement): Promise<void> {
  const text = (selector: string) => button.parentElement?.querySelector(selector)?.textContent?.trim() ?? '';
  return openShareSheet({
    title: `${text('h1')} (${text('.trail a')})`,
    lines: [text('.summary')],
    url: location.origin + location.pathname,
  });
}
