import { openSheet } from '../dialog/open-dialog';
import { CopyButtons } from '../share/CopyButtons';

/** For when the clipboard has refused a link, as over plain HTTP. */
export function openLinkSheet(url: string): Promise<void> {
  return openSheet('Link', () => <CopyButtons texts={{ 'Copy link': () => url }} refused={url} />);
}
