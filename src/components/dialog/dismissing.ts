import { navigate } from '../../browser/address/dialog-history';
import { isPlainClick } from '../../browser/ui/plain-click';

function followLink(click: MouseEvent): void {
  const link = (click.target as Element).closest<HTMLAnchorElement>('dialog a[href]');
  if (!link || click.defaultPrevented || !isPlainClick(click)) return;
  click.preventDefault();
  void navigate(link.href);
}

/** Makes a tap on the dialog's backdrop, or on a link inside it, close the dialog. */
export function closeOnBackdropOrLink(dialog: HTMLDialogElement, onBackdrop?: (tap: MouseEvent) => void): void {
  const isOnBackdrop = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let isPressed = false;
  // Ignores a text selection dragged out of the dialog, and the second tap of a double tap.
  dialog.onmousedown = (press) => void (isPressed = isOnBackdrop(press) && press.detail < 2);
  // Closes on click instead of mousedown, so that the page beneath receives none of the tap's events.
  dialog.onclick = (tap) => {
    if (!isPressed || !isOnBackdrop(tap)) return;
    dialog.close();
    onBackdrop?.(tap);
  };
  // Listens on the window, so that the link's other handlers run first.
  addEventListener('click', followLink);
}
