// When Back has to load a page again, the browser forgets the focus. This puts it back on the link that was followed.
import { rewriteEntry } from '../../browser/address/history';

/** A link's address, and its place among the links to that address. Other links come and go with a calculator's answer. */
type Followed = [href: string, index: number];

const linksTo = (href: string) => [...document.links].filter((link) => link.href === href);

export function keepFocusOnReturn(): void {
  const followed: Followed | undefined = history.state?.followed;
  if (followed) {
    rewriteEntry({ state: { followed: undefined } });
    if (document.activeElement === document.body) linksTo(followed[0])[followed[1]]?.focus({ preventScroll: true });
  }

  addEventListener('click', ({ target, detail, defaultPrevented }) => {
    const link = (target as Element).closest('a');
    const isByKeyboard = detail === 0;
    if (link && isByKeyboard && !defaultPrevented && link.pathname !== location.pathname && !link.closest('dialog'))
      rewriteEntry({ state: { followed: [link.href, linksTo(link.href).indexOf(link)] satisfies Followed } });
  });
}
