import { decoded } from '../../browser/address/decode';

/** An anchor without its case, or whatever followed the link. */
const keyOf = (anchor: string) =>
  anchor
    .toLowerCase()
    .replace(/[)\]>"?&:].*/s, '')
    .replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, '');

/** Whether the address now names something on the page. */
function mend(): boolean {
  const anchor = decoded(location.hash.slice(1));
  if (!anchor || document.getElementById(anchor)) return true;
  const key = keyOf(anchor);
  const target = [...document.querySelectorAll('[id]')].find(({ id }) => keyOf(id) === key);
  if (target) location.replace(`#${target.id}`);
  return Boolean(target);
}

/** Goes to the target of an anchor that was pasted badly, in the same history entry. */
export function mendAnchor(): void {
  const mounted = document.querySelector('[data-mount]');
  if (mend() || !mounted) return;
  // The GM screen's anchors come after the page. They are awaited until the reader begins on something else.
  const watch = new MutationObserver(() => mend() && watch.disconnect());
  watch.observe(mounted, { childList: true, subtree: true });
  for (const act of ['pointerdown', 'keydown']) addEventListener(act, () => watch.disconnect(), { once: true });
}
