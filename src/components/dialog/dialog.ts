import { button, element } from '../../browser/ui/element';
import { loadStyles } from '../../browser/loading/styles';
import { absorbSecondTap } from '../../browser/ui/double-tap';
import styles from './dialog.css?url';
import { showModal } from '../../browser/address/history';
import { closeOnBackdropOrLink } from './dismissing';

/**
 * Shows a dialog with a title and a Close button, at the foot of a phone's screen, unless one is open. It removes itself when closed.
 * `fill` puts the content into `body`, and returns what takes it out again.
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
  const empty = fill(body, close);
  dialog.addEventListener('close', () => {
    // A toast outlives the dialog, as it may hold an Undo.
    document.body.append(...dialog.querySelectorAll('.toast'));
    empty();
    dialog.remove();
  });
  document.body.append(dialog);
  closeOnBackdropOrLink(dialog, absorbSecondTap);
  showModal(dialog);
  absorbSecondTap();
}

/** Renames the dialog that holds this element. */
export function retitleDialog(inside: Element | null, title: string): void {
  const dialog = inside?.closest('.dialog');
  dialog?.setAttribute('aria-label', title);
  dialog?.querySelector('h2')?.replaceChildren(title);
}
