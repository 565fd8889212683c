// Every page includes this module and its styles, because it has to report failures to load anything else.
import { button, element } from './element';

interface Action {
  label: string;
  run(): unknown;
  /** Set when the control that had the focus may be gone. */
  takesFocus?: boolean;
}

let shown: HTMLElement | undefined;

/** Shows a message at the bottom of the screen, until it is dismissed or replaced by the next one. */
export function showToast(message: string, action?: Action): HTMLElement {
  const toast = element('div', { class: 'toast' }, element('p', { role: 'alert' }, message));
  const dismiss = () => toast.remove();
  const actionButton = action ? button(action.label, () => (dismiss(), action.run())) : '';
  toast.append(element('div', { class: 'buttons' }, actionButton, button('Dismiss', dismiss)));
  shown?.remove();
  shown = toast;
  // Everything outside an open modal dialog is inert.
  (document.querySelector('dialog:modal') ?? document.body).append(toast);
  if (action?.takesFocus) toast.querySelector('button')?.focus({ preventScroll: true });
  return toast;
}

export const RELOAD: Action = { label: 'Reload', run: () => location.reload() };
