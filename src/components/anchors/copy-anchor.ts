import { loadBubble, showBubble } from '../../browser/bubble';
import { copyText } from '../../browser/clipboard';

const CONFIRMATION_MS = 2000;

const confirmation = Object.assign(document.createElement('span'), { role: 'alert', textContent: 'Link copied' });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Copies where an anchor's link leads, without a calculator's inputs, and without moving the page. */
export default async function copyAnchor(link: HTMLElement): Promise<void> {
  const { origin, pathname, hash } = new URL(link.getAttribute('href') ?? '', location.href);
  const url = origin + pathname + hash;
  const [copied] = await Promise.all([copyText(url), loadBubble()]);
  if (!copied) return (await import('./link-sheet')).openLinkSheet(url);
  showBubble(confirmation, link);
  clearTimeout(timer);
  timer = setTimeout(() => confirmation.remove(), CONFIRMATION_MS);
}
