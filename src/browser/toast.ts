import { loadStyles } from './styles';
import styles from './toast.css?url';

interface Action {
  label: string;
  run(): unknown;
  /** Set when the control that had the focus may be gone. */
  takesFocus?: boolean;
}

let shown: HTMLElement | undefined;

/** A line at the foot of the screen. It stays until it is dismissed or the next one takes its place. */
export async function showToast(message: string, action?: Action): Promise<void> {
  await loadStyles(styles);
  const toast = Object.assign(document.createElement('div'), { className: 'toast' });
  const button = ({ label, run }: Action) =>
    Object.assign(document.createElement('button'), {
      className: 'button',
      textContent: label,
      onclick: () => {
        toast.remove();
        run();
      },
    });
  const text = Object.assign(document.createElement('p'), { role: 'alert', textContent: message });
  toast.append(text, ...(action ? [button(action)] : []), button({ label: 'Dismiss', run: () => undefined }));
  shown?.remove();
  shown = toast;
  // Everything outside an open sheet is inert.
  (document.querySelector('dialog:modal') ?? document.body).append(toast);
  if (action?.takesFocus) toast.querySelector('button')?.focus({ preventScroll: true });
}
