import { type ComponentChildren, render } from 'preact';
import { element } from '../../browser/ui/element';
import { loadStyles } from '../../browser/loading/styles';
import styles from './tray.css?url';

let shown: { tray: HTMLElement; opener: Element | null } | undefined;

function close(): void {
  if (!shown) return;
  const { tray, opener } = shown;
  shown = undefined;
  if (tray.contains(document.activeElement)) (opener as HTMLElement | null)?.focus({ preventScroll: true });
  tray.remove();
}

document.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
document.addEventListener('click', (event) => shown && !event.composedPath().includes(shown.tray) && close(), true);

/** Opens an empty tray over the bottom of the page, where a roll can be shown without moving any text. */
export async function openTray(title: string) {
  await loadStyles(styles);
  close();
  const tray = element('div', { class: 'tray', role: 'dialog', 'aria-label': title, tabindex: '-1' });
  shown = { tray, opener: document.activeElement };
  document.body.append(tray);
  tray.focus();

  return {
    element: tray,
    show(result: ComponentChildren, buttons: ComponentChildren): void {
      render(
        <>
          <p class="label">{title}</p>
          <button class="button quiet" onClick={close}>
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
