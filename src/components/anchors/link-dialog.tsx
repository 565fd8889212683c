import { openDialog } from '../dialog/open-dialog';
import { CopyButtons } from '../share/CopyButtons';

/** For when the clipboard has refused a link, as over plain HTTP. */
export function openLinkDialog(url: string): Promise<void> {
  return openDialog('Link', () => <CopyButtons texts={{ 'Copy link': () => url }} refused={url} />);
}
