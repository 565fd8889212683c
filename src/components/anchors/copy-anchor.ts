import { loadBubble, showBubble } from '../../browser/ui/bubble';
import { element } from '../../browser/ui/element';
import { loadOnDemand } from '../../browser/loading/on-demand';
import type { Copied } from '../page/features';

const CONFIRMATION_MS = 2000;

const confirmation = element('span', { role: 'alert' }, 'Link copied');
let timer: ReturnType<typeof setTimeout> | undefined;

/** Confirms that the link was copied, or shows it in a dialog if copying failed. Does not scroll the page. */
export default async function confirmCopy(link: HTMLElement, copied?: Copied): Promise<void> {
  const [url = '', worked] = copied ?? [];
  if (!(await worked)) return (await loadOnDemand('the link', () => import('./link-dialog'))).openLinkDialog(url);
  await loadBubble();
  showBubble(confirmation, link);
  clearTimeout(timer);
  timer = setTimeout(() => confirmation.remove(), CONFIRMATION_MS);
}
