import { button, element } from '../../browser/ui/element';
import { loadStyles } from '../../browser/loading/styles';
import { absorbSecondTap } from '../../browser/ui/double-tap';
import styles from './dialog.css?url';
import { closeOnBack } from '../../browser/address/dialog-history';
import { closeOnBackdropOrLink } from './dismissing';

/**
 * Shows a modal dialog with a title and a Close button, unless one is already open. It removes itself when closed.
 * `fill` renders the content into `body` and returns a cleanup function.
 */
export async function showDialog(
  title: string,
  fill: (body: HTMLElement, close: () => void) => () => void,
): Promise<void> {
  await loadStyles(styles);
  if (document.querySelector('.dialog[open]')) return;
  const close = (): void => dialog.close();
  const header = element('header', {}, element('h2', {}, title), button('Close', close));
  const body = element('div', { class: 'dialog-body' });
  const dialog = element(
    'dialog',
    { class: 'dialog', 'aria-label': title },
    element('div', { 'data-once': '' }, header, body),
  );
  const cleanUp = fill(body, close);
  dialog.addEventListener('close', () => {
    // A toast outlives the dialog, as it may hold an Undo.
    document.body.append(...dialog.querySelectorAll('.toast'));
    cleanUp();
    dialog.remove();
  });
  document.body.append(dialog);
  closeOnBackdropOrLink(dialog, absorbSecondTap);
  dialog.showModal();
  closeOnBack(dialog);
  absorbSecondTap();
}

/** Renames the dialog that holds this element. */
export function retitleDialog(inside: Element | null, title: string): void {
  const dialog = inside?.closest('.dialog');
  dialog?.setAttribute('aria-label', title);
  dialog?.querySelector('h2')?.replaceChildren(title);
}
