import { navigate } from '../../browser/address/navigation';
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
  // Neither a selection dragged out of the dialog nor the second half of a double tap is meant for the backdrop.
  dialog.onmousedown = (press) => void (isPressed = isOnBackdrop(press) && press.detail < 2);
  // It closes on the click and no sooner, so that nothing beneath gets any part of the tap.
  dialog.onclick = (tap) => {
    if (!isPressed || !isOnBackdrop(tap)) return;
    dialog.close();
    onBackdrop?.(tap);
  };
  // On the window, so that any other handler of the link has had its turn.
  addEventListener('click', followLink);
}
