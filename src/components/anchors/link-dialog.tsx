import { openDialog } from '../dialog/open-dialog';
import { CopyButtons } from '../share/CopyButtons';

/** Shows a link to copy manually when the clipboard is unavailable, as it is over plain HTTP. */
export function openLinkDialog(url: string): Promise<void> {
  return openDialog('Link', () => <CopyButtons texts={{ 'Copy link': () => url }} refused={url} />);
}
