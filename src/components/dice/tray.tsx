import { type ComponentChildren, render } from 'preact';
import { loadStyles } from '../../browser/styles';
import styles from './tray.css?url';

let shown: HTMLElement | undefined;

/** Opens an empty tray over the foot of the page, where a roll can be shown without moving any text. */
export async function openTray(title: string) {
  await loadStyles(styles);
  shown?.hidePopover();
  shown?.remove();
  const tray = Object.assign(document.createElement('div'), {
    className: 'tray',
    popover: 'auto',
    role: 'dialog',
    ariaLabel: title,
    tabIndex: -1,
  });
  shown = tray;
  document.body.append(tray);
  tray.showPopover();
  tray.focus();

  return {
    element: tray,
    show(result: ComponentChildren, buttons: ComponentChildren): void {
      render(
        <>
          <p class="label">{title}</p>
          <button class="button quiet" onClick={() => tray.hidePopover()}>
            Close
          </button>
          <div class="tray-result" role="status">
            {result}
          </div>
          <div class="buttons">{buttons}</div>
        </>,
        tray,
      );
    },
  };
}
