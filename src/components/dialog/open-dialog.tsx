import { type ComponentChildren, render } from 'preact';
import { showDialog } from './dialog';

/** A dialog that Preact draws. */
export const openDialog = (title: string, content: (close: () => void) => ComponentChildren) =>
  showDialog(title, (body, close) => {
    render(<>{content(close)}</>, body);
    return () => render(null, body);
  });
