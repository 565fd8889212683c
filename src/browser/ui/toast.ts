// Every page carries this and its styles, as it has to speak when nothing more can be fetched.
import { button, element } from './element';

interface Action {
  label: string;
  run(): unknown;
  /** Set when the control that had the focus may be gone. */
  takesFocus?: boolean;
}

let shown: HTMLElement | undefined;

/** A line at the foot of the screen. It stays until it is dismissed or the next one takes its place. */
export function showToast(message: string, action?: Action): HTMLElement {
  const toast = element('div', { class: 'toast' }, element('p', { role: 'alert' }, message));
  const dismiss = () => toast.remove();
  const acting = action ? button(action.label, () => (dismiss(), action.run())) : '';
  toast.append(element('div', { class: 'buttons' }, acting, button('Dismiss', dismiss)));
  shown?.remove();
  shown = toast;
  // Everything outside an open sheet is inert.
  (document.querySelector('dialog:modal') ?? document.body).append(toast);
  if (action?.takesFocus) toast.querySelector('button')?.focus({ preventScroll: true });
  return toast;
}

export const RELOAD: Action = { label: 'Reload', run: () => location.reload() };
