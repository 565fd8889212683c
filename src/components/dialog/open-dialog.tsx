import { type ComponentChildren, render } from 'preact';
import { showDialog } from './dialog';

/** Shows a dialog whose content is rendered with Preact. */
export const openDialog = (title: string, content: (close: () => void) => ComponentChildren) =>
  showDialog(title, (body, close) => {
    render(<>{content(close)}</>, body);
    return () => render(null, body);
  });
