import { button, element } from '../../browser/ui/element';
import { loadStyles } from '../../browser/loading/styles';
import { absorbSecondTap } from '../../browser/ui/double-tap';
import styles from './dialog.css?url';

/** On the click, which would otherwise reach the page beneath. A drag that only ends on the shade is no tap on it. */
function closeOnShade(dialog: HTMLDialogElement): void {
  let pressed: EventTarget | null;
  dialog.addEventListener('mousedown', ({ target }) => (pressed = target));
  dialog.addEventListener('mouseup', ({ target }) => target === pressed || (pressed = null));
  dialog.addEventListener('click', (tap) => {
    if (tap.target !== dialog || pressed !== dialog) return;
    dialog.close();
    absorbSecondTap(tap);
  });
}

/**
 * Shows a modal sheet, at the foot of a phone's screen, unless one is open. It removes itself when closed.
 * `fill` puts the content into `body`, and returns what takes it out again.
 */
export async function showSheet(
  title: string,
  fill: (body: HTMLElement, close: () => void) => () => void,
): Promise<void> {
  await loadStyles(styles);
  if (document.querySelector('.sheet[open]')) return;
  const close = (): void => dialog.close();
  const header = element('header', {}, element('h2', {}, title), button('Close', close));
  const body = element('div', { class: 'sheet-body' });
  const dialog = element(
    'dialog',
    { class: 'sheet', 'aria-label': title },
    element('div', { 'data-once': '' }, header, body),
  );
  const empty = fill(body, close);
  closeOnShade(dialog);
  dialog.addEventListener('close', () => {
    // A toast outlives the sheet, as it may hold an Undo.
    document.body.append(...dialog.querySelectorAll('.toast'));
    empty();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  absorbSecondTap();
}

/** Renames the sheet that holds this element. */
export function retitleSheet(inside: Element | null, title: string): void {
  const dialog = inside?.closest('.sheet');
  dialog?.setAttribute('aria-label', title);
  dialog?.querySelector('h2')?.replaceChildren(title);
}
