import { type ComponentChildren, render } from 'preact';
import { showSheet } from './dialog';

/** A sheet that Preact draws. */
export const openSheet = (title: string, content: (close: () => void) => ComponentChildren) =>
  showSheet(title, (body, close) => {
    render(<>{content(close)}</>, body);
    return () => render(null, body);
  });
