import { decodeUrlPart } from '../../browser/address/decode';

/** Lower-cases an anchor and strips any punctuation or text that was pasted with it. */
const normalise = (anchor: string) =>
  anchor
    .toLowerCase()
    .replace(/[)\]>"?&:].*/s, '')
    .replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '');

/** Corrects the URL's fragment if it can. Returns false if the fragment still matches no element. */
function goToAnchor(): boolean {
  const anchor = decodeUrlPart(location.hash.slice(1));
  if (!anchor || document.getElementById(anchor)) return true;
  const key = normalise(anchor);
  const target = [...document.querySelectorAll('[id]')].find(({ id }) => normalise(id) === key);
  if (target) location.replace(`#${target.id}`);
  return Boolean(target);
}

/** Goes to the target of a badly pasted anchor, without adding a history entry. */
export function correctAnchor(): void {
  const mounted = document.querySelector('[data-mount]');
  if (goToAnchor() || !mounted) return;
  // The GM screen renders its anchors after the page loads, so keep trying until the user taps or presses a key.
  const observer = new MutationObserver(() => goToAnchor() && observer.disconnect());
  observer.observe(mounted, { childList: true, subtree: true });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => observer.disconnect(), { once: true });
}
