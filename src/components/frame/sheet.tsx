import { type ComponentChildren, render } from 'preact';
import { loadStyles } from '../../browser/styles';
import styles from './sheet.css?url';

/** Shows a modal sheet, at the foot of a phone's screen. It removes itself when closed. */
export async function openSheet(title: string, content: (close: () => void) => ComponentChildren): Promise<void> {
  await loadStyles(styles);
  const dialog = Object.assign(document.createElement('dialog'), { className: 'sheet', ariaLabel: title });
  const close = () => dialog.close();
  dialog.addEventListener('mousedown', (event) => event.target === dialog && close());
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  render(
    <div>
      <header>
        <h2>{title}</h2>
        <button class="button quiet" onClick={close}>
          Close
        </button>
      </header>
      {content(close)}
    </div>,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
}
