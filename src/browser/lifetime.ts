// A browser may discard a site's storage. This asks it not to and, if it makes no promise, tells the reader once.
import { button, element } from './element';
import { loadStyles } from './styles';
import './taps';
import styles from './lifetime.css?url';

export const MAY_BE_ERASED = 'This browser may erase what you save here. Safari does after seven days without a visit.';
export const CARRY_OVER = 'A home-screen app keeps it longer, but may start empty: import your copy there.';

/** Firefox asks the reader, who may never answer. */
const LONGEST_WAIT_MS = 3000;
const GAP = 8;

/** Plain HTTP has no `navigator.storage`. */
export const isPromised = async () => Boolean(await navigator.storage?.persisted().catch(() => false));

/** At the foot of the page, clear of whatever toast is there now or comes later. */
function float(notice: HTMLElement): void {
  const clearToast = () => {
    if (!notice.isConnected) return toasts.disconnect();
    const toast = document.querySelector<HTMLElement>('body > .toast:not(.broken)');
    notice.style.setProperty('--toast', `${toast ? toast.offsetHeight + GAP : 0}px`);
  };
  const toasts = new MutationObserver(clearToast);
  toasts.observe(document.body, { childList: true });
  document.querySelector('main')?.append(notice);
  clearToast();
}

function warn(exportData: () => unknown): HTMLElement {
  const notice: HTMLElement = element(
    'aside',
    { class: 'lifetime', 'aria-label': 'Keep a copy', 'aria-live': 'polite', 'data-once': '' },
    element('p', {}, element('b', {}, MAY_BE_ERASED), ` ${CARRY_OVER}`),
    button('Export a copy', () => (notice.remove(), exportData())),
    button('Not now', () => notice.remove()),
  );
  const sheet = document.querySelector('dialog:modal');
  if (!sheet) float(notice);
  // On a phone a sheet grows upwards, so this moves none of its buttons.
  sheet?.prepend(notice);
  sheet?.addEventListener('close', () => notice.parentNode && float(notice), { once: true });
  return notice;
}

const asking = new Set<string>();

/** Call it after each save that the reader has chosen. `name` tells one store from another. */
export async function askToKeep(name: string, exportData: () => unknown): Promise<void> {
  // A browser that refused a tab may agree once the site is installed.
  const key = `spirit-codex-asked:${name}${matchMedia('(display-mode: standalone)').matches ? ':app' : ''}`;
  if (asking.has(name) || localStorage.getItem(key)) return;
  asking.add(name);
  try {
    const answer = navigator.storage?.persist().catch(() => false);
    const silence = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
    if (!(await Promise.race([answer, silence]))) {
      await loadStyles(styles);
      const notice = warn(exportData);
      void answer?.then((promised) => promised && notice.remove());
    }
    localStorage.setItem(key, 'yes');
  } finally {
    asking.delete(name);
    dispatchEvent(new Event('storage-asked'));
  }
}
